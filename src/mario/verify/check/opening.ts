import { sum } from '../../../core/numbers';
import { counted, grouped, quoted } from '../../../core/text';
import type { World } from '../../world/world';
import { logEvidence } from '../odds/evidence';
import { UNFILLED } from '../read/grid-reader';
import type { Move } from '../read/move';
import { CELLS, type Grid, HERO, type Quote, quoteRow } from '../terms';
import type { CauseId } from './causes';
import type { GameFacts } from './conventions';
import { hasPipe } from './conventions';
import type { Findings } from './findings';

const SHARES = { c: 'coins', x: 'nothing', g: 'goombas', k: 'koopas', m: 'mushrooms' } as const;
/** The exercise says "approximate", so a share must be far out: beyond chance, and beyond rounding on each level. */
const SHARE_EVIDENCE = Math.log(1e6);
const SHARE_SLACK = 0.02;
const ROUNDING_CELLS = 4;
/** With fewer cells than this, hardly any share would be far enough out to show. */
const TELLING_AREA = 300;
const STRANGER = /[^xcmgkbwH]/;

type Counts = Readonly<Record<string, number>>;

/** The last row of a grid that has such a cell, or with `at` 0 the first. */
export const rowWith = (grid: Grid, cell: string, at = -1): Quote =>
  quoteRow(grid, grid.rows.flatMap((cells, row) => (cells.includes(cell) ? row : [])).at(at) ?? 0);

export function noteShape(grid: Grid, findings: Findings): void {
  const widths = [...new Set(grid.rows.map((row) => row.length))].sort((a, b) => a - b).join(' or ');
  findings.note('grid-shape', [quoteRow(grid, 0)], `we find ${counted(grid.rows.length, 'row')} of ${widths} cells`);
}

export function noteStranger(grid: Grid, stranger: string, findings: Findings): void {
  const guess = stranger.match(UNFILLED) ? '; perhaps that cell was never filled' : '';
  findings.note(
    'strange-cell',
    [rowWith(grid, stranger)],
    `${quoted(stranger)} is none of x, c, m, g, k, b, w and H${guess}`,
  );
}

export function countCells({ rows }: Pick<Grid, 'rows'>): Counts {
  const counts = new Uint32Array(128);
  for (const row of rows) for (let column = 0; column < row.length; column++) counts[row.charCodeAt(column)]++;
  return Object.fromEntries([...CELLS, HERO].map((cell) => [cell, counts[cell.charCodeAt(0)]]));
}

/** `level` counts from 0. Tells whether it is sound. */
export function checkLevel(
  grid: Grid,
  counts: Counts,
  level: number,
  { opening, levels, findings }: GameFacts,
): boolean {
  // Sometimes only the game can tell.
  const isLast = level < opening.length - 1 ? false : levels === undefined ? undefined : level === levels - 1;
  // A lone opening level without a pipe may be any of them.
  const mayBeLast = opening.length === 1 && grid === opening[0] && !hasPipe(grid);
  let isSound = true;
  const note = (cause: CauseId, cell: string) => {
    const detail = `the one on lines ${grid.line} to ${grid.lastLine} has ${counts[cell] || 'no'} ${cell}`;
    findings.note(cause, [rowWith(grid, cell)], detail);
    isSound = false;
  };
  const hidden = grid.rows.length ** 2 - sum([...CELLS].map((cell) => counts[cell]));
  const stranger = hidden > counts[HERO] ? STRANGER.exec(grid.rows.join(''))?.[0] : undefined;
  if (stranger) noteStranger(grid, stranger, findings);
  else if (hidden > 0) note('opening-hero', HERO);
  // Mario may be standing on the one that is missing.
  const isWrong = (count: number): boolean => count > 1 || (count === 0 && hidden === 0);
  if (isWrong(counts.b)) note('boss-count', 'b');
  if (isLast && counts.w > 0) note('last-pipe', 'w');
  else if (isLast === false && !mayBeLast && isWrong(counts.w)) note('pipe-count', 'w');
  findings.exercised.layout += Number(isSound);
  return isSound;
}

function checkShares(levels: readonly Grid[], counts: readonly Counts[], world: World, findings: Findings): void {
  const cells = Object.keys(SHARES) as (keyof typeof SHARES)[];
  const totals = cells.map((cell) => sum(counts.map((level) => level[cell])));
  const area = sum(totals);
  const wrong = cells.flatMap((cell, index) => {
    const share = world[SHARES[cell]] / 100;
    const found = totals[index];
    const isFarOut =
      Math.abs(found - share * area) > Math.max(SHARE_SLACK * area, ROUNDING_CELLS * levels.length) &&
      logEvidence([found, area - found], [share, 1 - share]) > SHARE_EVIDENCE;
    if (!isFarOut && !(share === 0 && found > 0 && cell !== 'x')) return [];
    return `${Math.round((100 * found) / area)}% are ${cell}, not ${world[SHARES[cell]]}%`;
  });
  const detail = `of ${grouped(area)} cells, ${wrong.join('; ')}`;
  if (wrong.length > 0) findings.note('shares', [quoteRow(levels[0], 0)], detail);
  // The slack for rounding hides much on a small level.
  else if (area >= 25 * levels.length) findings.exercised.shares += Math.floor(area / TELLING_AREA);
}

/** Gives each opening level that can be trusted to show what the level holds. */
export function checkOpening(game: GameFacts, first: Move): (Grid | undefined)[] {
  const { opening, lead, levels, size, world, strict, findings } = game;
  const firstGrid = opening[0] ?? lead[0] ?? first.grids[0];
  const hint = lead.length > 0 ? 'the only grid above the first move already shows Mario' : '';
  if (opening.length === 0 && strict) findings.note('no-opening', [first.lines[0]], hint);
  if (opening.length === 0) findings.unchecked.add('the opening levels, which the log does not print');
  if (levels === undefined) findings.unchecked.add('which level is the last');
  if (size === undefined) findings.unchecked.add("the grid's size");
  if (world && firstGrid && size !== world.size) {
    const detail = `they are ${size}x${size}, but the world's size is ${world.size}`;
    findings.note('level-size', [quoteRow(firstGrid, 0)], detail);
  }
  const misshapen = opening.filter(({ isSquare }) => !isSquare);
  for (const grid of misshapen) noteShape(grid, findings);
  if (opening.length === 0 || misshapen.length > 0) return [];
  const counts = opening.map(countCells);
  const maps = opening.map((grid, level) => (checkLevel(grid, counts[level], level, game) ? grid : undefined));
  if (!world || opening.length === world.levels) findings.exercised.opening++;
  else {
    const detail = `the log opens with ${counted(opening.length, 'level')}, but the world has ${grouped(world.levels)}`;
    // A level without a pipe is a last one: then the game has too few, and not just the log.
    const isShort = opening.length < world.levels && (opening.length === 1 || hasPipe(opening[opening.length - 1]));
    findings.note(isShort ? 'opening-short' : 'level-count', [quoteRow(opening[0], 0)], detail);
  }
  if (world) checkShares(opening, counts, world, findings);
  return maps;
}

/** Without a world, it takes the game to show that more levels exist than were printed, or that a pipe leads nowhere. */
export function reviewOpening({ opening, world, findings }: GameFacts, reached: number): void {
  const last = opening.at(-1);
  if (!last || world || opening.some(({ isSquare }) => !isSquare)) return;
  const detail = `the log opens with ${counted(opening.length, 'level')}, but he plays on ${reached}`;
  if (reached > opening.length) findings.note('opening-short', [rowWith(last, 'w')], detail);
  else if (hasPipe(last)) findings.note('last-pipe', [rowWith(last, 'w')], 'perhaps more levels should be printed');
}

/**
 * A hash of the first level, to know the same dice again. Later levels may be drawn after play on the first, and then
 * differ between games that share all their draws until one of them ends.
 */
export function fingerprintOf({ opening, lead }: GameFacts): number {
  const cells = (opening[0] ?? lead[0])?.rows.slice(0, 10).flatMap((row) => [...row.slice(0, 20)]) ?? [];
  return cells.reduce((hash, cell) => (hash * 31 + cell.charCodeAt(0)) % 2 ** 48, 0);
}
