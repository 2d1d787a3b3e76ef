import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CAMPAIGN, CHAPTERS } from '../../../../src/mazer/campaign/chapters';
import { openMap } from '../../../../src/store/library';
import { TestApp } from '../../../support/app';
import { scratch } from '../../../support/cli';
import { mapText, SHORT_MAP } from '../../../support/maps.js';
import { steerPar, withOwnMaps } from './support';

const selectedIn = (game) => game.lines.find((line) => line.startsWith('►'));

test("lists the player's maps with food, par, best and medal", async () => {
  const game = withOwnMaps({ 'short.txt': SHORT_MAP }, { flags: { player: 'Ann' } }).press('c', 'end', 'enter');
  await steerPar(game, openMap('short', game.app.home));
  expect(game.press('escape').text).toMatch(/► short \(yours\) +1 +0:00.6 +0:00.6 +◆ platinum/);
  expect(game.press('x').text).toMatch(/difficulty: hard[\s\S]*► short \(yours\) +1 +0:00.6 +-/);
});

test("shows a broken map's problem in place", () => {
  const game = withOwnMaps({ 'bad.txt': mapText('ob#+') }).press('c', 'end');
  expect(game.text).toMatch(/Choose a map[\s\S]*bad:3:5: this food is walled off/);
});

test('reports a maps folder that cannot be read', () => {
  const game = new TestApp({ files: { maps: 'a file in its place' } }).press('c');
  expect(game.text).toMatch(/orchard[\s\S]*Your maps are not shown\. .*cannot read/s);
});

test('moves and plays while the solver has not answered', () => {
  const game = new TestApp({ solver: () => undefined }).press('c', 'down');
  expect(selectedIn(game)).toMatch(new RegExp(`${CAMPAIGN[1].name} +\\d+ +…`));
  expect(game.press('enter').text).toContain('Food: 0/');
});

test("reads the player's maps only as they come into view", () => {
  const names = Array.from({ length: 60 }, (_, index) => `own${index + 10}.txt`);
  const game = withOwnMaps(Object.fromEntries(names.map((name) => [name, SHORT_MAP]))).press('c');
  writeFileSync(join(game.folder, 'maps', 'own69.txt'), mapText('o+++'));
  expect(selectedIn(game.press('end'))).toMatch(/own69 \(yours\) +3 /);
});

test('fills in over several frames when the disk is slow, the selected map first', () => {
  const game = withOwnMaps({ 'a.txt': SHORT_MAP, 'b.txt': SHORT_MAP }).press('c');
  const now = game.clock.now.bind(game.clock);
  let delay = 0;
  game.clock.now = () => {
    delay += 20;
    return now() + delay;
  };
  expect(game.press('end').text).toMatch(/a \(yours\)\D*\n► b \(yours\) +1 /);
  game.clock.now = now;
  expect(game.wait(1000).text).toMatch(/a \(yours\) +1 /);
});

test('finds a map by part of its name, without its accents', () => {
  const game = withOwnMaps({ 'qcafe\u0301.txt': SHORT_MAP }).press('c', '/').type('QCAFE');
  expect(game.text).toMatch(/1 of \d+[\s\S]*► qcafé/);
  expect(game.type('zz').press('down', 'enter').text).toContain('No map has that in its name');
  expect(game.press('backspace', 'backspace', 'enter').text).toContain('Food: 0/1');
});

test('names the chapter of the rows in view', () => {
  const game = new TestApp().press('c', ...CHAPTERS[0].maps.map(() => 'down'));
  expect(selectedIn(game)).toMatch(new RegExp(`${CHAPTERS[1].name} +│ ${CHAPTERS[1].maps[0].name}`));
  expect(game.text).toContain(CHAPTERS[0].name);
});

test.each([
  [120, 40, 1],
  [200, 50, 2],
])('at %i by %i shows a full-size map, and what each medal takes', (width, height, cellWidth) => {
  const game = new TestApp({ width, height }).press('c');
  expect([1, 24].map((y) => game.lines[y].includes('#'.repeat(80 * cellWidth)))).toEqual([true, true]);
  expect(game.text).toMatch(/platinum +0:34.4/);
});

test('answers to the mouse', () => {
  const game = new TestApp().press('c').click('difficulty').click('difficulty').click('orchard');
  expect(game.lines[0]).toContain('easy');
  expect(game.click('orchard').text).toMatch(/Food: 0\/10.*Lives: 5/);
});

test('opens a typed path, and shows what is wrong with a bad one', () => {
  const game = new TestApp({ files: { 'quite.txt': SHORT_MAP, 'junk.txt': 'hello' } }).type('cf');
  expect(game.type(`${game.folder}/nope`).press('enter').words).toContain('nope: cannot read: no such file');
  expect(game.press('ctrl-u').type(`${game.folder}/j`).press('tab', 'enter').words).toContain(
    'junk.txt:1:1: this is not a map',
  );
  expect(game.press('ctrl-u').type(`${game.folder}/q`).press('down', 'enter').text).toContain('Food: 0/1');
});

const FOREIGN = ['+--+--+--+', '|S       |', '+  +--+  +', '|     |  |', '+--+  +  +', '|     | G|', '+--+--+--+'].join(
  '\n',
);

test("hands another program's maze to the importer, from the list or from a path", () => {
  const game = withOwnMaps({ 'drawn.txt': FOREIGN }).press('c', 'end');
  expect(selectedIn(game)).toMatch(/drawn \(yours\) +import/);
  const { top } = game.press('enter').app;
  expect(game.lines[0]).toContain('Import');
  game
    .press('escape', 'f')
    .type(join(game.folder, 'maps', 'drawn.txt'))
    .press('enter');
  expect(game.app.top.constructor).toBe(top.constructor);
});

test('with a long data folder, a problem keeps its cause', () => {
  const folder = join(scratch(), 'a long name '.repeat(15), 'data');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'maps'), '');
  expect(new TestApp({ folder }).press('c').text).toMatch(
    /maps: cannot\sread:\spart\sof\sthe\spath\sis\snot\sa\sfolder/,
  );
});
