import { sum } from '../../../core/numbers';
import { counted, grouped, quoted } from '../../../core/text';
import type { World } from '../../world/world';
import { logEvidence } from '../odds/evidence';
import { CELL_NAMES, type Grid, HERO, showsHero } from '../record';
import type { Ledger } from './ledger';

const SHARES = { c: 'coins', x: 'nothing', g: 'goombas', k: 'koopas', m: 'mushrooms' } as const;
const SHARE_NAMES = { c: 'coins', x: 'empty', g: 'Goombas', k: 'Koopas', m: 'mushrooms' } as const;
/** The brief says "approximate", so a share must be far out: beyond chance, and beyond rounding on each level. */
const SHARE_EVIDENCE = Math.log(1e6);
const SHARE_SLACK = 0.02;
const ROUNDING_CELLS = 4;

function differences(a: Grid, b: Grid): number {
  const differing = (row: string, index: number): number =>
    row === b.rows[index] ? 0 : [...row].filter((cell, column) => cell !== b.rows[index]?.[column]).length;
  return sum(a.rows.map(differing));
}

/** The levels among the grids above the first move. The last may instead be the first level again, as play begins. */
export function openingLevels(grids: readonly Grid[]): readonly Grid[] {
  const last = grids.at(-1);
  const earlier = grids.slice(0, -1);
  if (!last) return grids;
  if (!showsHero(last)) return earlier.length > 0 && differences(last, grids[0]) === 0 ? earlier : grids;
  return earlier.some(showsHero) && differences(last, grids[0]) > 2 ? grids : earlier;
}

/** Tells whether a grid is a square of the right size, and notes it if not. */
export function checkShape({ rows, lines }: Grid, size: number, ledger: Ledger): boolean {
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd < 0 && rows.length === size) return true;
  const found = odd < 0 ? `grid has ${counted(rows.length, 'row')}` : `row has ${counted(rows[odd].length, 'cell')}`;
  ledger.slip('grid shape', lines[Math.max(odd, 0)], `this ${found}, but a level here is ${size}x${size}`);
  return false;
}

export const strangerMessage = (character: string): string =>
  `${quoted(character)} is not a cell; a grid holds only x, c, m, g, k, b, w and H`;

function countCells({ rows }: Grid): Record<string, number> {
  const counts = new Uint32Array(128);
  for (const row of rows) for (let column = 0; column < row.length; column++) counts[row.charCodeAt(column)]++;
  return Object.fromEntries([...Object.keys(CELL_NAMES), HERO].map((cell) => [cell, counts[cell.charCodeAt(0)]]));
}

/** The line of a grid's last such cell, or its first line. */
const lineOf = ({ rows, lines }: Grid, cell: string): number =>
  lines[
    Math.max(
      rows.findLastIndex((row) => row.includes(cell)),
      0,
    )
  ];

function checkLevel(grid: Grid, counts: Record<string, number>, isLast: boolean, ledger: Ledger): void {
  const strange = grid.rows.findIndex((row) => /[^xcmgkbwH]/.test(row));
  if (strange >= 0) {
    ledger.fault('opening cell', grid.lines[strange], strangerMessage(grid.rows[strange].replace(/[xcmgkbwH]/g, '')));
    return;
  }
  if (counts[HERO] > 0) {
    ledger.fault(
      'opening hero',
      lineOf(grid, HERO),
      'this opening level shows H; print the levels before Mario is placed',
    );
  }
  const expect = (cell: string, wanted: number, found: string, rule: string): void => {
    // Mario may be standing on the one that is missing.
    if (counts[cell] === wanted || (counts[cell] < wanted && counts[HERO] > 0)) return;
    ledger.fault(`opening ${cell}`, lineOf(grid, cell), `this level has ${found}; ${rule}`);
  };
  expect('b', 1, counted(counts.b, 'boss', 'bosses'), 'every level has exactly one');
  const rule = isLast
    ? 'the last level has none, so the pipe is wrong or more levels should be printed'
    : 'all but the last have exactly one';
  expect('w', isLast ? 0 : 1, counted(counts.w, 'warp pipe'), rule);
}

function checkShares(levels: readonly Grid[], counts: Record<string, number>[], world: World, ledger: Ledger): void {
  const cells = Object.keys(SHARES) as (keyof typeof SHARES)[];
  const totals = cells.map((cell) => sum(counts.map((level) => level[cell])));
  const area = sum(totals);
  cells.forEach((cell, index) => {
    const share = world[SHARES[cell]] / 100;
    const found = totals[index];
    const isFarOut =
      Math.abs(found - share * area) > Math.max(SHARE_SLACK * area, ROUNDING_CELLS * levels.length) &&
      logEvidence([found, area - found], [share, 1 - share]) > SHARE_EVIDENCE;
    if (!isFarOut && !(share === 0 && found > 0 && cell !== 'x')) return;
    const level =
      levels[
        Math.max(
          counts.findIndex((one) => one[cell] > 0),
          0,
        )
      ];
    const seen = `${grouped(found)} of ${grouped(area)} cells (${Math.round((100 * found) / area)}%)`;
    const asked = `the world asks for ${world[SHARES[cell]]}%`;
    const message = `${seen} in the opening levels are ${SHARE_NAMES[cell]}, but ${asked}`;
    ledger.fault(`share ${cell}`, share === 0 ? lineOf(level, cell) : levels[0].lines[0], message);
  });
}

export function checkOpening(levels: readonly Grid[], size: number, world: World | undefined, ledger: Ledger): void {
  if (levels.length === 0) return;
  const counts = levels.map(countCells);
  levels.forEach((grid, index) => {
    if (checkShape(grid, size, ledger)) checkLevel(grid, counts[index], index === levels.length - 1, ledger);
  });
  if (!world) return;
  if (levels.length !== world.levels) {
    const message = `the log opens with ${counted(levels.length, 'level')}, but the world has ${grouped(world.levels)}`;
    ledger.fault('level count', levels[0].lines[0], message);
  }
  checkShares(levels, counts, world, ledger);
}
