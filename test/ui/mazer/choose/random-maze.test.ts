import { expect, test } from 'vitest';
import { generateMap } from '../../../../src/mazer/map/generate/generate';
import { openMap } from '../../../../src/store/library';
import { TestApp } from '../../../support/app';

test.each([
  ['n', 'corridors'],
  ['r', 'rooms'],
  ['c', 'caves'],
])('N and then %s plays a maze of %s, whose name gives it back', (key, style) => {
  const game = new TestApp({ services: { freshSeed: () => '123456' } }).press('n', key);
  const { board } = game.app.top.mode.runner.course;
  expect(game.press('p').text).toContain(`Paused on ${style}-123456`);
  expect(board.equals(generateMap({ style, seed: '123456' }))).toBe(true);
  expect(board.equals(openMap(`${style}-123456`, game.app.home).board)).toBe(true);
});
