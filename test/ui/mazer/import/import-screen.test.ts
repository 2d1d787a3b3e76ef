import { readdirSync } from 'node:fs';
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
  expect(game.text).toMatch(/A maze with \+--\+ walls, 5×10 +1 food\n.*took S for the start/);
  expect(game.press('enter').app.top.constructor.name).toBe('PlayScene');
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
  expect(game.press('enter', '2').text).toContain('took K for the start');
});

test('steps through the levels of a pack', async () => {
  const game = await importing('#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n');
  expect(game.press('right').text).toContain('level 2 of 2, 3×6');
  expect(game.press('right').text).toContain('level 1 of 2, 3×5');
});

test('shows a part of a maze that cannot fit, and says so', async () => {
  const random = new Random('large');
  const game = await importing(dug(20, 20, (bound) => random.below(bound)).join('\n'), { width: 200, height: 50 });
  expect(game.text).toMatch(/Too large to show whole: it needs 41×41[\s\S]*the part round the start/);
});
