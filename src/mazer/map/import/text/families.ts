import { MAP_HEIGHT, MAP_WIDTH } from '../../../rules/map';
import { type TileKind, tileOf } from '../../../rules/tiles';
import { median } from '../grid';
import type { Figure } from './figure';
import type { TextPage } from './page';

/** Mazes whose marks mean something of their own: a dot is a pellet in one, a goal in another and floor in a third. */
export interface Family {
  readonly kind: string;
  readonly wall?: string;
  readonly start?: string;
  readonly food?: string;
  readonly floor?: string;
  /** Things that Mazer does not have: boxes, ghosts, enemies. */
  readonly leftOut?: string;
  readonly hasTunnels?: boolean;
}

/** A map this near the right size has a row too many or too few, which is a mistake to mend and not a size. */
const ROWS_OF_A_SLIP = 2;
const MOST_SLIPS = 0.07;
const WIDEST_GHOST_DOOR = 4;

export const MAZER: Family = { kind: 'a Mazer map', wall: '#', start: 'oO', food: '+', floor: 'bB123456789^vV<>' };

/** Whether rows are in Mazer's own characters, give or take a slip. */
export function isInMazerCharacters(rows: readonly string[]): boolean {
  const counts = new Map<TileKind | 'space' | undefined, number>();
  const text = rows.join('').toLowerCase();
  for (let at = 0; at < text.length; at++) {
    const kind = text[at] === ' ' ? 'space' : tileOf(text.charCodeAt(at))?.kind;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const count = (kind?: TileKind | 'space') => counts.get(kind) ?? 0;
  if (count(undefined) > MOST_SLIPS * text.length || count('warp') > text.length / 4) return false;
  // With spaces for blanks, only its start and food tell it from anyone's maze of #.
  const isMarked = count('start') === 1 && count('food') > 0 && count(undefined) < rows.length;
  return isMarked || count('blank') >= Math.max(3, count('space') / 20);
}

/** Whether rows were meant as a map of the right size. Its mistakes are then for the check to name. */
export function isMeantAsMap(rows: readonly string[]): boolean {
  // One with spaces for blanks may have lost its start or its food to the slip.
  const isOurs = (text: string) => text.replace(/[#o+ \d^v<>]/gi, '').length <= (/[o+]/i.test(text) ? 2 : 0);
  // Spaces at either end may be blanks, an indent or padding, so they count only as far as a row needs them.
  const width = median(rows.map((row) => Math.min(row.length, Math.max(MAP_WIDTH, row.trim().length))));
  const isMapSized = Math.abs(rows.length - MAP_HEIGHT) <= ROWS_OF_A_SLIP && width === MAP_WIDTH;
  return isMapSized && (isInMazerCharacters(rows) || isOurs(rows.join('')));
}

export function familyOf(figure: Figure, { header, lines }: TextPage): Family | undefined {
  const isDrawnIn = (characters: RegExp) => figure.glyphs.every((glyph) => characters.test(glyph));
  const count = (characters: string) => figure.count(characters);
  if (header === 'nsnake') return { kind: 'an nSnake level', wall: '#', start: '@' };
  if (header === 'moving-ai') return { kind: 'a Moving AI map', wall: '@OTW', floor: '.GS' };
  if (isDrawnIn(/[-#@+$*._]/) && count('@+') === 1 && count('$*') > 0 && count('$*') === count('.*+'))
    return { kind: 'a Sokoban puzzle', wall: '#', start: '@+', food: '.*', floor: '-_', leftOut: '$' };
  if (isDrawnIn(/\d/) && count('9') === 1 && count('2') >= 4 && count('1') >= figure.board.cells.length / 4)
    return {
      kind: 'a pacman4console level',
      wall: '1',
      start: '9',
      food: '23',
      floor: '0',
      leftOut: '45678',
      hasTunnels: true,
    };
  const isWalledWithOnes = figure.board.rows[0].every((code) => figure.characterOf(code) === '1');
  if (isDrawnIn(/[01A-Z]/) && [...'PCE'].every(count) && isWalledWithOnes)
    return { kind: 'a so_long level', wall: '1', start: 'P', food: 'CE', floor: '0', leftOut: figure.glyphs.join('') };
  // The player is the letter of the way that he faces.
  if (count('NSEW') === 1 && lines.some((line) => /^\s*NO\s+\S/.test(line)))
    return { kind: 'a cub3D level', wall: '1 ', start: 'NSEW', floor: '0', leftOut: '2' };
  if (count('%') >= 8 && isDrawnIn(/[%.oPG1-4]/))
    return { kind: 'a Pac-Man layout', wall: '%', start: 'P', food: '.o', leftOut: 'G1234' };
  const [dots, pills] = [count('.·•'), count('oO●')];
  if (dots < 20 || pills < 2 || pills > Math.min(8, dots / 10) || count('SE$') > 0) return undefined;
  const start = [...'PpC@<M'].find((glyph) => count(glyph) === 1);
  // With no player and no bare floor, two or three marks among dots are as likely to be a maze's ends.
  if (!start && pills < 4 && count(' ') === 0) return undefined;
  const door = count('-=') <= WIDEST_GHOST_DOOR ? '-=' : '';
  return { kind: 'a Pac-Man layout', start, food: '.·•oO●', leftOut: `G${door}`, hasTunnels: true };
}
