import { sum } from '../../../core/numbers';
import { counted, grouped, quoted } from '../../../core/text';
import type { World } from '../../world/world';
import { logEvidence } from '../odds/evidence';
import { CELLS, type Grid, HERO, lineOfRow, type Source } from '../record';
import type { Ledger } from './ledger';
import type { Notes } from './notes';
import type { Setting } from './setting';

const SHARES = { c: 'coins', x: 'nothing', g: 'goombas', k: 'koopas', m: 'mushrooms' } as const;
const SHARE_NAMES = { c: 'coins', x: 'empty', g: 'Goombas', k: 'Koopas', m: 'mushrooms' } as const;
/** The exercise says "approximate", so a share must be far out: beyond chance, and beyond rounding on each level. */
const SHARE_EVIDENCE = Math.log(1e6);
const SHARE_SLACK = 0.02;
const ROUNDING_CELLS = 4;
/** With fewer cells than this, hardly any share would be far enough out to show. */
const TELLING_AREA = 300;
const STRANGER = /[^xcmgkbwH]/;

type Counts = Readonly<Record<string, number>>;

/** The last row of a grid that has such a cell, or its first. */
function rowWith(grid: Grid, cell: string): Source {
  const row = Math.max(
    grid.rows.findLastIndex((cells) => cells.includes(cell)),
    0,
  );
  return { line: lineOfRow(grid, row), text: grid.rows[row] };
}

export function noteShape(grid: Grid, ledger: Ledger): void {
  const widths = [...new Set(grid.rows.map((row) => row.length))].sort((a, b) => a - b);
  ledger.note('grid-shape', grid, () => `we find ${counted(grid.rows.length, 'row')} of ${widths.join(' or ')} cells`);
}

export function noteStranger(grid: Grid, stranger: string, ledger: Ledger): void {
  const detail = () => `${quoted(stranger)} is none of x, c, m, g, k, b, w and H`;
  ledger.note('strange-cell', rowWith(grid, stranger), detail);
}

function countCells({ rows }: Grid): Counts {
  const counts = new Uint32Array(128);
  for (const row of rows) for (let column = 0; column < row.length; column++) counts[row.charCodeAt(column)]++;
  return Object.fromEntries([...CELLS, HERO].map((cell) => [cell, counts[cell.charCodeAt(0)]]));
}

/** `isLast` is `undefined` if only the game can tell. */
function checkLevel(grid: Grid, counts: Counts, isLast: boolean | undefined, ledger: Ledger): void {
  const hidden = grid.rows.length ** 2 - sum([...CELLS].map((cell) => counts[cell]));
  const stranger = hidden > counts[HERO] ? STRANGER.exec(grid.rows.join(''))?.[0] : undefined;
  if (stranger) noteStranger(grid, stranger, ledger);
  else if (hidden > 0) ledger.note('opening-hero', rowWith(grid, HERO), () => 'this one shows H');
  // Mario may be standing on the one that is missing.
  const isWrong = (count: number): boolean => count > 1 || (count === 0 && hidden === 0);
  if (isWrong(counts.b)) ledger.note('boss-count', rowWith(grid, 'b'), () => `this one has ${counts.b}`);
  if (isLast && counts.w > 0) ledger.note('last-pipe', rowWith(grid, 'w'));
  else if (isLast === false && isWrong(counts.w))
    ledger.note('pipe-count', rowWith(grid, 'w'), () => `this one has ${counts.w}`);
}

function checkShares(
  levels: readonly Grid[],
  counts: readonly Counts[],
  world: World,
  { ledger, exercised }: Notes,
): void {
  const cells = Object.keys(SHARES) as (keyof typeof SHARES)[];
  const totals = cells.map((cell) => sum(counts.map((level) => level[cell])));
  const area = sum(totals);
  if (area >= TELLING_AREA) exercised.shares++;
  const wrong = cells.flatMap((cell, index) => {
    const share = world[SHARES[cell]] / 100;
    const found = totals[index];
    const isFarOut =
      Math.abs(found - share * area) > Math.max(SHARE_SLACK * area, ROUNDING_CELLS * levels.length) &&
      logEvidence([found, area - found], [share, 1 - share]) > SHARE_EVIDENCE;
    if (!isFarOut && !(share === 0 && found > 0 && cell !== 'x')) return [];
    const seen = `${grouped(found)} (${Math.round((100 * found) / area)}%) are ${SHARE_NAMES[cell]}`;
    return `${seen}, where the world asks for ${world[SHARES[cell]]}%`;
  });
  if (wrong.length > 0) ledger.note('shares', levels[0], () => `of ${grouped(area)} cells, ${wrong.join('; ')}`);
}

export function checkOpening(
  { opening, levels, size, world }: Setting,
  firstGrid: Grid | undefined,
  notes: Notes,
): void {
  const { ledger, exercised } = notes;
  if (world && firstGrid && size !== undefined && size !== world.size) {
    ledger.note('level-size', firstGrid, () => `they are ${size}x${size}, but the world's size is ${world.size}`);
  }
  const misshapen = opening.filter(({ isSquare }) => !isSquare);
  for (const grid of misshapen) noteShape(grid, ledger);
  if (opening.length === 0 || misshapen.length > 0) return;
  exercised.opening++;
  exercised.layout += opening.length;
  const counts = opening.map(countCells);
  opening.forEach((grid, index) => {
    const isLast = levels === undefined ? undefined : index === levels - 1;
    checkLevel(grid, counts[index], index < opening.length - 1 ? false : isLast, ledger);
  });
  if (!world) return;
  const detail = () =>
    `the log opens with ${counted(opening.length, 'level')}, but the world has ${grouped(world.levels)}`;
  // A level without a pipe is a last one: then the game has too few, and not just the log.
  const isShort = opening.length < world.levels && levels !== undefined;
  if (opening.length !== world.levels) ledger.note(isShort ? 'opening-short' : 'level-count', opening[0], detail);
  checkShares(opening, counts, world, notes);
}

/** Without a world, it takes the game to show that more levels exist than were printed, or that a pipe leads nowhere. */
export function reviewOpening(
  { opening, levels, world }: Setting,
  reached: number,
  hasWon: boolean,
  ledger: Ledger,
): void {
  const last = opening.at(-1);
  if (!last || world || opening.some(({ isSquare }) => !isSquare)) return;
  const printed = `the log opens with ${counted(opening.length, 'level')}`;
  const note = (cause: 'opening-short' | 'last-pipe', source: Source, detail: string): void =>
    ledger.noteEarlier(cause, { ...ledger.sightingAt(source, () => detail), move: -1 }, 1);
  if (reached > opening.length) note('opening-short', opening[0], `${printed}, but he plays on ${reached}`);
  else if (levels !== undefined || !last.rows.some((row) => row.includes('w'))) return;
  else if (hasWon && reached === opening.length) note('last-pipe', rowWith(last, 'w'), '');
  else if (opening.length === 1)
    note('opening-short', rowWith(last, 'w'), `${printed}, whose pipe must lead to another`);
  else note('last-pipe', rowWith(last, 'w'), 'either it should not, or more levels should be printed');
}

/**
 * A hash of the first level, to know the same dice again. Later levels may be drawn after play on the first, and then
 * differ between games that share all their draws until one of them ends.
 */
export function fingerprintOf({ maps }: Setting): number {
  let [low, high] = [0, 0];
  for (const row of maps[0]?.rows.slice(0, 10) ?? []) {
    for (const cell of row.slice(0, 20)) {
      low = Math.imul(low ^ cell.charCodeAt(0), 0x01000193);
      high = (Math.imul(high, 0x5bd1e995) + cell.charCodeAt(0)) | 0;
    }
  }
  return (high >>> 16) * 2 ** 32 + (low >>> 0);
}
