import { expect, test } from 'vitest';
import { attempt } from '../../../../src/core/input-error';
import { importMaze } from '../../../../src/mazer/map/import/import-maze';
import { readPictureMaze } from '../../../../src/mazer/map/import/picture/read-picture';
import { NotAMaze } from '../../../../src/mazer/map/import/source-maze';
import { readTextMaze } from '../../../../src/mazer/map/import/text/read-text';
import { PICTURE_STYLES, painted } from './picture-styles.js';

const text = (...lines) => lines.join('\n');
const rowsOf = ({ board }) => board.toLines().map((row) => row.replaceAll('b', ' '));

const SOKOBAN = text(
  'Title: Crates',
  '',
  '; 1',
  '  ####',
  '###  #',
  '#@$ .#',
  '######',
  '',
  '; 2',
  '#######',
  '#+$-*-#',
  '#--$-.#',
  '#######',
  'Author: us',
);

test.each([
  [
    'an nSnake level',
    text('name = Yard', 'comment = no fence # at all', '', 'start', '         ', '  ###  @ ', '', '  #      ', 'end'),
    ['         ', '  ###  o ', '         ', '  #      '],
  ],
  ['a Pac-Man layout', text('%%%%%%%', '%G.o.P%', '%.%%% %', '%%%%%%%'), ['#######', '# +++o#', '#+### #', '#######']],
  [
    'a pacman4console level',
    text('1 1 1 1 1 1', '1 2 2 3 2 1', '0 9 1 4 2 0', '1 2 1 5 1 1', '1 1 1 1 1 1', '3'),
    ['######', '#++++#', ' o# + ', '#+# ##', '######'],
  ],
  ['a Sokoban puzzle', SOKOBAN, ['  ####', '###  #', '#o  +#', '######']],
  [
    'a Moving AI map',
    text('type octile', 'height 3', 'width 6', 'map', '..T@.G', '.SW@..', '......'),
    ['  ##  ', '  ##  ', '      '],
  ],
  [
    'a Mazer map of another size',
    text('#######', '#obb#+#', '#b#bbb', '#######'),
    ['#######', '#o  #+#', '# #   #', '#######'],
  ],
  [
    'a maze with # walls',
    text(
      '         ########',
      'START ->    #   #',
      '         # ## # #',
      '         #    #   <- END',
      '         ########',
    ),
    ['########', 'o  #   #', '# ## # #', '#    # +', '########'],
  ],
  [
    'a maze with +--+ walls',
    text('In', '  |', '  v', '+   +---+', '|       |', '+---+   +', '| g     |', '+---+---+'),
    ['#   #####', '#       #', '#####   #', '# +     #', '#########'],
  ],
  [
    'a matrix with 1 for wall',
    text('0 1 0 0 0 0', '0 1 0 1 1 0', '0 0 0 1 0 0', '1 1 0 1 0 1', '0 0 0 1 0 0'),
    [' #    ', ' # ## ', '   #  ', '## # #', '   #  '],
  ],
  ['a so_long level', text('1111111', '1P0C0C1', '10111E1', '1111111'), ['#######', '#o + +#', '# ###+#', '#######']],
])('reads %s', (kind, drawing, rows) => {
  const maze = readTextMaze(drawing);
  expect([maze.kind, rowsOf(maze), maze.questions]).toEqual([kind, rows, []]);
});

test("finds a pack's levels by number", () => {
  const second = readTextMaze(SOKOBAN, { level: 2 });
  expect([second.levels, rowsOf(second)]).toEqual([2, ['#######', '#o  + #', '#    +#', '#######']]);
  expect(() => readTextMaze(SOKOBAN, { level: 3 })).toThrow('there is no level 3; this file has 2 levels');
});

test.each([
  [{ wall: '%' }, 'has no "%"; check --wall'],
  [{ start: 'Z' }, 'no "Z" stands on this maze\'s floor; check --start'],
  [{ goal: '9,9' }, '9,9 is outside this drawing'],
  [{ start: '1,1' }, '1,1 is in a wall'],
])('refuses the clue %j', (clues, message) => {
  expect(() => readTextMaze(text('#######', '#S # E#', '#     #', '#######'), clues)).toThrow(message);
});

test.each([
  ['nothing', ''],
  ['a letter', text('Dear diary,', 'today I got lost', 'in a maze of hedges.', 'Never again.')],
  ['a solid block', text('######', '######', '######', '######')],
])('%s is no maze', (_, drawing) => {
  expect(() => readTextMaze(drawing)).toThrow(NotAMaze);
});

test.each([
  [
    'a table',
    text('+----+------+', '| id | name |', '+----+------+', '|  1 | Ann  |', '|  2 | Bob  |', '+----+------+'),
  ],
  ['a spreadsheet', text('3,14,15,92', '65,35,89,79', '32,38,46,26', '43,38,32,79')],
  ['a numbered list of places', text(...Array.from({ length: 12 }, (_, at) => `${at} ${at % 3} ${1 + (at % 2)}`))],
  ['a program', text('      }', '    }', '  }', '}', '  }', '    }', '      }')],
  ["Mario's level", text('x c m x g', 'k x b c x', 'x x H m c', 'g w x x k', 'c x m g x')],
  ['a banner', text(' _   _ _ ', '| | | (_)', '| |_| |/\\', '|  _  |\\/', '|_| |_|_/')],
])('%s is never imported in silence', (_, drawing) => {
  const outcome = attempt(() => importMaze(readTextMaze(drawing)));
  expect(outcome instanceof NotAMaze || outcome.questions.length > 0).toBe(true);
});

test.each([
  ['a blank page', () => [255, 255, 255, 255]],
  ['a photograph', (x, y) => [x * 4, y * 4, (x * y) % 256, 255]],
  ['polka dots', (x, y) => (x % 10 < 3 && y % 10 < 3 ? [0, 0, 0, 255] : [255, 255, 255, 255])],
  ['a wave', (x, y) => (Math.abs(y - 30 - 10 * Math.sin(x / 8)) < 2 ? [0, 0, 0, 255] : [255, 255, 255, 255])],
])('a picture of %s is never imported in silence', (_, colourAt) => {
  const outcome = attempt(() => importMaze(readPictureMaze(painted(60, 60, colourAt))));
  expect(outcome instanceof NotAMaze || outcome.questions.length > 0).toBe(true);
});

test("a picture's walls, start and goal can be given", () => {
  const picture = PICTURE_STYLES.blocks(['#####', '#   #', '### #', '#   #', '#####']);
  expect(rowsOf(readPictureMaze(picture, { start: '8,8', goal: '18,8' }))).toEqual([
    '#####',
    '#o  #',
    '### #',
    '#+  #',
    '#####',
  ]);
  expect(rowsOf(readPictureMaze(picture, { wall: 'light' }))).toEqual(['###', '  #', '###']);
  expect(() => readPictureMaze(picture, { start: '1,1' })).toThrow('1,1 is in a wall');
  expect(() => readPictureMaze(picture, { wall: '#' })).toThrow('--wall is dark, light or a colour');
});
