import { expect, test } from 'vitest';
import { accountOf } from '../../../../src/commands/map/import';
import { Random } from '../../../../src/core/random';
import { importMaze } from '../../../../src/mazer/map/import/import-maze';
import { cluesFor } from '../../../../src/mazer/map/import/meanings';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { marksIn } from '../../../../src/mazer/map/import/source-maze';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { connections, dug, marked, opened, skeleton, withCell } from './mazes.js';
import { PICTURE_STYLES, painted } from './picture-styles.js';
import { MARKED_STYLES } from './text-styles.js';

const random = new Random('self-check');
const GRID = dug(6, 9, (bound) => random.below(bound), 0);
const MAZE = marked(GRID);
const [HEIGHT, WIDTH] = [GRID.length, GRID[0].length];
const BORDERLESS = dug(7, 12, (bound) => random.below(bound), 0)
  .slice(1, -1)
  .map((row) => row.slice(1, -1));

const isRim = (y, x) => y % (HEIGHT - 1) === 0 || x % (WIDTH - 1) === 0;
const redrawn = (grid, draw, between = '') =>
  grid.map((row, y) => [...row].map((cell, x) => draw(cell, y, x)).join(between));
const read = (rows, clues) => readTextMaze([rows].flat().join('\n'), clues);
const wallsOf = ({ board }) => skeleton(board.toLines());
const swapped = ({ meaning }) => ({ wall: 'floor', floor: 'wall' })[meaning] ?? meaning;
const sides = (y, x) => [GRID[y - 1][x], GRID[y][x + 1], GRID[y + 1][x], GRID[y][x - 1]].map((cell) => cell === '#');
const cells = (write) =>
  Array.from({ length: HEIGHT >> 1 }, (_, y) =>
    Array.from({ length: WIDTH >> 1 }, (_, x) => write(sides(2 * y + 1, 2 * x + 1))),
  );
const bits = (order) => (walls) => walls.reduce((total, wall, side) => total + wall * order[side], 0);

test.each(
  Object.entries({
    'a border digit': redrawn(MAZE, (cell, y, x) => (isRim(y, x) ? 4 : { '#': 0, ' ': 1, S: 2, E: 3 }[cell]), ' '),
    'other walls inside': redrawn(MAZE, (cell, y, x) => (cell === '#' && !isRim(y, x) ? 'X' : cell)),
    'a heading with the wall in it': ['13x19# o12', ...marked(GRID, '1', '2')],
    'three spaces between cells': redrawn(GRID, (cell) => (cell === '#' ? 'B' : '.'), '   '),
    'a data frame': [
      `,${[...GRID[0]].map((_, x) => x)}`,
      ...redrawn(GRID, (cell) => +(cell === '#'), ',').map((row, y) => `${y},${row}`),
    ],
    'words for cells': redrawn(MAZE, (cell) => ({ '#': 'wall', ' ': 'path', S: 'start', E: 'end' })[cell], ','),
    'JSON rows in objects': JSON.stringify({ maze: MAZE.map((row) => ({ row: [...row] })) }, null, 1),
    'JSON as it is typed': ['// Level 1', '[', ...GRID.map((row) => `  {"row": ${JSON.stringify([...row])}},`), ']'],
    'JSON cells with walls': JSON.stringify(
      cells(([top, right, bottom, left]) => ({ walls: { top, right, bottom, left } })),
    ),
    'rows assigned one by one': redrawn(GRID, (cell) => +(cell === '#'), ',').map((row, y) => `m[${y}] = [${row}];`),
    'a size, and then a value a line': [HEIGHT, WIDTH, ...[...GRID.join('')].map((cell) => +(cell === '#'))],
    'commas to spare, as a spreadsheet leaves them': [
      ...redrawn(GRID, (cell) => +(cell === '#'), ',').map((row) => `${row},,`),
      ','.repeat(WIDTH + 1),
    ],
    'empty cells for floor': redrawn(GRID, (cell) => (cell === '#' ? 'M' : ''), ','),
    'JSON arrays of right and bottom walls': JSON.stringify({
      vertical: cells((walls) => +walls[1]),
      horizontal: cells((walls) => +walls[2]),
    }),
    'a flat JSON tile map': JSON.stringify({
      layers: ['# ', '#', ''].map((inks) => ({
        width: WIDTH,
        data: [...GRID.join('')].map((cell) => +inks.includes(cell)),
      })),
    }),
    'matrices of right and bottom walls': [1, 2].flatMap((side) => [...cells((walls) => +walls[side]), '']),
    'a window': ['Maze game', ...MAZE, 'Score: 0'].map((row) => `║ ${row.padEnd(WIDTH)} ║`),
    'numbered tiles': redrawn(GRID, (cell) => (cell === '#' ? 37 : -1), ','),
    'numbers as NumPy saves them': redrawn(GRID, (cell) => `${+(cell === '#')}.000000000000000000e+00`, ' '),
    'a comment after each row': redrawn(GRID, (cell) => +(cell === '#'), ', ').map((row) => `{ ${row} }, // a row`),
    'quotes round it all': `MAZE = """${MAZE.join('\n')}"""`,
    'a border of bars': redrawn(MAZE, (cell, y, x) => (isRim(y, x) ? (y % (HEIGHT - 1) ? '|' : '=') : cell)),
    'emoji beside pairs of spaces': redrawn(GRID, (cell) => (cell === '#' ? '🌲' : '  ')),
    'dots for posts between box lines': MARKED_STYLES['+--+'](GRID).replace(
      /[-+|]/g,
      (line) => ({ '-': '─', '|': '│' })[line] ?? '·',
    ),
    'JSON cells that give their places': JSON.stringify(
      GRID.flatMap((row, y) => [...row].map((cell, x) => ({ x, y, isWall: cell === '#' }))),
    ),
    'a line for each cell': cells((walls) => walls.map(Number).join(' ')).flatMap((row, y, all) =>
      row.map((walls, x) => `${x} ${all.length - 1 - y} ${walls}`),
    ),
    'a line for each cell, that names its walls': cells((walls) =>
      ['NORTH', 'EAST', 'SOUTH', 'WEST'].filter((_, side) => walls[side]).join(' '),
    ).flatMap((row, y) => row.map((names, x) => `${x} ${y} ${names}`)),
    'a table of walls under a heading, from the bottom up': [
      'y,x,northWall,eastWall,southWall,westWall',
      ...cells((walls) => walls.map((is) => (is ? 'wall' : 'no'))).flatMap((row, y, all) =>
        row.map((words, x) => `${all.length - y},${x},${words}`),
      ),
    ],
    'letters for walls': cells((walls) => [...'NESW'].filter((_, side) => walls[side]).join('') || '-').map(String),
    'walls in binary': cells((walls) => walls.map(Number).join('')).map(String),
    'a bit for a pellet above the walls': cells((walls) => 16 + bits([2, 4, 8, 1])(walls)).map(String),
    'all its rows on one line': redrawn(GRID, (cell) => +(cell === '#'), ',').join(',n,'),
    'hexadecimal walls': cells(bits([1, 2, 4, 8])).map((row) => row.map((cell) => cell.toString(16)).join('')),
    'numbers for the ways out': cells((walls) => 15 - bits([1, 4, 2, 8])(walls)).map((row) => row.join(' ')),
  }),
)('a maze with %s keeps every wall', (_, rows) => {
  expect(wallsOf(read(rows))).toEqual(skeleton(GRID));
});

test("a micromouse's table runs up each column from the bottom left", () => {
  const grid = dug(16, 16, (bound) => random.below(bound), 0);
  const bytes = Array.from({ length: 256 }, (_, at) => {
    const [y, x] = [31 - 2 * (at % 16), 1 + 2 * (at >> 4)];
    const walls = [grid[y - 1][x], grid[y][x + 1], grid[y + 1][x], grid[y][x - 1]].map((cell) => cell === '#');
    return `0x0${bits([1, 2, 4, 8])(walls).toString(16)}`;
  });
  expect(wallsOf(read(`const char maze[] = { ${bytes.join(', ')} };`))).toEqual(skeleton(grid));
});

test('a floor of dots between box lines is all joined', () => {
  const rows = ['┏━━━━┳━━┓', '┃S...┃..┃', '┃..╻.╹..┃', '┃..┃...E┃', '┗━━┻━━━━┛'];
  expect(connections(read(rows).board.toLines()).floors).toBe(1);
});

test("a cub3D level's E is its player", () => {
  const rows = redrawn(withCell(GRID, 1, 1, 'E'), (cell) => ({ '#': 1, ' ': 0 })[cell] ?? cell);
  expect(accountOf(read(['NO ./north.xpm', '', ...rows]).drawing)).toContain('took E for the start');
});

test('posts that stand free are still posts', () => {
  const open = redrawn(GRID, (cell, y, x) => (isRim(y, x) || (y % 2 === 0 && x % 2 === 0) ? cell : ' '));
  expect(wallsOf(read(MARKED_STYLES['o---o'](open)))).toEqual(skeleton(open));
});

test('the report names every character, and every line that is left out', () => {
  const { drawing, notes } = read(['A maze', ...withCell(withCell(MAZE, 3, 1, '?'), 5, 1, '?')]);
  expect([...accountOf(drawing), ...notes]).toEqual([
    'took S for the start',
    'took E for the goal',
    'took # for wall, and spaces for floor',
    'took ? (2 cells) for floor too',
    'left out line 1, as no part of the drawing',
  ]);
});

test('spaces after the rows are no part of its size', () => {
  expect(read(MAZE.map((row) => `${row} `)).size).toBe(`${HEIGHT}×${WIDTH}`);
});

test('any number of Cs is food, and a letter beside them is an enemy', () => {
  const { board, drawing } = read(
    redrawn(withCell(marked(GRID, 'P'), 3, 1, 'G'), (cell) => ({ '#': '1', ' ': 'C' })[cell] ?? cell),
  );
  expect([board.toLines().join('').match(/b/g), accountOf(drawing)]).toEqual([
    ['b'],
    expect.arrayContaining(['took G (1 cell) for floor too']),
  ]);
});

test.each([
  ['an empty line in it', MAZE.toSpliced(6, 0, ''), GRID, { lines: '1-14' }],
  ['its last rows apart', MAZE.toSpliced(-2, 0, ''), GRID, { lines: '1-14' }],
  [
    'a second kind of wall',
    redrawn(MAZE, (cell, y, x) => (cell === '#' && !isRim(y, x) && x > 9 ? 'W' : cell)),
    GRID,
    { wall: '#W' },
  ],
  ['hashes for its way', redrawn(MAZE, (cell) => ({ '#': '.', ' ': '#' })[cell] ?? cell), GRID, { wall: '.' }],
])('a maze with %s is asked about, and the answer reads it', (_, rows, grid, clues) => {
  const { questions } = read(rows);
  const answers = questions.flatMap(({ others = [] }) => [{}, ...others]);
  expect(answers.map((answer) => wallsOf(read(rows, answer)))).toContainEqual(skeleton(grid));
  expect(wallsOf(read(rows, clues))).toEqual(skeleton(grid));
});

test('where only one reading makes a maze, it needs no custom and no outer wall', () => {
  const maze = read(redrawn(BORDERLESS, (cell) => +(cell === ' ')));
  expect([wallsOf(maze), maze.questions]).toEqual([skeleton(BORDERLESS), []]);
});

test('a table of other words is not read letter by letter', () => {
  expect(wallsOf(read(redrawn(GRID, (cell) => (cell === '#' ? 'xx' : '--'), ',')))).toEqual(skeleton(GRID));
});

test('a strange cell in a row of data is asked about by its name', () => {
  const rows = redrawn(GRID, (cell, y, x) => (y === 3 && x === 1 ? 99 : +(cell === '#')), ',');
  expect(read(rows).questions).toMatchObject([{ text: 'take 99 for the start?' }]);
});

const [BLACK, WHITE, BLUE] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [50, 80, 220, 255],
];
const COLOURS = { '#': [45, 45, 45, 255], ' ': WHITE, S: [0, 200, 0, 255], E: [230, 20, 20, 255] };
const tiles = (grid, side, colourAt) =>
  painted(grid[0].length * side, grid.length * side, (x, y) => {
    const [row, column] = [y, x].map((place) => Math.floor(place / side));
    return colourAt(grid[row][column], row, column, Math.min(x % side, y % side) < 1);
  });
const thin = PICTURE_STYLES['thin lines'](opened(GRID));
const RAINBOW = [BLUE, COLOURS.S, COLOURS.E, [240, 140, 20, 255], [150, 60, 190, 255]];
const recoloured = ({ width, height, data }, inkAt) =>
  painted(width, height, (x, y) => (data[4 * (Math.floor(y) * width + Math.floor(x))] === 0 ? inkAt(x, y) : WHITE));
const inWindow = (isChrome) =>
  painted(thin.width + 60, thin.height + 60, (x, y) => {
    const isInk =
      thin.data[4 * (Math.floor(y - 40) * thin.width + Math.floor(x - 30))] === 0 && x > 30 && x < thin.width + 30;
    return isInk || isChrome(x, y) ? BLACK : WHITE;
  });

test.each([
  ['ruled tiles', tiles(MAZE, 12, (cell, _y, _x, isLine) => (isLine ? BLACK : COLOURS[cell])), GRID],
  ['walls of two colours', tiles(MAZE, 6, (cell, y, x) => (cell === '#' && !isRim(y, x) ? BLUE : COLOURS[cell])), GRID],
  ['a frame', inWindow((x, y) => Math.min(x, y, thin.width + 60 - x, thin.height + 60 - y) < 2), opened(GRID)],
  ['a title bar', inWindow((_, y) => y < 20), opened(GRID)],
  ['lines of many colours', recoloured(thin, (x, y) => RAINBOW[((x >> 4) + (y >> 4)) % RAINBOW.length]), opened(GRID)],
])('a picture with %s keeps every wall', (_, picture, grid) => {
  expect(wallsOf(readPictureMaze(picture))).toEqual(skeleton(grid));
});

test("a maze's first rows are no title bar, though they are speckled as a JPEG's are", () => {
  const grid = [
    '############',
    '## # ## # ##',
    '## #    # ##',
    '#   ## #   #',
    ...Array(12).fill('# #   # ## #'),
    '############',
  ];
  const picture = painted(12 * 12, 12 * grid.length, (x, y) => {
    const isSpeck = x < 1 && Math.floor(y) % 2 === 1;
    return isSpeck ? [40, 40, 90, 255] : COLOURS[grid[Math.floor(y / 12)][Math.floor(x / 12)]];
  });
  expect(readPictureMaze(picture).rows[0]).toBeLessThan(12);
});

const TWO_MAZES = GRID.map((row) => ` ${row}  ${row.slice(0, 6)}#`);

test('a picture with a second maze beside it is asked about', () => {
  const picture = tiles(TWO_MAZES, 6, (cell) => COLOURS[cell]);
  expect(importMaze(readPictureMaze(picture)).questions).not.toEqual([]);
});

test("a row of floor along a picture's edge is kept", () => {
  const rows = ['######', '#    #', '# ## #', '#  # #', '      '];
  const picture = tiles(rows, 8, (cell) => COLOURS[cell]);
  expect(wallsOf(readPictureMaze(picture, { wall: 'dark' }))).toEqual(skeleton(rows));
});

test('dark ruled tiles with no outer wall are wall', () => {
  const picture = tiles(BORDERLESS, 12, (cell, _y, _x, isLine) => (isLine ? BLACK : COLOURS[cell]));
  expect(wallsOf(readPictureMaze(picture))).toEqual(skeleton(BORDERLESS));
  expect(wallsOf(readPictureMaze(picture, { wall: 'dark' }))).toEqual(skeleton(BORDERLESS));
});

test('a start of one pixel in a large picture is not taken for wall', () => {
  const grid = marked(dug(50, 50, (bound) => random.below(bound), 0));
  const { board } = readPictureMaze(tiles(grid, 1, (cell) => COLOURS[cell]));
  expect(board.toLines().join('').replace(/[#b]/g, '')).toBe('o+');
});

test('the gaps between the letters of a screenshot are no passages', () => {
  const isInk = (x, y) => x % 10 > 1 && x % 10 < 9 && y % 16 > 2 && y % 16 < 14 && (x % 3 < 1 || y % 4 < 1);
  const picture = painted(10 * WIDTH, 16 * HEIGHT, (x, y) =>
    GRID[Math.floor(y / 16)][Math.floor(x / 10)] === '#' && isInk(x, y) ? BLACK : WHITE,
  );
  expect(wallsOf(readPictureMaze(picture))).toEqual(skeleton(GRID));
});

test('every colour is accounted for, and can be given another meaning', () => {
  const picture = PICTURE_STYLES.blocks(withCell(withCell(MAZE, 3, 1, '.'), 9, 15, '.'));
  const { drawing } = readPictureMaze(picture);
  const told = marksIn(drawing).map(({ name, meaning }) => `${name.split(' ')[0]} ${meaning}`);
  expect(told).toEqual(['black wall', 'white floor', 'green start', 'red food', 'blue left out']);
  const fed = readPictureMaze(
    picture,
    cluesFor(drawing, ({ meaning }) => (meaning === 'left out' ? 'food' : meaning), {}),
  );
  expect([wallsOf(fed), fed.board.toLines().join('').match(/[+o]/g).join('')]).toEqual([skeleton(GRID), 'o+++']);
  expect(marksIn(readPictureMaze(picture, cluesFor(drawing, swapped, {})).drawing)[0].name).toBe('white ffffff');
});
