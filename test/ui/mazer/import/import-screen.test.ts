import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random';
import { dug } from '../../../mazer/map/import/mazes.js';
import { TestApp } from '../../../support/app';

const MAZE = ['+--+--+--+', '|S    |  |', '+--+  +  +', '|E       |', '+--+--+--+'].join('\n');

async function importing(text, { route = 'importMaze', name = 'hedge.maze', ...options } = {}) {
  const game = new TestApp({ files: { [name]: text }, ...options });
  const path = join(game.folder, name);
  await game.go(route, game.app.files, route === 'editFile' ? { path, isShipped: false } : path).app.top.ready;
  return game;
}

test('shows the map and what the file was taken for, and plays it', async () => {
  const game = await importing(MAZE);
  expect(game.text).toMatch(/A maze with \+--\+ walls, 5×10 +1 food\n \+ - \| wall +space floor +S start +E food/);
  expect(game.text).toMatch(/The file.*The map, 24×80[\s\S]*\|S {4}\| {2}\|/);
  expect(game.press('enter').app.top.constructor.name).toBe('RaceScene');
});

test('the editor comes by way of it, and saves a copy', async () => {
  const game = await importing(MAZE, { route: 'editFile' });
  await game.press('e', 's', 'enter').saved();
  expect([game.read('hedge.maze'), game.read('maps/hedge.txt')]).toEqual([
    MAZE,
    expect.stringMatching(/^([#b+o]{80}\n){24}$/),
  ]);
});

test('keeps a map once, and never in place of another', async () => {
  const game = await importing(MAZE.replace('E', ' '), { name: 'spiral.maze' });
  await game.press('k', 'k').saved();
  expect([game.text.includes('Kept in your maps'), readdirSync(join(game.folder, 'maps'))]).toEqual([
    true,
    ['spiral-2.txt'],
  ]);
  await game.press('r', 'k').saved();
  expect(readdirSync(join(game.folder, 'maps'))).toEqual(['spiral-2.txt', 'spiral-3.txt']);
});

test('asks where the drawing does not say', async () => {
  const game = await importing(MAZE.replace('S', 'Q').replace('E', 'K'));
  expect(game.text).toContain('Which is the start?');
  expect(game.press('escape').text).toContain('Cannot tell whether Q or K is the start');
  expect(game.press('enter', '2').text).toContain('K start');
});

test('one key swaps wall and floor, and any mark can be given another meaning', async () => {
  const game = await importing(['1111111', '1S000Z1', '1110101', '1E00101', '1111111'].join('\n'));
  expect(game.text).toMatch(/1 wall +0 floor +S start +E food +Z left out/);
  expect(game.press('m', '5', '4').text).toMatch(/2 food\n.*(E Z|Z E) food/);
  expect(game.press('m', '4', '3').text).toMatch(/S 0 floor +(Z start +E|E start +Z) food/);
  expect(game.press('i').text).toMatch(/S 0 wall +1 floor/);
});

test('a meaning that leaves no maze is refused, and the reading stays', async () => {
  const game = await importing('#######\n#S # E#\n#     #\n#######\n');
  expect(game.press('m', '1', '2').text).toMatch(/# wall[\s\S]*no walls/);
});

test('a Mazer map with rows missing gets its error, and then the offer, in the editor and the picker', async () => {
  const short = `${'#'.repeat(80)}\n${`#o${'b'.repeat(76)}+#`}\n${`#${'b'.repeat(78)}#\n`.repeat(9)}${'#'.repeat(80)}\n`;
  const offer = /the map has 12 rows, not 24; add 12[\s\S]*import it/;
  const editing = await importing(short, { route: 'editFile' });
  expect(editing.text).toMatch(offer);
  await editing.press('i').app.top.ready;
  expect(editing.text).toContain('A Mazer map of another size');

  const choosing = new TestApp();
  mkdirSync(join(choosing.folder, 'maps'));
  writeFileSync(join(choosing.folder, 'maps', 'short.txt'), short);
  choosing.go('chooseMap').press('end');
  expect(choosing.text).toContain('the map has 12 rows');
  expect(choosing.press('enter').text).toMatch(offer);
});

test('steps through the levels of a pack', async () => {
  const game = await importing('#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n');
  expect(game.press('right').text).toContain('level 2 of 2, 3×6');
  expect(game.press('right').text).toContain('level 1 of 2, 3×5');
});

test.each([
  [20, /The map, 61×122/],
  [110, /The map, 24×80[\s\S]*Too large to show whole: it needs 221×221[\s\S]*the part round the start/],
])('shows a maze of %i cells a side as a large map, or else a part of it', async (side, shown) => {
  const random = new Random('large');
  const game = await importing(dug(side, side, (bound) => random.below(bound)).join('\n'), { width: 200, height: 50 });
  expect(game.text).toMatch(shown);
});
