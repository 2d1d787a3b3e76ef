import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkMap, parseMap } from '../../../src/mazer/map/check';
import { readMapText } from '../../../src/mazer/map/map-text';
import { formatMap, startOf } from '../../../src/mazer/rules/map';
import { mapText } from '../../support/maps.js';

const CLEAN = readFileSync(new URL('../../../maps/map.txt', import.meta.url), 'utf8');
const eachRow = (change) => CLEAN.trimEnd().split('\n').map(change).join('\n');
const placesIn = (text) => checkMap(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);

test('the default map starts on line 13, column 30', () => {
  const board = parseMap(CLEAN, 'map.txt');
  expect([board.rowOf(startOf(board)) + 1, board.columnOf(startOf(board)) + 1]).toEqual([13, 30]);
});

describe('reads the same as a clean file', () => {
  test.each([
    ['no final newline', CLEAN.trimEnd()],
    ['trailing spaces', eachRow((row) => `${row}  \t`)],
    ['empty lines', `\n \n${eachRow((row) => `${row}\n`)}\n\n`],
    ['indented', eachRow((row) => `    ${row}`)],
    ['indented by a tab', eachRow((row) => `\t${row}`)],
    ['indented, but for the first row', eachRow((row) => `    ${row}`).trim()],
    ['the same under a title, with spaces for b', `Mine\n${eachRow((row) => `\t${row.replaceAll('b', ' ')}`).trim()}`],
    ['a title with digits and a v', `Level 12, v2 -> 3\n${CLEAN}`],
    ['a title of nothing but tiles', `v1\n1 1\n>>> 2 <<<\n${CLEAN}`],
    ['a full-width rule of arrows', `${'v'.repeat(80)}\n${CLEAN}`],
    ['a ruler', `${'123456789 '.repeat(8)}\n${CLEAN}`],
    ['capitals', CLEAN.toUpperCase()],
    ['spaces for b', CLEAN.replaceAll('b', ' ')],
    ['spaces for b, indented', eachRow((row) => `  ${row.replaceAll('b', ' ')}`)],
    ['spaces for b, with trailing spaces', eachRow((row) => `${row.replaceAll('b', ' ')}  `)],
    ['spaces for b, under a title', `My maze\n\n${CLEAN.replaceAll('b', ' ')}`],
    ['a title', `Level one: a bob + a boo\n\n${CLEAN}`],
    ['a title of map characters', `# Bob\n${CLEAN}`],
    ['a banner', `${'#'.repeat(30)} The big maze, by me ${'#'.repeat(29)}\n${CLEAN}`],
  ])('%s', (_, text) => {
    expect(formatMap(parseMap(text, 'map.txt'))).toBe(CLEAN);
  });
});

describe('refuses, naming the place and the cause', () => {
  test.each([
    ['an empty file', ' \n', /^1:1 the file is empty/],
    ['prose', 'Dear diary,\nnothing happened.\n', /^1:1 this is not a map/],
    ['23 rows', CLEAN.slice(81), /^23:1 the map has 23 rows, not 24; add 1/],
    ['25 rows', CLEAN + CLEAN.slice(0, 81), /^25:1 the map has 25 rows/],
    ['a short row', CLEAN.slice(1), /^1:80 this row has 79 columns/],
    [
      'a short row with spaces after it',
      eachRow((row, index) => `${row.slice(+(index === 3))}   `),
      /^4:80 this row has 79/,
    ],
    ['a long row', `#${CLEAN}`, /^1:81 this row has 81 columns, not 80; remove 1/],
    ['another character', mapText('ob+x'), /^3:5 "x" is not a map character/],
    ['a look-alike', mapText('ob+\u043e'), /^3:5 "\u043e" \(U\+043E\)/],
    ['no start', mapText('bb+'), /no start/],
    ['two starts', mapText('o+o'), /^3:4 another start/],
    ['no food', mapText('obb'), /no food/],
    ['food walled off', mapText('o+#+'), /^3:5 this food is walled off/],
    ['food reached only on the diagonal', mapText('o+#', '##+'), /^4:4 this food is walled off/],
    ['a warp without its twin', mapText('o+7'), /^3:4 warp 7 has no twin/],
    ['a third warp', mapText('o+1111'), /^3:6 warp 1 stands 4 times/],
    ['a 0', mapText('o+0'), /^3:4 "0" is not a map character; use .*1 to 9 \(warps\)/],
    [
      'food behind a gate that faces out',
      mapText('o+<+'),
      /^3:5 every way to this food meets a gate from the wrong side/,
    ],
    ['food that a warp always carries the head past', mapText('o+1+#1'), /^3:5 this food is walled off/],
    ['two ways of no return', mapText('+<o>+'), /^3:6 no order of eating reaches all the food.* row 3, column 2;/],
    [
      'a fault in an indented row',
      eachRow((row) => `  ${row}`)
        .trim()
        .replace('o', 'o?')
        .replace('?b', '?'),
      /^13:33 "\?"/,
    ],
  ])('%s', (_, text, expected) => {
    expect(placesIn(text)).toEqual([expect.stringMatching(expected)]);
  });

  test('dots for blanks, as a map with the wrong character', () => {
    expect(placesIn(CLEAN.replaceAll('b', '.'))[0]).toMatch(/^3:1 "\." is not a map character/);
  });

  test('every problem at once, counted in the file as it is', () => {
    const text = `Title\n\n${mapText('o?b#+', 'bob').replace(/^/gm, '  ')}`;
    expect(placesIn(text).map((place) => place.split(' ')[0])).toEqual(['5:5', '5:8', '6:5']);
    expect(() => parseMap(text, 'a.txt')).toThrow(/^a\.txt:5:5: .*and 2 more problems/);
  });
});

test.each([
  ['a shell script', `#!/bin/sh\n${'#'.repeat(60)}\necho hello there, world\nexit 0\n`],
  ['a comment banner', `${'#'.repeat(80)}\n# settings\n${'#'.repeat(80)}\n`],
  ['a table of digits', `${'1234 5678 '.repeat(8)}\n`.repeat(24)],
  ['a few letters', 'bob\n'],
  ['a score table', '1200 Bob\n990  Bo\n'],
])('%s does not resemble a map', (_, text) => {
  expect(readMapText(text).resemblesMap).toBe(false);
});

describe('warps and gates are read', () => {
  const TILED = mapText('o1#1>+b', '######v', '9<^b9bb');

  test.each([
    ['as they are', TILED],
    ['in capitals, under a title', `Level 9 v1\n${TILED.toUpperCase()}`],
  ])('%s', (_, text) => {
    expect(formatMap(parseMap(text, 'map'))).toBe(TILED);
  });

  test('on a map that is nearly all gates, with or without a title', () => {
    const text = `o${'>v^<>v^<v'.repeat(214).slice(0, 1919)}`.replace('>', '+').replace(/.{80}/g, '$&\n');
    for (const title of ['', 'Gates\n']) expect(formatMap(parseMap(title + text, 'map'))).toBe(text);
  });
});

test('a lone warp is named before the food that it leaves out of reach', () => {
  expect(() => parseMap(mapText('+#o1'), 'a.txt')).toThrow(/^a\.txt:3:5: warp 1 has no twin/);
});

test('spaces that begin every row but the first are blanks, not an indent', () => {
  const rows = ['#'.repeat(80), `  o+${'#'.repeat(76)}`, ...Array(22).fill(`  ${'#'.repeat(78)}`)];
  const texts = [rows.join('\n'), rows.join('  \n'), rows.join('  \n').replace('  \n', '\n')];
  for (const text of texts) expect(parseMap(text, 'map').toLines()[1]).toMatch(/^bbo\+#/);
});

test('a reading is lossy when saving the board would drop a title or a mistake', () => {
  const texts = [CLEAN, CLEAN.toUpperCase(), `Mine\n${CLEAN}`, CLEAN.replace('b', '?')];
  expect(texts.map((text) => readMapText(text).lossy)).toEqual([false, false, true, true]);
});
