import { expect, test } from 'vitest';
import { Board } from '../../../../src/core/board';
import { Random } from '../../../../src/core/random';
import { regionsOf } from '../../../../src/mazer/map/import/grid';
import { importMaze, questionsAbout } from '../../../../src/mazer/map/import/import-maze';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { distinctMarks } from '../../../../src/mazer/map/import/source-maze';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { connections, dug, marked, skeleton, solved, withCell } from './mazes.js';
import { PICTURE_STYLES, painted } from './picture-styles.js';

const random = new Random('questions');
const GRID = dug(5, 7, (bound) => random.below(bound), 0);
const DIGITS = GRID.map((row) => [...row].map((cell) => +(cell === '#')));
const WALLS = DIGITS.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[x, y]] : [])));
const rowsOf = ({ board }) => board.toLines().map((row) => row.replaceAll('b', ' '));
const read = (rows, clues) => importMaze(readTextMaze([rows].flat().join('\n'), clues), clues);
const textsOf = ({ questions }) => questions.map(({ text }) => text);
const labelsOf = ({ answers }) => answers.map(({ label }) => label);

test.each([
  [
    ['#######', '#Q # K#', '#     #', '#######'],
    'take Q for the start; K for the goal?',
    { start: 'K', goal: 'Q' },
    '#+ # o#',
  ],
  [
    ['#######', '#S # S#', '#     #', '#######'],
    'S stands in 2 places: start at row 2, column 2?',
    { start: '2,6' },
    '#  # o#',
  ],
  [
    ['1111111', '1PCC1P1', '1CCCCE1', '1111111'],
    'P stands in 2 places: start at row 2, column 2?',
    { start: '2,6' },
    '# ++#o#',
  ],
  [
    ['#######', '#Q S K#', '#     #', '#######'],
    'take Q for the goal; K for floor?',
    { start: 'S', goal: 'QK' },
    '#+ o +#',
  ],
  [['#####', '#e x#', '# # #'], 'take e for the start; x for the goal?', { start: 'x', goal: 'e' }, '#+ o#'],
  [['#######', '#e # s#', '#     #'], 'take e for the start; s for the goal?', { start: 's', goal: 'e' }, '#+ # o#'],
  [['1111111', '1401001', '1000001', '1111111'], 'take 4 for the start?', { start: 'none', goal: '4' }, '#+ #  #'],
  [['#######', '#? # ?#', '#     #'], 'take "?" for floor?', { start: '2,6', goal: '2,2' }, '#+ # o#'],
  [['000111', '000111', '111000', '111000'], 'take 1 for wall?', { wall: '0' }, '###   '],
  [['1111111', '1022001', '1022011', '1020001', '1111111'], 'take 2 for floor?', { wall: '12' }, '# ##  #'],
])('%j asks, and another answer is taken', (rows, text, answer, row) => {
  const { questions, answers } = read(rows);
  expect([questions[0].text, answers.map(({ clues }) => clues)]).toEqual([text, expect.arrayContaining([answer])]);
  expect(rowsOf(read(rows, answer).maze)[1]).toBe(row);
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
  ['# with E before S', ['#######', '#E # S#', '#     #'], ['#######', '#+ # o#', '#     #']],
  [
    'E above and right of S',
    ['*******', '*  * E*', '*S    *', '*******'],
    ['#######', '#  # +#', '#o    #', '#######'],
  ],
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

test('the grid that is named for walls is the guess, and its player may be one of a group', () => {
  const file = { art: DIGITS, collisions: DIGITS, characters: { ghost: [1, 1], pacman: [3.5, 1] } };
  const imported = read(JSON.stringify(file));
  expect([imported.maze.level, imported.maze.notes]).toEqual([2, [expect.stringContaining('took its ends')]]);
  expect(textsOf(imported)[0]).toBe('it holds 2 grids: is the one called "collisions" the maze?');
});

test('an answer that changes the wall is offered with its ends in both orders', () => {
  expect(labelsOf(read(['0Q1111', '001111', '011000', '1100K0']))).toEqual(
    expect.arrayContaining(['the wall is 1', 'the wall is 1, the start is K and the goal is Q']),
  );
});

test('a few marks among dots are offered as the ends, and not taken for Pac-Man', () => {
  const dotted = GRID.map((row) => row.replaceAll(' ', '.'));
  const rows = [1, 3].reduce((grid, y) => withCell(withCell(grid, y, 1, '*'), y + 6, 13, 'o'), dotted);
  expect(labelsOf(read(rows))).toContain('the start is "*" and the goal is o');
});

test("a table's cells go by what the file writes, in questions, answers and flags", () => {
  const rows = withCell(withCell(GRID, 1, 1, 'X'), 9, 13, 'X').map((row) =>
    [...row].map((cell) => ({ '#': 176, ' ': 255, X: 10 })[cell]).join(' '),
  );
  const { maze, answers } = read(rows);
  expect([maze.kind, answers]).toEqual([
    'a matrix with 176 for wall',
    expect.arrayContaining([{ clues: { wall: '176 10' }, label: 'the walls are 176 and 10' }]),
  ]);
  expect(rowsOf(read(rows, { wall: '176 10' }).maze)[1][1]).toBe('#');
});

test('a 2 at the bottom left and a 3 at the top right are the ends', () => {
  const { maze, questions } = read(
    withCell(
      withCell(
        DIGITS.map((row) => row.join('')),
        10,
        1,
        '2',
      ),
      0,
      13,
      '3',
    ),
  );
  expect([rowsOf(maze)[10][1], questions]).toEqual(['o', []]);
});

test('size lines part the mazes of a file, and floor round the walls is kept', () => {
  const first = ['S......', '.##.##.', '.##.##.', '.##.##.', '.##.##.', '.##.##.', 'F..K...'];
  const { maze } = read(['2', '7 7', ...first, '3 4', 'S..F', '.##.', '....']);
  expect([maze.levels, maze.size, maze.board.height]).toEqual([2, '7×7', 7]);
});

test('one straight corridor has walls', () => {
  expect(rowsOf(read(['######', '######', '      ', '######']).maze)[2]).toBe('      ');
});

test("a field's only wall keeps its proportions", () => {
  const { board } = read(['S..', '##.', '..E']).conversion;
  expect(board.toLines().filter((row) => row.startsWith('#'.repeat(53))).length).toBe(8);
});

test('a sealed maze in a large field is asked about, and the other answer plays in it', () => {
  const field = [`#${' '.repeat(58)}#`];
  const rows = ['#'.repeat(60), ...Array(8).fill(field[0]), ...GRID.map((row) => `${row.padEnd(59)}#`), '#'.repeat(60)];
  const [{ text, others }] = read(rows).questions;
  expect([text, others]).toEqual([expect.stringMatching(/^\d+% of the floor is out of reach/), [{ start: '11,2' }]]);
});

test('a goal out of reach, an empty room and a walled-in start are each asked about', () => {
  expect(textsOf(read(['########', '#S   #E#', '#    ###', '########']))).toEqual([
    'the goal cannot be reached: leave it out?',
  ]);
  expect(textsOf(read(['A title', '########', '#      #', '#      #', '########']))).toEqual([
    'there are hardly any walls inside it: is that right?',
  ]);
  const walledIn = ['########', '#S#    #', '###  E #', '########'];
  expect([read(walledIn).taken, textsOf(read(walledIn))]).toEqual([
    { start: '2,4' },
    ['it can be played if the start is at row 2, column 4: is that right?'],
  ]);
  expect(read(walledIn, { start: 'S' }).conversion).toBeUndefined();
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

test('red before blue is asked about too, with red for the start', () => {
  const colours = { '#': [0, 0, 0], ' ': [255, 255, 255], S: [255, 0, 0], E: [0, 0, 255] };
  const maze = readPictureMaze(inColours(marked(GRID), colours));
  expect([maze.questions.length, rowsOf(maze)]).toEqual([1, marked(GRID, 'o', '+')]);
});

test('an answer that would wall the start in is not offered for a picture', () => {
  const colours = { '#': [0, 0, 0], ' ': [255, 255, 255], S: [0, 200, 0], E: [255, 0, 0], B: [60, 90, 230] };
  const rows = ['########', '#SB   E#', '#B## # #', '#B#BBB #', '#B#B#B##', '#BBB#BB#', '########'];
  const { answers } = importMaze(readPictureMaze(inColours(rows, colours), { wall: '000000' }));
  expect(labelsOf({ answers })).toEqual(['the goals are blue and red', 'the start is red and the goal is green']);
});

test('a start and a goal are not taken into the wall, though they are as dark as it', () => {
  const rows = ['###S    #', '# ## ## #', '#    #  #', '#E# ## ##', '###     #'];
  const colours = { '#': [40, 40, 40], ' ': [240, 245, 255], S: [0, 170, 120], E: [255, 0, 0] };
  expect(rowsOf(readPictureMaze(inColours(rows, colours)))).toEqual(
    rows.map((row) => row.replace('S', 'o').replace('E', '+')),
  );
});

test('a start that stands half outside the walls is not lost', () => {
  const isIn = (x, y, [left, top, right, bottom]) => x >= left && x < right && y >= top && y < bottom;
  const walls = [
    [2, 20, 6, 110],
    [40, 12, 118, 16],
    [40, 50, 44, 118],
    [80, 12, 84, 80],
    [114, 12, 118, 118],
  ];
  const picture = painted(120, 120, (x, y) => {
    if (isIn(x, y, [15, 6, 25, 16])) return [30, 180, 70, 255];
    if (isIn(x, y, [95, 100, 105, 110])) return [240, 25, 30, 255];
    if (isIn(x, y, [25, 6, 26, 16])) return [130, 255, 170, 255];
    return walls.some((wall) => isIn(x, y, wall)) ? [0, 0, 0, 255] : [255, 255, 255, 255];
  });
  expect(rowsOf(readPictureMaze(picture)).join('').replace(/[# ]/g, '')).toBe('o+');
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

test('a grid of hairlines that blur at their crossings is still a grid', () => {
  const lineOf = (pixel) => 2 * Math.floor(pixel / 5) + Number(pixel % 5 >= 1);
  const isInk = (x, y) => GRID[lineOf(y)][lineOf(x)] === '#' || [x, y].every((pixel) => Math.floor(pixel % 5) === 1);
  const picture = painted(36, 26, (x, y) => (isInk(x, y) ? [90, 90, 90, 255] : [255, 255, 255, 255]));
  expect(rowsOf(readPictureMaze(picture))).toEqual(GRID);
});

test('a row of floor outside the wall does not turn the maze inside out, and a third digit may be the goal', () => {
  const inside = ['111111111', '100012101', '100010101', '111110111', '130000041', '111111111'];
  const { maze, questions, answers } = read(['000000000', ...inside]);
  expect([maze.kind, questions[0].text]).toEqual([
    'a matrix with 1 for wall',
    'take 2 for the start; 3 for the goal; 4 for floor?',
  ]);
  expect(labelsOf({ answers })).toContain('the goal is 4');
});

test('a red thing far from the way out may not be the goal', () => {
  const colours = { '#': [0, 0, 0], ' ': [255, 255, 255], S: [0, 200, 0], E: [255, 0, 0] };
  const rows = withCell(withCell(withCell(GRID, 1, 0, 'S'), 9, 14, ' '), 5, 7, 'E');
  const picture = inColours(rows, colours);
  const asked = importMaze(readPictureMaze(picture));
  expect(textsOf(asked)).toEqual(['the goal is not at the way out: is that right?']);
  const answered = readPictureMaze(picture, asked.answers[0].clues);
  expect([rowsOf(answered)[9].at(-1), answered.questions]).toEqual(['+', []]);
});

test('a place under a name that we do not know is asked about', () => {
  expect(textsOf(read([...GRID, 'Theseus: (1,3)']))).toEqual([
    'numbers beside the drawing may give its ends: put the start at row 2, column 4?',
  ]);
});

test('_ and | may be whole tiles', () => {
  const rows = ['_ _________', '|         |', '| | ____| |', '| |_|     |', '|   |   | |', '|_______| |'];
  const asked = read(rows);
  expect([textsOf(asked), asked.answers[0].clues]).toEqual([['are "_" and "|" thin lines?'], { tiles: true }]);
  const { maze, questions } = read(rows, { tiles: true });
  expect([rowsOf(maze), questions]).toEqual([rows.map((row) => row.replace(/[_|]/g, '#')), []]);
});

test('pellets along many ways are no solution, and what is left out is offered as food', () => {
  const rows = ['# #######', '#ooooooo#', '#o# #o# #', '#ooo ooo#', '#o# # #o#', '#ooooooo#', '####### #'];
  expect(textsOf(read(rows))).toEqual(['take o for goals to eat?']);
  const withTrail = withCell(marked(solved(GRID, 'o')), 1, 0, '?');
  expect(labelsOf(read(withTrail))).toContainEqual(expect.stringMatching(/^the goals are (o and E|E and o)$/));
});

test('the digits of a tile set are offered as the wall', () => {
  const rows = GRID.map((row, y) => row.replaceAll('#', `${1 + (y % 5)}`));
  const walls = read(rows).answers.map(({ clues }) => [...(clues.wall ?? '')].sort().join(''));
  expect(walls).toContain('12345');
});

test('a last row of spaces is offered as floor where the goal is cut off', () => {
  const rows = ['#######', '#A # B#', '## # ##', '     '];
  const asked = read(rows);
  expect(asked.answers[0].clues).toEqual({ lines: '1-4' });
  expect(read(rows, { lines: '1-4' }).questions).toEqual([]);
});

test.each([
  ['a size in brackets', ['(11,15)', ...GRID], GRID],
  ['a row of two runs of digits', ['11111  11111', '100011110001', '100000000001', '111111111111'], undefined],
])('%s is told from the rows', (_, rows, same) => {
  const { maze, questions } = read(rows);
  expect([maze.board.height, questions]).toEqual([(same ?? rows).length, []]);
});

test("Pac-Man's ghost door is no question", () => {
  const rows = [
    '###########',
    '#o.......o#',
    '#.###-###.#',
    '#.# G   #.#',
    '#.#######.#',
    '#....P....#',
    '#.........#',
  ];
  expect(read([...rows, '###########']).questions).toEqual([]);
});

test.each(['', '   ', ',,,,,,'])('the row %j parts two mazes in a table, but not one', (gap) => {
  const rows = ['1,1,1,1,1,1,1', '1,2,0,0,1,0,1', '1,0,1,0,1,0,1', '1,0,1,0,0,3,1', '1,1,1,1,1,1,1'];
  for (const at of [1, 2, 3, 4]) {
    const { maze, questions } = read(rows.toSpliced(at, 0, gap));
    expect([rowsOf(maze), questions]).toEqual([rowsOf(read(rows).maze), []]);
  }
  expect(read([...rows, gap, ...rows]).maze.levels).toBe(2);
});

test('marks are named as the file has them', () => {
  const namesIn = (text) => distinctMarks(readTextMaze(text).drawing).map(({ name }) => name);
  expect(namesIn('M,M,M,M\nM,,,M\nM,,M,M\nM,M,M,M')).toEqual(['M', 'empty cells']);
  expect(namesIn('913\nAC2\nC56').toSorted()).toEqual(['closed sides', 'open sides']);
  expect(read(['#*#*#', '#   #', '#*#*#'], { wall: '#*' }).maze.kind).toBe('a maze with # and * walls');
});

test('an E at the top left, with no start marked, is asked about', () => {
  const rows = ['E 1 1 1 0 1', '0 0 0 C 0 1', '1 1 0 1 1 0', 'C 0 0 0 0 0', '0 1 1 1 0 C'];
  expect(textsOf(read(rows))).toEqual(['take E for the start?']);
});

test('a stray space after one row of a maze with no outer wall adds no column', () => {
  const rows = [' X   X', ' X X  ', '   X  ', ' XXXXX', '    X ', 'XXX X ', 'X     '];
  expect(rowsOf(read(rows.with(3, ' XXXXX ')).maze)).toEqual(rowsOf(read(rows).maze));
});

const MARKED = marked(GRID);
const PLACES = MARKED.flatMap((row, y) => [...row].map((cell, x) => [cell, x, y])).filter(([cell]) => cell !== ' ');
const placeList = (from) =>
  PLACES.map(([cell, x, y]) => `${{ '#': 'wall', S: 'Player', E: 'exit' }[cell]}: ${x + from} ${y + from}`);
const keyed = (rows, cellOf) => ({ ...rows.map((row) => ({ ...[...row].map(cellOf) })) });

test.each([
  ['a line for each thing and its place', placeList(0)],
  ['the same, counted from 1', placeList(1)],
  ['rows assigned by a padded number', MARKED.map((row, y) => `  L[${`${y + 5}`.padStart(2)}] = "${row}";`)],
  [
    'lists of bare words',
    MARKED.map((row) => `[${[...row].map((cell) => ({ '#': 'WALL', S: 'START', E: 'GOAL' })[cell] ?? 'WALKWAY')}]`),
  ],
  ['objects keyed by row and column', JSON.stringify(keyed(MARKED, (cell) => cell))],
  [
    'cells with a flag of 0 or 1',
    JSON.stringify(keyed(MARKED, (cell) => ({ wall: +(cell === '#'), start: cell === 'S', end: cell === 'E' }))),
  ],
  ['JSON rows with commas in them', JSON.stringify(MARKED.map((row) => [...row].join()))],
  ['ends in numbered fields', JSON.stringify({ grid: DIGITS, start1: { x: 1, y: 1 }, end1: { x: 13, y: 9 } })],
  ['ends in quotes', [...GRID, '', "Entry: ['1', '1']", "Exit: ['9', '13']"]],
  ['a stray last line', [...MARKED, '\\0']],
  ['numbered levels', ['1', ...MARKED, '2', ...GRID, 'e']],
  ['those with spaces after each line', ['1', ...MARKED, '2', ...GRID].map((line) => `${line}  `)],
  ['a stray last line with spaces', [...MARKED, '\\0'].map((line) => `${line}  `)],
])('%s give the maze and its ends, with no question', (_, text) => {
  const { maze, questions } = read(text);
  expect([rowsOf(maze), questions]).toEqual([marked(GRID, 'o', '+'), []]);
});

test('a thing in a list of places is asked about by its name', () => {
  expect(textsOf(read([...placeList(0), 'Troll: 1 3', 'Troll: 1 5']))).toEqual(['take Troll for floor?']);
});

test('lists of neighbours are not taken for rows', () => {
  const neighbours = Array(4).fill([['0,1'], ['0,0', '1,1', '0,2'], ['0,1', '0,3'], ['0,2']]);
  expect(() => read(JSON.stringify(neighbours))).toThrow('not a maze');
});

const SQUARE = dug(5, 5, (bound) => random.below(bound), 0);
const SQUARE_CELLS = [...SQUARE.join('')].map((cell) => +(cell === '#'));

test.each([
  ['on one line', SQUARE.join('')],
  ['as digits', SQUARE_CELLS.join('')],
  ['with commas', SQUARE_CELLS.join()],
  ['a line each', SQUARE_CELLS],
])('cells %s, with no size, are set in the square that has an outer wall', (_, text) => {
  expect(rowsOf(read(text).maze)).toEqual(SQUARE);
});

test.each([
  'The quick brown fox jumps over a dog',
  '='.repeat(36),
  GRID.join('').slice(0, 144),
  '3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4 6 2 6 4 3',
])('the line %j is no run of cells', (line) => expect(() => read(line)).toThrow('not a maze'));

test('of many single marks, the likeliest two are offered together as the ends', () => {
  const rows = withCell(withCell(marked(GRID, 'E', 'F'), 3, 5, 'C'), 5, 7, 'U');
  expect(labelsOf(read(rows)).slice(0, 3)).toContain('the start is E and the goal is F');
});

test('an end that a convention has passed over is offered too', () => {
  const rows = withCell(withCell(marked(GRID, 'p', 'g'), 3, 5, 's'), 5, 7, 'c');
  expect(read(rows).answers.map(({ clues }) => clues.start)).toContain('p');
});

test('each colour that was taken for wall is offered alone', () => {
  const colours = { '#': [0, 0, 255], ' ': [255, 255, 255], Y: [230, 200, 0], P: [200, 0, 200] };
  const rows = GRID.map((row, y) => row.replaceAll('#', '#YP'[y >> 2]));
  expect(labelsOf(importMaze(readPictureMaze(inColours(rows, colours))))).toEqual(
    expect.arrayContaining(['blue', 'yellow', 'purple'].map((name) => `the wall is ${name}`)),
  );
});

test.each(['IX', 'IO', 'o*', 'OX', 'mc'])('%s are a start and a goal by convention', ([start, goal]) => {
  const { maze, questions } = read(marked(GRID, start, goal));
  expect([rowsOf(maze), questions]).toEqual([marked(GRID, 'o', '+'), []]);
});

test('an S that lies far beyond an O is asked about', () => {
  expect(textsOf(read(marked(GRID, 'O', 'S')))).toEqual(['take O for the start; S for the goal?']);
});

test('dots are pellets though the spaces are few, and each single mark is offered as the start among them', () => {
  const dotted = GRID.map((row, y) => (y === 5 ? row.replace(/(?<=^.{9,}) /g, '.') : row.replaceAll(' ', '.')));
  const rows = [...'1234'].reduce(
    (grid, ghost, at) => withCell(grid, 1, 2 * at + 1, ghost),
    withCell(dotted, 9, 7, 'Y'),
  );
  const imported = read(rows);
  expect([rowsOf(imported.maze)[3][1], labelsOf(imported)]).toEqual(['+', expect.arrayContaining(['the start is Y'])]);
});

test('cells that say whether they can be walked on are read by that', () => {
  const tiles = GRID.map((row) => [...row].map((cell) => ({ walkable: cell !== '#', colour: [9, 55, 200] })));
  expect(rowsOf(read(JSON.stringify({ tiles })).maze)).toEqual(GRID);
});

test('a banner under a maze leaves no margin round it', () => {
  const [margin, banner] = [' '.repeat(19), '#'.repeat(19)];
  const maze = withCell(withCell(GRID, 1, 0, ' '), 9, 14, ' ');
  const rows = [margin, margin, ...maze.map((row) => `  ${row}  `), margin, margin, banner];
  const picture = inColours(rows, { '#': [0, 0, 0], ' ': [255, 255, 255] });
  expect(rowsOf(readPictureMaze(picture))).toEqual(maze);
});

test.each([
  [[' ####', '     ', ' ## #', ' #B #', ' ####', 'A  ##']],
  [['    B    ', ' ####### ', ' #####   ', ' ##### ##', 'A      ##']],
])('a lane along the edge of %j, with an end in it, is no margin', (rows) => {
  expect(rowsOf(read(rows).maze)).toEqual(rows.map((row) => row.replace('A', 'o').replace('B', '+')));
});

test('one list of cells that each list their walls is set in rows by its width', () => {
  const wallsAt = (y, x) => [GRID[y - 1][x], GRID[y][x + 1], GRID[y + 1][x], GRID[y][x - 1]].map((one) => one === '#');
  const cells = Array.from({ length: 35 }, (_, at) => ({
    walls: wallsAt(2 * Math.floor(at / 7) + 1, 2 * (at % 7) + 1),
  }));
  expect(rowsOf(read(JSON.stringify({ width: 7, height: 5, cells })).maze)).toEqual(GRID);
});

test('a size above two tables does not make one of them', () => {
  const table = DIGITS.map((row) => row.join(' '));
  expect(read(['2', ...table, '', ...table]).maze.levels).toBe(2);
});

test('a line of settings above a maze is no row', () => {
  const { maze, questions } = read(['N=11, M=15, P=2', ...MARKED]);
  expect([rowsOf(maze), questions]).toEqual([marked(GRID, 'o', '+'), []]);
});
