import { expect, test } from 'vitest';
import { GameSource, isEvent } from '../../../src/mario/show/move';
import { ShowPlayback } from '../../../src/mario/show/playback';
import { world } from '../../support/worlds';

/** Plays a classic game at the show's pace, and times it. */
function timed(game) {
  const playback = new ShowPlayback(new GameSource({ world: world('3 10 3 25 47 8 8 12'), seed: 'pace', game }));
  const moves = new Set();
  let [length, lull, longestLull] = [0, 0, 0];
  for (; !playback.isAtEnding; playback.tick()) {
    const { frame, delay, timeline } = playback;
    moves.add(timeline.move.number);
    length += delay;
    lull = frame.animation || isEvent(timeline.move) ? 0 : lull + delay;
    longestLull = Math.max(longestLull, lull);
  }
  const isInOrder = [...moves].every((number, index) => number === index);
  return { length, longestLull, isInOrder };
}

const GAMES = Array.from({ length: 400 }, (_, game) => timed(game));

test('a typical classic game lasts about a minute', () => {
  const median = GAMES.map(({ length }) => length).sort((a, b) => a - b)[200];
  expect(median).toBeGreaterThan(52_000);
  expect(median).toBeLessThan(68_000);
});

test('no lull lasts over 3 s', () => {
  expect(Math.max(...GAMES.map(({ longestLull }) => longestLull))).toBeLessThanOrEqual(3000);
});

test('every move is shown, in order', () => {
  expect(GAMES.every(({ isInOrder }) => isInOrder)).toBe(true);
});
