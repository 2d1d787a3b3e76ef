import { expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { Random } from '../../../../src/core/random';
import { regionsOf } from '../../../../src/mazer/map/import/grid';
import { importMaze, questionsAbout } from '../../../../src/mazer/map/import/import-maze';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { connections, dug, marked, skeleton, solved, withCell } from './mazes.js';
import { PICTURE_STYLES, painted } from './picture-styles.js';

const random = new Random('questions');
const GRID = dug(5, 7, (bound) => random.below(bound), 0);
const DIGITS = GRID.map((row) => [...row].map((cell) => +(cell === '#')));
const WALLS = DIGITS.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[x, y]] : [])));
const rowsOf = ({ board }) => board.toLines().map((row) => row.replaceAll('b', ' '));
const read = (rows, clues) => importMaze(readTextMaze([rows].flat().join('\n'), clues));
const textsOf = ({ questions }) => questions.map(({ text }) => text);

test.each([
  [
    ['#######', '#Q # K#', '#     #', '#######'],
    'take Q for the start; K for food?',
    { start: 'K', goal: 'Q' },
    '#+ # o#',
  ],
  [['#######', '#S # S#', '#     #', '#######'], 'S stands in 2 places: start at 2,2?', { start: '2,6' }, '#  # o#'],
  [['1111111', '1PCC1P1', '1CCCCE1', '1111111'], 'P stands in 2 places: start at 2,2?', { start: '2,6' }, '# ++#o#'],
  [['#######', '#Q S K#', '#     #', '#######'], 'take Q for food; K for floor?', { floor: 'Q', goal: 'K' }, '#  o +#'],
  [['#####', '#e x#', '# # #'], 'take e for the start; x for food?', { start: 'x', goal: 'e' }, '#+ o#'],
  [['000111', '000111', '111000', '111000'], 'take 1 for wall?', { wall: '0' }, '###   '],
  [['1111111', '1022001', '1022011', '1020001', '1111111'], 'take 2 for floor?', { wall: '12' }, '# ##  #'],
])('%j asks, and another answer is taken', (rows, text, answer, row) => {
  const [question] = read(rows).questions;
  expect([question.text, question.others]).toEqual([text, expect.arrayContaining([answer])]);
  const { maze } = read(rows, answer);
  expect([rowsOf(maze)[1], maze.questions]).toEqual([row, []]);
});

test.each([
  [
    'a row along the edge',
    ['S.....', '####..', '#..#..', '#.....', '#####E'],
    ['o     ', '####  ', '#  #  ', '#     ', '#####+'],
  ],
  ['an open field', ['......', '.S.##.', '...#G.', '......'], ['      ', ' o ## ', '   #+ ', '      ']],
  ['an empty room', ['xxxxx', 'x   x', 'xxxxx'], ['#####', '#   #', '#####']],
  ['a row with a remark', ['#####', '#S#E#   Mind the gap', '#   #'], ['#####', '#o#+#', '#   #']],
  ['a short first row', ['  111', '1110111', '1S000E1', '1111111'], ['#######', '### ###', '#o   +#', '#######']],
])('%s is kept whole, with no question', (_, rows, kept) => {
  const { maze, questions } = read(rows);
  expect([rowsOf(maze), questions]).toEqual([kept, []]);
});

test.each([
  ['weights', ['# 2 2 S 1 2', '2 # 3 1 # 2', 'E 1 3 3 2 #', '2 2 # # # #'], ['#  o  ', ' #  # ', '+    #', '  ####']],
  ['a rat and its cheese', ['#####', '#R#C#', '#...#', '#####'], ['#####', '#o#+#', '#   #', '#####']],
  ['a door and a key', ['#######', '#S#K#E#', '#   D #', '#######'], ['#######', '#o# #+#', '#     #', '#######']],
  ['arrows', ['#######', '#Sv#E #', '# >>^ #'], ['#######', '#o #+ #', '#     #']],
  ['a legend', ['00000', '01030', '02220', '', '0 = wall, 3 = start', 'exit: 1'], ['#####', '#+#o#', '#   #']],
  ['ghosts', ['#######', '#PG# E#', '#   G #'], ['#######', '#o # +#', '#     #']],
  ['boxes and goals', ['XXXXXXX', 'XP B OX', 'XO X BX', 'XXXXXXX'], ['#######', '#o   +#', '#+ #  #', '#######']],
])('%s follow a convention, and are not asked about', (_, rows, kept) => {
  const { maze, questions } = read(rows);
  expect([rowsOf(maze), questions]).toEqual([kept, []]);
});

test.each(['#S DD E#', '#S X XE#'])('letters that may be wall are asked about: %s', (row) => {
  expect(textsOf(read(['########', row, '# #    #', '#      #', '########']))).toEqual([
    expect.stringMatching(/for floor/),
  ]);
});

test.each([
  ['named fields', JSON.stringify({ start: { row: 1, col: 3 }, exit: { x: 13, y: 9 }, grid: DIGITS })],
  ['bare pairs', JSON.stringify({ start: [3, 1], end: [13, 9], grid: DIGITS })],
  ['a list of walls', JSON.stringify({ start: [3, 1], end: [13, 9], walls: WALLS })],
  ['numbers over spaced letters', ['11 15', '1 3', '9 13', ...GRID.map((row) => [...row].join(' '))]],
  ['lines of numbers', ['11 15', '1 3', '9 13', ...DIGITS.map((row) => row.join(' '))]],
])('ends that are given as %s, and can be counted in only one way, are used', (_, text) => {
  const { maze, questions } = read(text);
  expect([rowsOf(maze), questions.length]).toEqual([withCell(withCell(GRID, 1, 3, 'o'), 9, 13, '+'), 0]);
});

test('ends that can be counted in two ways are asked about', () => {
  const rows = ['1 2', '2 1', '#####', '#   #', '#   #', '# # #', '#####'];
  expect(textsOf(read(rows))).toEqual([expect.stringContaining('may give its ends')]);
});

test('a thin way through rock is not taken for a wall in a field', () => {
  const rows = ['0', '0211111100', '0100000100', '0100000000', '0111001130', '0001111000', '0', '0'].map((row) =>
    row.padEnd(14, '0'),
  );
  expect(textsOf(read(rows))).toEqual(['take 1 for wall?']);
});

test('two arrays of a JSON file that are not levels are asked about', () => {
  expect(read(JSON.stringify({ tiles: DIGITS, seen: DIGITS })).questions).toMatchObject([{ others: [{ level: 2 }] }]);
  expect(read(JSON.stringify({ levels: [DIGITS, DIGITS] })).questions).toEqual([]);
});

test('a sealed maze in a large field is asked about, and the other answer plays in it', () => {
  const field = [`#${' '.repeat(58)}#`];
  const rows = ['#'.repeat(60), ...Array(8).fill(field[0]), ...GRID.map((row) => `${row.padEnd(59)}#`), '#'.repeat(60)];
  const [{ text, others }] = read(rows).questions;
  expect([text, others]).toEqual([expect.stringMatching(/^the start reaches 9\d% of the floor/), [{ start: '11,2' }]]);
});

test('a goal out of reach, an empty room and a walled-in start are each asked about', () => {
  expect(textsOf(read(['########', '#S   #E#', '#    ###', '########']))).toEqual([
    '1 of its 1 food cannot be reached: play without?',
  ]);
  expect(textsOf(read(['A title', '########', '#      #', '#      #', '########']))).toEqual([
    'it has no walls to find a way round: is that right?',
  ]);
  const walledIn = read(['########', '#S#    #', '###  E #', '########']);
  expect([walledIn.conversion, walledIn.questions[1].others]).toEqual([undefined, [{ start: '2,4' }]]);
});

test('a map that joins or seals what its source does not is caught', () => {
  const { maze, conversion } = read(marked(GRID));
  const holed = conversion.board.clone();
  holed.rows[12].fill('b'.charCodeAt(0), 4, 76);
  expect([conversion.board, holed].map((map) => questionsAbout(maze, map).length)).toEqual([0, 1]);

  const picture = readPictureMaze(PICTURE_STYLES.blocks(GRID));
  expect(questionsAbout(picture, undefined)).toEqual([]);
  const [way, wall] = [' ', '#'].map((cell) =>
    [...GRID[5]].findIndex((one, x) => one === cell && x % 2 === 0 && x > 0),
  );
  for (const [column, cell] of [
    [way, '#'],
    [wall, 'b'],
  ]) {
    const board = picture.board.clone();
    board.rows[5][column] = cell.charCodeAt(0);
    expect(textsOf({ questions: questionsAbout({ ...picture, board }, undefined) }).join()).toContain(
      'a passage may be open or shut',
    );
  }
});

const inColours = (grid, colours, side = 8) =>
  painted(grid[0].length * side, grid.length * side, (x, y) => [
    ...colours[grid[Math.floor(y / side)][Math.floor(x / side)]],
    255,
  ]);

test('a muted green is still the start, and a colour with no meaning is asked about', () => {
  const colours = { '#': [20, 20, 20], ' ': [255, 255, 255], S: [150, 195, 125], E: [225, 105, 115], B: [60, 90, 230] };
  const { maze, questions } = importMaze(readPictureMaze(inColours(marked(GRID), colours)));
  expect([rowsOf(maze), questions]).toEqual([marked(GRID, 'o', '+'), []]);
  const spotted = withCell(withCell(marked(GRID), 1, 13, 'B'), 9, 1, 'B');
  expect(textsOf(importMaze(readPictureMaze(inColours(spotted, colours))))).toEqual([
    expect.stringMatching(/^take blue \w+ for floor/),
  ]);
});

test("red before green is asked about, unless the colours are CS50's", () => {
  const colours = { '#': [0, 0, 0], ' ': [237, 240, 252], S: [255, 0, 0], E: [0, 171, 28] };
  const readWith = (wall) => readPictureMaze(inColours(marked(GRID), { ...colours, '#': wall }));
  const [plain, cs50] = [readWith([0, 0, 0]), readWith([40, 40, 40])];
  expect([plain.questions.length, cs50.questions, rowsOf(cs50)]).toEqual([1, [], marked(GRID, 'o', '+')]);
});

test('an answer that would wall the start in is not offered for a picture', () => {
  const colours = { '#': [0, 0, 0], ' ': [255, 255, 255], S: [0, 200, 0], E: [255, 0, 0], B: [60, 90, 230] };
  const rows = ['########', '#SB   E#', '#B## # #', '#B#BBB #', '#B#B#B##', '#BBB#BB#', '########'];
  const [{ others }] = importMaze(readPictureMaze(inColours(rows, colours), { wall: '000000' })).questions;
  expect(others).toEqual([{ goal: expect.any(String) }]);
});

test('a start and a goal are not taken into the wall, though they are as dark as it', () => {
  const rows = ['###S    #', '# ## ## #', '#    #  #', '#E# ## ##', '###     #'];
  const colours = { '#': [40, 40, 40], ' ': [240, 245, 255], S: [0, 170, 120], E: [255, 0, 0] };
  expect(rowsOf(readPictureMaze(inColours(rows, colours)))).toEqual(
    rows.map((row) => row.replace('S', 'o').replace('E', '+')),
  );
});

test('a painted solution with no marked ends is left out, with no question', () => {
  expect(readPictureMaze(PICTURE_STYLES['thin lines'](solved(GRID))).questions).toEqual([]);
});

test('a first column of empty cells is kept', () => {
  expect(rowsOf(read([',M,,,', ',M,,M,', ',,,M,', ',M,M,M,G']).maze)).toEqual([' #   ', ' # # ', '   # ', ' ###+']);
});

test('light walls in a margin of their dark floor are not read as their negative', () => {
  const framed = [' '.repeat(17), ...GRID.map((row) => ` ${row} `), ' '.repeat(17)];
  const maze = readPictureMaze(inColours(framed, { '#': [225, 225, 230], ' ': [80, 90, 100] }));
  expect([skeleton(rowsOf(maze)), maze.questions]).toEqual([skeleton(GRID), []]);
});

test('regions are the floors that a search would find', () => {
  for (let round = 0; round < 40; round++) {
    const rows = Array.from({ length: 9 }, () => Array.from({ length: 12 }, () => '# '[random.below(2)]).join(''));
    const { sizes } = regionsOf(Board.fromLines(rows));
    expect([sizes.length - 1, sizes.reduce((a, b) => a + b)]).toEqual([
      connections(rows).floors,
      rows.join('').split(' ').length - 1,
    ]);
  }
});
