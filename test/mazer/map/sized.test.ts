import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { boardProblems, checkMap, parseMap } from '../../../src/mazer/map/check';
import { generateMap, MAP_STYLES } from '../../../src/mazer/map/generate/generate';
import { describeProblems } from '../../../src/mazer/map/verdict';
import { findPar } from '../../../src/mazer/par/par';
import { checkReplay, turnsOf } from '../../../src/mazer/race/replay';
import { formatReplay, parseReplay } from '../../../src/mazer/race/replay-text';
import { FOOD, formatMap, START } from '../../../src/mazer/rules/map';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { courseKey } from '../../../src/store/results/keys';

const MAP = generateMap({ seed: '1', style: 'rooms', size: { height: 40, width: 150 } });
const TEXT = formatMap(MAP);
const ROWS = MAP.toLines().join('\n');
const STANDARD = formatMap(generateMap({ seed: '1', style: 'rooms' }));
const problemsOf = (text) => checkMap(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);

describe('a size line', () => {
  test('is written only where the size is not the standard one', () => {
    expect([TEXT.split('\n')[0], STANDARD[0]]).toEqual(['size 40x150', '#']);
  });

  test.each([
    ['as written', TEXT],
    ['in capitals', TEXT.toUpperCase()],
    ['with a colon and spaces', `\n  Size: 40 x 150 \n\n${ROWS}`],
    ['with a times sign', `size 40×150\n${ROWS}`],
    ['under a title', `My big one\n${TEXT}`],
    ['over a title', `size 40x150\nMy huge one\n${ROWS}`],
    ['indented', TEXT.replace(/^/gm, '\t')],
    ['with spaces for blanks', TEXT.replaceAll('b', ' ')],
  ])('reads the same %s', (_, text) => {
    expect(formatMap(parseMap(text, 'big.txt'))).toBe(TEXT);
  });

  test('may give a small size', () => {
    expect(parseMap('size 1x4\no>b+', 'tiny.txt').toLines()).toEqual(['o>b+']);
  });

  test.each(['size 24x80', 'size 80x24', 'Size 3', 'Mine\nsize 10x10'])(
    '"%s" over a standard map changes nothing',
    (title) => {
      expect(formatMap(parseMap(`${title}\n${STANDARD}`, 'old.txt'))).toBe(STANDARD);
    },
  );

  test.each([
    [`size 39x150\n${ROWS}`, '41:1 the map has 40 rows, not 39; remove 1'],
    [`size 150x40\n${ROWS}`, '1:1 the map has 40 rows of 150, not 150 of 40; make this line "size 40x150"'],
    [`size 60x160\n${STANDARD}`, '1:1 the map has 24 rows of 80, not 60 of 160; make this line "size 24x80"'],
    [`${TEXT.trimEnd()}#`, '41:151 this row has 151 columns, not 150; remove 1'],
    [`size 201x400\n${ROWS}`, '1:1 201×400 is too large; a map has at most 200 rows of 400'],
    [`size 9999999x9999999\n${ROWS}`, '1:1 9999999×9999999 is too large; a map has at most 200 rows of 400'],
    [`size 0x5\n${ROWS}`, '1:1 0×5 is too small; a map needs room for a start and a food'],
    [`size 40\n${ROWS}`, '1:1 this is not a size; give the rows and then the columns, as in "size 60x160"'],
    ['size 40x150\n', '1:1 there is no map under this line; add 40 rows'],
    [
      `size 2x300\no${'+'.repeat(299)}\n${'+'.repeat(300)}`,
      '3:202 the map has 599 food, and one of its size can have 500; remove 99',
    ],
  ])('has one problem named: %#', (text, problem) => {
    expect(problemsOf(text)).toEqual([problem]);
  });

  test('a problem far along a row has its caret', () => {
    const text = `size 1x300\no+${'b'.repeat(250)}?${'b'.repeat(47)}`;
    const [, row, carets] = describeProblems('wide.txt', text, checkMap(text).problems);
    expect(row[carets.indexOf('^')]).toBe('?');
  });
});

test('the same cells in another shape are another course', () => {
  const keyOf = (rows) =>
    courseKey({ name: 'a', board: Board.fromLines(rows), difficulty: 'normal', rules: STANDARD_RULES.normal });
  expect(keyOf(['ob', 'b+'])).not.toBe(keyOf(['obb+']));
});

describe('a generated map', () => {
  const sizes = [
    [16, 30],
    [17, 400],
    [200, 31],
    [60, 160],
  ];
  test.each(MAP_STYLES.flatMap((style) => sizes.map((size) => [style, ...size])))(
    'of %s at %i×%i is playable, with food as thick as ever',
    (style, height, width) => {
      const map = generateMap({ seed: 'a', style, size: { height, width } });
      expect([map.height, map.width, map.positionsOf(START).length, boardProblems(map)]).toEqual([
        height,
        width,
        1,
        [],
      ]);
      expect(map.positionsOf(FOOD)).toHaveLength(Math.round((height * width) / 160));
    },
  );

  test.each([
    [10, 80, 5, 'too small to generate; the least is 16×30'],
    [16, 30, 400, 'no room for 400 food'],
    [100, 400, 6, 'the score would not last'],
  ])('of %i×%i with %i food is refused', (height, width, food, message) => {
    expect(() => generateMap({ seed: 'a', style: 'corridors', size: { height, width }, food })).toThrow(message);
  });
});

describe('its replay', () => {
  const rules = STANDARD_RULES.normal;
  const replayOf = (board) => {
    const { route, ticks, score } = findPar(board, rules);
    return formatReplay({ name: 'big', board, difficulty: 'normal', rules, turns: turnsOf(route), ticks, score });
  };
  const text = replayOf(MAP);

  test('has version 2 and the size, and plays again', () => {
    expect(JSON.parse(text)).toMatchObject({ version: 2, size: '40x150', map: MAP.toLines() });
    const replay = parseReplay(text, 'big.json');
    expect([formatReplay(replay), checkReplay(replay)]).toEqual([text, { isCleared: true }]);
  });

  test.each([
    [{ version: 1 }, '"map" has a fault'],
    [{ version: 1, map: TEXT.trimEnd().split('\n') }, '"map" must be 24 rows of 80'],
    [{ size: undefined }, '"size" must be text such as "60x160"'],
    [{ size: '40x151' }, '"map" must be 40 rows of 151'],
    [{ size: '4000x150' }, 'too large'],
    [{ version: 4 }, 'from a newer Mazer'],
  ])('is refused when changed: %#', (change, message) => {
    expect(() => parseReplay(JSON.stringify({ ...JSON.parse(text), ...change }), 'big.json')).toThrow(message);
  });
});
