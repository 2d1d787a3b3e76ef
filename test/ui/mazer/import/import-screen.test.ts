import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random';
import { dug } from '../../../mazer/map/import/mazes.js';
import { TestApp } from '../../../support/app';

const MAZE = ['+--+--+--+', '|S    |  |', '+--+  +  +', '|E       |', '+--+--+--+'].join('\n');

// Its frame claims to be far larger than the picture, which keeps the decoder busy for minutes.
const ENDLESS_GIF = Buffer.from(
  'GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\0\xf0\0\xf0\0\x02\x02\x44\x01\0;',
  'latin1',
);

async function importing(text, { route = 'importMaze', name = 'hedge.maze', ...options } = {}) {
  const game = new TestApp({ files: { [name]: text }, ...options });
  const path = join(game.folder, name);
  await game.go(route, game.app.files, route === 'editFile' ? { path, isShipped: false } : path).app.top.ready;
  return game;
}

/** Presses keys, and waits for the file to be read again. */
async function answering(game, ...keys) {
  await game.press(...keys).app.top.ready;
  return game.text;
}

test('shows the map and what the file was taken for, and plays it', async () => {
  const game = await importing(MAZE);
  expect(game.text).toMatch(/A maze with \+--\+ walls, 5×10 +1 food\n \+ - \| wall +space floor +S start +E goal/);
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
  await answering(game, 'v', 'right', 'enter');
  await game.press('k').saved();
  expect(readdirSync(join(game.folder, 'maps'))).toEqual(['spiral-2.txt', 'spiral-3.txt']);
});

test('lights the marks in doubt, and plays nothing until one key has taken the guess', async () => {
  const game = await importing(MAZE.replace('S', 'Q').replace('E', 'K'));
  expect(game.text).toMatch(
    /The map would be[\s\S]*Take Q for the start; K for the goal\?\n 1: the start is K and the goal is Q/,
  );
  const y = game.lines.findIndex((line) => line.includes('|Q '));
  const styleOfQ = () => game.styleAt(game.lines[y].indexOf('Q'), y);
  expect(styleOfQ()).toBe(game.styleAt(game.lines[y + 2].indexOf('K'), y + 2));
  expect(game.press('p', 'k', 'e').app.top.constructor.name).toBe('ImportScene');
  const lit = styleOfQ();
  expect([game.press('enter').text.includes('Take Q'), styleOfQ() === lit]).toEqual([false, false]);
  expect(game.press('enter').app.top.constructor.name).toBe('RaceScene');
});

test('a number takes another answer', async () => {
  const game = await importing(MAZE.replace('S', 'Q').replace('E', 'K'));
  expect(await answering(game, '1')).toMatch(/The map, 24×80[\s\S]*K start +Q goal/);
});

test('the marks that an answer leaves over are not asked about again', async () => {
  const game = await importing('#######\n#Q ? K#\n# ## ?#\n#######\n');
  expect(await answering(game, '1')).toMatch(/The map, 24×80[\s\S]*\? made floor[\s\S]*Enter play/);
});

test('the file is seen at full size, and the start goes anywhere on its floor', async () => {
  const game = await importing(MAZE);
  expect(game.press('v', 'up').text).not.toContain('start here');
  expect(game.press('down', 'down', 'down', ...Array(7).fill('right')).text).toMatch(/row,column 4,9[\s\S]*\|E {6}o\|/);
  expect(await answering(game, 'enter')).toContain('S made floor');
  expect(game.press('v').text).toContain('row,column 4,9');
});

test('keys answer while a picture is read, and leaving ends the reading', async () => {
  const game = new TestApp({ files: { 'endless.gif': ENDLESS_GIF } });
  const { ready } = game.go('importMaze', game.app.files, join(game.folder, 'endless.gif')).app.top;
  expect(game.text).toContain('Reading it…');
  expect(game.press('escape').app.top.constructor.name).toBe('SplashScene');
  await ready;
});

test('one key swaps wall and floor, and any mark can be given another meaning', async () => {
  const game = await importing(['1111111', '1S000Z1', '1110101', '1E00101', '1111111'].join('\n'));
  expect(game.text).toMatch(/1 wall +0 floor +S start +E goal +Z made floor/);
  expect(await answering(game, 'm', '5', '4')).toMatch(/2 food\n.*(E Z|Z E) goal/);
  expect(await answering(game, 'm', '4', '3')).toMatch(/S 0 floor +(Z start +E|E start +Z) goal/);
  expect(await answering(game, 'i')).toMatch(/S 0 wall +1 floor/);
});

test('a meaning that leaves no maze is refused, and the reading stays', async () => {
  const game = await importing('#######\n#S # E#\n#     #\n#######\n');
  expect(await answering(game, 'm', '1', '2')).toMatch(/# wall[\s\S]*no walls/);
});

test('a Mazer map with rows missing gets its error, and then the offer, in the editor and the picker', async () => {
  const short = `${'#'.repeat(80)}\n${`#o${'b'.repeat(76)}+#`}\n${`#${'b'.repeat(78)}#\n`.repeat(9)}${'#'.repeat(80)}\n`;
  const offer = /the map has 12 rows, not 24[\s\S]*cut or padded[\s\S]*import it/;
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
  expect(await answering(game, 'right')).toContain('level 2 of 2, 3×6');
  expect(await answering(game, 'right')).toContain('level 1 of 2, 3×5');
});

test.each([
  [20, /The map, 61×122/],
  [110, /The map would be 24×80[\s\S]*It needs 221×221[\s\S]*the part round the start/],
])('shows a maze of %i cells a side as a large map, or else a part of it', async (side, shown) => {
  const random = new Random('large');
  const game = await importing(dug(side, side, (bound) => random.below(bound)).join('\n'), { width: 200, height: 50 });
  expect(game.text).toMatch(shown);
});

test('no answer or change is cut short', async () => {
  const game = await importing('A level\n#########\n#Q K?? Z#\n# ## !! #\n#  && # #\n#########\n');
  expect([game.lines.slice(1).join().includes('…'), game.text]).toEqual([
    false,
    expect.stringMatching(/ 9: \w[\s\S]*24×80\./),
  ]);
});

test('a long answer goes on to a second row', async () => {
  const rows = ['a_very_long_name_for_a_man,0,1,0', '0,0,1,0', '0,0,0,0', '1,1,0,a_very_long_name_for_a_gem'];
  const game = await importing(rows.join('\n'));
  expect(game.text).toMatch(/ 1: the start is \w+_gem and the goal is\n {4}\w+_man\n/);
});

test('an answer that would wall the start in is not offered', async () => {
  const game = await importing('########\n#SDD  E#\n#DD# # #\n########\n');
  expect(game.text).toMatch(/Take D for floor\?\n(?![\s\S]*walls are)[\s\S]*goals are/);
});
