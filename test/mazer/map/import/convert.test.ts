import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random';
import { boardProblems } from '../../../../src/mazer/map/check';
import { convert } from '../../../../src/mazer/map/import/convert';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { findPar } from '../../../../src/mazer/par/par';
import { STANDARD_RULES } from '../../../../src/mazer/rules/rules';
import { connections, dug, marked, opened, skeleton, transposed, withCell } from './mazes.js';

function maze(height, width, seed = 'maze') {
  const random = new Random(seed);
  return dug(height, width, (bound) => random.below(bound));
}

/** Every map that is made must pass the check, and be cleared by the real solver. */
function imported(grid, options = {}) {
  const { board, notes } = convert(readTextMaze(grid.join('\n')), options);
  expect([board.height, board.width, boardProblems(board)]).toEqual([24, 80, []]);
  expect(findPar(board, STANDARD_RULES.normal).verdict).toBe('clearable');
  const rows = board.toLines();
  return { rows, notes: notes.join('; '), food: rows.join('').split('+').length - 1 };
}

test('a small maze is stretched until its corridors are wide, and its walls stay thin', () => {
  const { rows } = imported(maze(5, 8));
  const spans = (lines, pattern) => lines.flatMap((line) => line.match(pattern) ?? []).map(({ length }) => length);
  expect(Math.min(...spans(rows, /[^#]+/g))).toBeGreaterThanOrEqual(6);
  expect(Math.min(...spans(transposed(rows), /[^#]+/g))).toBeGreaterThanOrEqual(3);
  expect(Math.min(...spans(transposed(rows), /#+/g))).toBe(1);
});

test('a tall maze is turned, and not mirrored', () => {
  const grid = maze(20, 6);
  const { rows, notes } = imported(grid);
  expect([skeleton(rows), notes]).toEqual([skeleton(transposed(grid).reverse()), expect.stringContaining('turned')]);
});

test('twelve cells fit, with the edge of the map for an outer wall', () => {
  const grid = opened(maze(12, 14));
  const { rows, notes } = imported(grid);
  expect([skeleton(rows), notes]).toEqual([
    skeleton(grid.slice(0, -1)),
    expect.stringContaining('left off an outer wall'),
  ]);
});

test.each([
  ['marked in them', 'S', 'E'],
  ['put there for want of marks', ' ', ' '],
])('a start and a goal leave the gaps in the outer wall, where the score would cover them: %s', (_, start, goal) => {
  const grid = withCell(withCell(maze(11, 20), 0, 1, start), 22, 39, goal);
  const { rows } = imported(grid);
  expect([rows[0], rows[23]].map((row) => row.replace(/#+/g, '#').replace(/b+/g, 'b'))).toEqual(['#b#', '#b#']);
  expect(rows[1]).toContain('o');
});

test('a cave that is too large is simplified, and keeps its loops and its floors', () => {
  for (const seed of 'abcdef') {
    const random = new Random(seed);
    const rocks = [20, 50, 80].map((column) => [12 + random.below(26), column + random.below(6), 4 + random.below(6)]);
    const isRock = (y, x) =>
      ((y - 25) / 24) ** 2 + ((x - 52) / 51) ** 2 > 1 ||
      rocks.some(([row, column, size]) => Math.hypot(y - row, x - column) < size);
    const grid = Array.from({ length: 51 }, (_, y) =>
      Array.from({ length: 105 }, (_, x) => (isRock(y, x) ? '#' : '.')).join(''),
    );
    const { rows, notes } = imported(grid);
    const sketched = connections(grid);
    if (sketched.floors === 1) expect(connections(rows), seed).toEqual(sketched);
    expect(notes).toMatch(/simplified|merged/);
  }
});

test('what cannot fit in 24×80 can be cropped round the start', () => {
  const grid = marked(maze(16, 16));
  const { rows, notes } = imported(grid, { crop: true });
  expect(notes).toMatch(/the part round the start.*left 1 food outside that part.*placed 12 food/);
  expect([connections(rows).floors, rows.join('').split('b').length > 300]).toEqual([1, true]);
});

test('the seed places a missing start and missing food, and nothing else', () => {
  const [one, again, other] = ['1', '1', '2'].map((seed) => imported(maze(6, 9), { seed }));
  expect([one.rows, one.food, one.notes]).toEqual([
    again.rows,
    12,
    expect.stringContaining('placed a start; placed 12 food'),
  ]);
  expect(other.rows).not.toEqual(one.rows);
  expect(imported(marked(maze(6, 9)), { seed: '2' }).rows).toEqual(imported(marked(maze(6, 9))).rows);
});

test.each([1, 2, 5, 18])('--food %i gives that much, even in a long maze', (food) => {
  expect(imported(maze(11, 39), { food }).food).toBe(food);
});

test('--food thins pellets, and tops up a goal', () => {
  expect(imported(['%%%%%%%%%', '%P......%', '%.%%%%%.%', '%.......%', '%%%%%%%%%'], { food: 3 }).food).toBe(3);
  expect(imported(marked(maze(4, 4)), { food: 6 }).food).toBe(6);
});

test('a goal that is too far for the score gets food on the way', () => {
  const rows = Array.from({ length: 23 }, (_, y) => (y % 2 === 0 ? '#'.repeat(79) : `#${' '.repeat(77)}#`));
  const snake = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20].reduce(
    (grid, y) => withCell(grid, y, y % 4 === 2 ? 77 : 1, ' '),
    rows,
  );
  expect(imported(marked(snake)).notes).toMatch(/added \d+ food along the way/);
});

test('food out of reach is dropped and counted', () => {
  const { food, notes } = imported(['%%%%%%%%', '%P. %..%', '%   %%%%', '%%%%%%%%']);
  expect([food, notes]).toEqual([1, expect.stringContaining('dropped 2 food that cannot be reached')]);
});

test('nothing is placed outside a maze of an odd shape', () => {
  const { rows } = imported([
    '      #####      ',
    '      #   #      ',
    '#######   #######',
    '#               #',
    '#######   #######',
    '      #####      ',
  ]);
  expect([connections(rows).floors, rows[0][0], rows[23][79]]).toEqual([1, '#', '#']);
});

test("Pac-Man's tunnel becomes a pair of warps, even where it is the only way", () => {
  const { rows, food } = imported(['1 1 1 1 1 1 1', '1 2 2 1 2 2 1', '0 9 2 1 2 0 0', '1 1 1 1 1 1 1']);
  expect([food, rows.filter((row) => /^1.*1$/.test(row)).length]).toEqual([6, 1]);
});

test('a closed outer wall is not left off and then read as tunnels', () => {
  const grid = withCell(
    maze(12, 39).map((row) => `${row}#`.replaceAll(' ', '.')),
    1,
    1,
    'P',
  );
  const wide = withCell(withCell(grid, 3, 1, 'o'), 5, 1, 'o');
  const tall = [
    ...wide.slice(0, -1),
    ...maze(12, 39, 'other')
      .slice(-2)
      .map((row) => `${row}#`.replaceAll(' ', '.')),
  ];
  const { board, notes } = convert(readTextMaze(tall.join('\n')), { crop: true });
  expect([board.toLines().join('').match(/\d/), notes.join()]).toEqual([null, expect.not.stringContaining('tunnel')]);
});

test('a row of corridors along the edge is no outer wall to leave off', () => {
  const grid = maze(13, 13)
    .slice(1, -1)
    .map((row) => row.slice(1, -1).replaceAll(' ', '.'));
  expect(skeleton(convert(readTextMaze(grid.join('\n'))).board.toLines())).toEqual(skeleton(grid));
});

test('a small Mazer map with warps and gates is set in wall, so that they still work', () => {
  const { rows } = imported(['#########', '#obb1#1b#', '#bbbb#v##', '#bbbb#b+#', '#########']);
  expect(rows.slice(10, 13).map((row) => row.slice(35, 44))).toEqual(['#obb1#1b#', '#bbbb#v##', '#bbbb#b+#']);
});
