import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkMap } from '../../../../src/mazer/map/check';
import { readMapText } from '../../../../src/mazer/map/map-text';
import { findHome } from '../../../../src/store/home';
import { listOpened } from '../../../../src/store/opened';
import { TestApp } from '../../../support/app';
import { mapText, SHORT_MAP } from '../../../support/maps.js';

const opening = (game, name) => game.press('f').type(join(game.folder, name)).press('enter');
const lastRowOf = ({ folder }, options = {}) => new TestApp({ folder, ...options }).press('c', 'end');

async function cleared(game) {
  await game.press('right').wait(3000).saved();
  return game.type('Ada Byron').press('enter').saved();
}

test('a file that was opened is in the picker, with its medal, for as long as it exists', async () => {
  const game = await cleared(opening(new TestApp({ files: { 'yard.txt': SHORT_MAP } }), 'yard.txt'));
  expect(lastRowOf(game).text).toMatch(/yard \(opened\) .* platinum[\s\S]*yard\.txt/);
  expect(lastRowOf(game, { isConfined: true }).text).not.toContain('yard');
  rmSync(join(game.folder, 'yard.txt'));
  expect(lastRowOf(game).text).not.toContain('yard');
  writeFileSync(join(game.folder, 'yard.txt'), SHORT_MAP);
  expect(lastRowOf(game).press('enter').text).toContain('Food: 0/1');
  expect([lastRowOf(game).press('delete').text.includes('yard'), game.read('yard.txt')]).toEqual([false, SHORT_MAP]);
});

test('an imported maze is listed as the map that was accepted, until its file changes', async () => {
  const game = opening(new TestApp({ files: { 'hedge.maze': '#######\n#Q # K#\n#     #\n#######\n' } }), 'hedge.maze');
  await game.app.top.ready;
  await game.press('enter', 'enter').saved();
  expect(lastRowOf(game).press('enter').text).toContain('Food: 0/1');
  utimesSync(join(game.folder, 'hedge.maze'), 1, 1);
  expect(lastRowOf(game).text).toMatch(/hedge.maze \(opened\) +import/);
});

test('the stored list of opened files still opens', () => {
  expect(listOpened(findHome({}, 'test/golden/1.3'))).toMatchObject([{ path: 'test/golden/caves.txt' }]);
});

const BROKEN = mapText('0bb+b?b', 'bbbbbbb##+', 'bb1bbbb').replace('#bbbbbbb#', '#bbbbbbbbb#');

test('a map with mistakes opens in the editor, which lists them all and goes to each', () => {
  const game = opening(new TestApp({ files: { 'slip.txt': BROKEN } }), 'slip.txt');
  expect(checkMap(BROKEN).problems).toHaveLength(5);
  expect(game.text).toMatch(
    /has 5 mistakes.*\n.*3:2 +"0".*\n.*3:7 +"\?".*\n.*4:80 +this row.*\n.*5:4 +warp 1.*\n.*no start/,
  );
  expect(game.text).toContain('Use the letter o for the start');
  expect(game.press('down', 'down', 'down', 'enter', 'x', 'p').lines[23]).toMatch(/^ 5:4 /);
  expect(game.press('delete', 'tab').text).toMatch(/1 of 4: "0" is not/);
  expect(game.press('o', '!').text).toMatch(/has 3 mistakes[\s\S]*walled off/);
});

test('Enter on a map with mistakes in the picker leads to the same list', async () => {
  const game = await opening(new TestApp({ files: { 'slip.txt': BROKEN } }), 'slip.txt').saved();
  expect(lastRowOf(game).press('enter').text).toContain('This map has 5 mistakes');
});

test.each([
  ['a long row', (rows) => rows.with(5, `#${'b'.repeat(81)}#`)],
  ['a short row', (rows) => rows.with(5, `#${'b'.repeat(70)}#`)],
  ['a short outer wall', (rows) => rows.with(0, '#'.repeat(77))],
  ['a row too many', (rows) => rows.toSpliced(5, 0, rows[5])],
])('%s leaves no hole in the border', (_, slip) => {
  const rows = Array.from({ length: 24 }, (_, y) => (y % 23 === 0 ? '#'.repeat(80) : `#${'b'.repeat(78)}#`));
  expect(readMapText(slip(rows).join('\n')).board.toLines()).toEqual(rows);
});

test('a run is saved as a challenge, which a friend opens as a race', async () => {
  const game = await cleared(opening(new TestApp({ files: { 'Yard One.txt': SHORT_MAP } }), 'Yard One.txt'));
  expect(game.press('s').text).toContain('yard-one-ada.json');
  expect(game.type(join(game.folder, 'Yard One.txt')).press('enter').text).toContain('Something else has that name');
  await game.press('escape', 's').type(join(game.folder, 'dare.json')).press('enter').saved();
  expect([game.text.includes('Challenge saved'), game.read('Yard One.txt')]).toEqual([true, SHORT_MAP]);

  const friend = await opening(new TestApp({ files: { 'dare.json': game.read('dare.json') } }), 'dare.json').saved();
  expect(friend.text).toMatch(/Ada[\s\S]*Food: 0\/1|Food: 0\/1[\s\S]*Ada/);
  expect(lastRowOf(friend).text).toContain('A challenge from Ada Byron');
});

test('a challenge that was tampered with is refused as a replay, and not as a map', () => {
  const files = {
    'dare.json': JSON.stringify({ format: 'mazer-replay', version: 1, map: SHORT_MAP.split('\n') }, null, 2),
  };
  const game = opening(new TestApp({ files }), 'dare.json');
  expect(game.words).toMatch(/Open a map[\s\S]*dare.json:1: "difficulty" is missing; it must be easy/);
});

test('a guest is offered no challenge', async () => {
  const game = await cleared(new TestApp({ isConfined: true }).play(SHORT_MAP));
  expect([game.press('s').text.includes('hallenge'), readdirSync(game.folder).includes('opened')]).toEqual([
    false,
    false,
  ]);
});
