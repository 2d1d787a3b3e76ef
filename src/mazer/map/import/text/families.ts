import type { TextPage } from './blocks';
import type { Figure } from './figure';

/** Mazes whose marks mean something of their own: a dot is a pellet in one, a goal in another and floor in a third. */
export interface Family {
  readonly start: string;
  readonly food: string;
  readonly kind: string;
  /** Absent if the drawing must say. */
  readonly wall?: string;
  readonly hasTunnels?: boolean;
  /** What became of the things that Mazer does not have. */
  readonly note?: string;
}

const isDrawnIn = (figure: Figure, characters: string): boolean =>
  figure.glyphs.every((glyph) => characters.includes(glyph));

function sokoban(figure: Figure): Family | undefined {
  const boxes = figure.count('$*');
  const isLevel =
    isDrawnIn(figure, '#@+$*.-_') && figure.count('@+') === 1 && boxes > 0 && boxes === figure.count('.*+');
  return isLevel
    ? { kind: 'a Sokoban level', wall: '#', start: '@+', food: '.*', note: 'took away the boxes' }
    : undefined;
}

function pacmanInDigits(figure: Figure): Family | undefined {
  if (!isDrawnIn(figure, '0123456789') || figure.count('9') !== 1 || figure.count('2') < 4 || figure.count('1') < 8)
    return undefined;
  const note = 'took away the ghosts, and the door of their house';
  return {
    kind: 'a pacman4console level',
    wall: '1',
    start: '9',
    food: '23',
    hasTunnels: true,
    note,
  };
}

/** Its dots are pellets, and G is a ghost and not a goal. */
function pacman(figure: Figure): Family | undefined {
  const dots = figure.count('.·•');
  const isLayout = figure.count('%') >= 8 && isDrawnIn(figure, '%.oPG1234');
  const hasPellets =
    dots >= 20 && figure.count('oO●') >= 2 && figure.count('oO●') <= Math.min(8, dots / 10) && figure.count('SE') === 0;
  if (!isLayout && !hasPellets) return undefined;
  const start = [...'PpC@<M'].find((glyph) => figure.count(glyph) === 1) ?? '';
  const note = figure.count('G') > 0 ? 'took away the ghosts' : undefined;
  const marks = { start, food: '.·•oO●' };
  return { kind: 'a Pac-Man layout', wall: isLayout ? '%' : undefined, ...marks, hasTunnels: !isLayout, note };
}

/** A course's tile game: one player, an exit and things to collect. Any other letter is an enemy. */
function soLong(figure: Figure): Family | undefined {
  const isLevel =
    figure.glyphs.every((glyph) => /[01A-Z]/.test(glyph)) &&
    figure.count('P') === 1 &&
    [...'1CE'].every((glyph) => figure.count(glyph) > 0) &&
    figure.board.rows[0].every((code) => figure.characterOf(code) === '1');
  return isLevel ? { kind: 'a so_long level', wall: '1', start: 'P', food: 'CE' } : undefined;
}

/** A course's ray caster: the player is the letter of the way that he faces. */
function cub3d(figure: Figure, lines: readonly string[]): Family | undefined {
  const isLevel = figure.count('NSEW') === 1 && lines.some((line) => /^\s*NO\s+\S/.test(line));
  return isLevel ? { kind: 'a cub3D level', wall: '1', start: 'NSEW', food: '' } : undefined;
}

export function familyOf(figure: Figure, { header, lines }: TextPage): Family | undefined {
  if (header === 'nsnake') return { kind: 'an nSnake level', wall: '#', start: '@', food: '' };
  if (header === 'moving-ai') return { kind: 'a Moving AI map', wall: '@OTW', start: '', food: '' };
  return sokoban(figure) ?? pacmanInDigits(figure) ?? soLong(figure) ?? cub3d(figure, lines) ?? pacman(figure);
}
