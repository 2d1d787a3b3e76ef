import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random';
import { checkMap } from '../../../../src/mazer/map/check';
import { convert } from '../../../../src/mazer/map/import/convert';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { findPar } from '../../../../src/mazer/par/par';
import { formatMap } from '../../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { connections, dug, marked, opened, skeleton, transposed, withCell } from './mazes.js';
import { painted } from './picture-styles.js';

function maze(height, width) {
  const random = new Random('large');
  return dug(height, width, (bound) => random.below(bound));
}

function made(source, options) {
  const { board, notes } = convert(source, options);
  expect(checkMap(formatMap(board)).problems).toEqual([]);
  const rows = board.toLines();
  return { board, rows, notes: notes.join('; '), food: rows.join('').split('+').length - 1 };
}

const imported = (grid, options) => made(readTextMaze(grid.join('\n')), options);
const narrowest = (rows) => Math.min(...rows.flatMap((row) => row.match(/[^#]+/g) ?? []).map(({ length }) => length));

test.each([
  [16, 16, 49, 98],
  [20, 20, 61, 122],
  [9, 60, 28, 362],
])('%i×%i cells make a map of %i×%i with every wall, room to steer and food to last', (high, wide, height, width) => {
  const grid = marked(maze(high, wide));
  const { board, rows } = imported(grid);
  expect([board.height, board.width, skeleton(rows)]).toEqual([height, width, skeleton(grid)]);
  expect([narrowest(transposed(rows)) >= 2, narrowest(rows) >= 4]).toEqual([true, true]);
  expect(findPar(board, STANDARD_RULES.normal).verdict).toBe('clearable');
});

test('100×100 cells still fit, with narrow corridors, and one more is refused with its size', () => {
  const grid = opened(maze(100, 100));
  const { rows, notes } = imported(grid);
  expect([connections(rows), notes]).toEqual([connections(grid), expect.stringContaining('corridors narrow')]);
  expect(() => imported(maze(101, 101))).toThrow('203×203 cells at the least, and the largest map has 200×400');
});

test('pellets are thinned out to what a large map may have', () => {
  const pellets = withCell(maze(20, 20), 1, 1, 'P').map((row) => row.replaceAll('#', '%').replaceAll(' ', '.'));
  expect(imported(pellets)).toMatchObject({ food: 500, notes: expect.stringMatching(/kept 500 of its \d+ food/) });
});

test('a large Mazer map is kept cell for cell, with its size line or without', () => {
  const { board } = imported(marked(maze(16, 16)));
  for (const lines of [board.toLines(), formatMap(board).split('\n')])
    expect(imported(lines).rows).toEqual(board.toLines());
});

/** Six rings, with a door in each but the last, round the middle of a square of 260. */
function isWall(x, y) {
  const ring = Math.hypot(x - 130, y - 130) / 20;
  const isDoor = Math.abs(x - 130) < 8 && y > 130 === (Math.round(ring) % 2 === 0) && ring < 5.5;
  return ring > 0.5 && ring < 6.5 && Math.abs(ring - Math.round(ring)) < 0.06 && !isDoor;
}

test('a large picture of a round maze, with blurred edges and spokes, is not read pixel by pixel', () => {
  const isSpoke = (x, y, radius = Math.sqrt(x * x + y * y)) =>
    radius > 200 && radius < 600 && radius % 100 < 30 && (Math.atan2(y, x) + 4) % 0.4 < 0.02;
  const greyAt = (x, y) =>
    isWall(x / 5, y / 5) || isSpoke(x - 650, y - 650) ? 0 : isWall((x + 1) / 5, y / 5) ? 90 : 255;
  const source = readPictureMaze(painted(1300, 1300, (x, y, grey = greyAt(x, y)) => [grey, grey, grey, 255]));
  expect(made(source).notes).toContain('large map');
});

test('a round maze keeps its rings, and its proportions', () => {
  const source = readPictureMaze(
    painted(260, 260, (x, y) => (isWall(x, y) ? [0, 0, 0, 255] : [255, 255, 255, 255]), 2),
  );
  const { board, rows } = made(source);
  expect(connections(rows).loops).toBe(5);
  expect(board.width / board.height).toBeCloseTo(2, 0);
});
