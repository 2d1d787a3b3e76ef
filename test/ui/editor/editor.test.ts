import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMap } from '../../../src/mazer/map/check';
import { editorOn, openEditor } from '../../../src/ui/editor/open-editor';
import { TestApp } from '../../support/app';
import { mapText, SHORT_MAP } from '../../support/maps.js';

/** The cursor starts just left of the start. */
function editing(text = SHORT_MAP, options = { files: { 'm.txt': text } }) {
  const game = new TestApp(options);
  openEditor(
    game.app,
    game.app.files,
    editorOn(game.app, game.app.files, { path: join(game.folder, 'm.txt'), isShipped: false }),
  );
  return game.press('home');
}

const toRight = (count) => Array(count).fill('right');

test('paints by keyboard, undoes, redoes, and saves the plain format', async () => {
  const game = editing().press(...toRight(6), '+', 'right', '#', 'u', 'u', 'y');
  expect(game.lines[2]).toMatch(/^#O {2}\+ \+ #/);
  await game.press('s').saved();
  expect([game.read('m.txt'), game.words]).toEqual([mapText('obb+b+b'), expect.stringMatching(/Saved as .*m\.txt/)]);
  expect(readdirSync(game.folder)).toEqual(['m.txt', 'opened']);
});

test('draws shapes by keyboard and by mouse', async () => {
  const game = editing().press('2', 'x', 'right', 'down', 'space', 'down', ...toRight(2), 'space');
  game.mouse('press', game.lines[22].indexOf('food'), 22).mouse('press', game.lines[22].indexOf('Line'), 22);
  game.mouse('press', 1, 4).mouse('drag', 7, 9).mouse('drag', 3, 4).mouse('release', 3, 4);
  game.mouse('press', 2, 4, true).mouse('release', 2, 4, true);
  await game.press('s').saved();
  expect(game.read('m.txt')).toBe(mapText('obb+bbb', 'bbb', '+b+'));
});

test('reaches all 24 rows in a 24-row window', () => {
  const game = editing().press('pagedown', 'right', 'b');
  expect([game.lines[21].slice(0, 3), game.lines[23].slice(1, 5)]).toEqual(['# #', '24:2']);
  expect(game.mouse('press', 5, 21).mouse('release', 5, 21).lines[21]).toMatch(/^# ### #/);
});

test('shows par as you draw, and marks food that is out of reach', () => {
  const game = editing();
  expect(game.lines[23]).toContain('par 0:00.6');
  expect(game.press(...toRight(6), '+').lines[23]).toContain('par 0:01.0');
  game.press('left', '#');
  expect([game.lines[2].slice(0, 8), game.lines[23]]).toEqual([
    '#O  +#! ',
    expect.stringContaining('this food is walled off'),
  ]);
});

test('test-plays and comes back, leaving no score and no stray paint', () => {
  const game = editing().press('t', 'd').ticks(3).wait(3000);
  expect(game.lines[23]).toContain('Map cleared');
  expect(game.wait(1000).press('t', 'escape', 'escape', 'escape').text).toContain('Choose a map');
  expect(readdirSync(game.folder)).toEqual(['m.txt']);
});

test('asks before dropping changes, whether by Esc or by Q, even from a test', async () => {
  const game = editing().press('+');
  expect(game.press('escape').text).toContain('Unsaved changes');
  expect(game.press('c').ticks(0).press('t', 'q').text).toContain('Unsaved changes');
  expect(game.exits).toEqual([]);
  await game.press('s').saved();
  expect([game.exits, game.read('m.txt').split('\n')[2].slice(0, 2)]).toEqual([['quit'], '+o']);
});

test('Q asks from any dialog, and dropping leaves neither a change nor a draft', () => {
  const game = editing().press('+').wait(2000).press('n', 'q');
  expect(game.text).toContain('Unsaved changes');
  expect([game.press('q', 'd').exits, game.read('m.txt')]).toEqual([['quit'], SHORT_MAP]);
  expect(readdirSync(join(game.folder, 'drafts'))).toEqual([]);
});

test('opens a map with mistakes, and keeps the old file when it saves', async () => {
  const broken = mapText('ob?+').slice(0, -90);
  const game = editing(broken);
  expect(game.text).toMatch(/3 mistakes[\s\S]*3:4 +"\?" is not a map character/);
  await game.press('enter', 's').saved();
  expect([parseMap(game.read('m.txt'), '').height, game.read('m.txt.bak')]).toEqual([24, broken]);
});

test('never overwrites a file that is not a map, even one that appears later', async () => {
  expect(() => editing('Dear diary')).toThrow(/not a map/);
  const game = editing();
  writeFileSync(join(game.folder, 'm.txt'), 'Dear diary');
  await game.press('+', 's').saved();
  expect(game.text).toContain('Not saved: this is not a map');
  await game.press('a').type(join(game.folder, 'm.txt')).press('enter').saved();
  expect([game.text.includes('is not a map'), game.read('m.txt')]).toEqual([true, 'Dear diary']);
});

test('asks before replacing a map that changed on disk', async () => {
  const game = editing();
  writeFileSync(join(game.folder, 'm.txt'), mapText('o+'));
  await game.press('+', 's').saved();
  expect([game.text.includes('Replace this map?'), game.read('m.txt')]).toEqual([true, mapText('o+')]);
});

test.each([
  ['empty', ['e', '+'], 1],
  ['generated', ['g', 'enter'], 12],
  ['copied', ['c', 'enter'], 4],
])('a map that starts %s and is saved by name shows up in the menu', async (_, keys, food) => {
  const game = await new TestApp()
    .press('e', ...keys, 's')
    .type('Quay 1')
    .press('enter')
    .saved();
  expect(game.press('escape', 'c', 'end').text).toMatch(new RegExp(`► Quay 1 \\(yours\\) +${food} `));
});

test.each([
  ['Ctrl-C', (game) => game.press('ctrl-c')],
  ['a second, should the process be killed', (game) => game.wait(1000)],
])('unsaved work is kept after %s, and offered next time', async (_, leave) => {
  const { folder } = leave(editing().press('+'));
  expect(editing(SHORT_MAP, { folder }).text).toContain('Recover it');
  const game = new TestApp({ folder });
  expect(game.text).toContain('Press E to get it back');
  await game.press('e', '1', 's').saved();
  expect([game.read('m.txt').split('\n')[2].slice(0, 2), readdirSync(join(folder, 'drafts'))]).toEqual(['+o', []]);
});

test.each([
  [80, 24],
  [120, 35],
  [200, 50],
])("G shows par's route, and hides it again, at %i by %i", (width, height) => {
  const game = editing(undefined, { files: { 'm.txt': SHORT_MAP }, width, height });
  const shown = () => /O[ ·]+→ ?\+/.test(game.text);
  expect([shown(), game.press('g') && shown(), game.press('g') && shown()]).toEqual([false, true, false]);
});
