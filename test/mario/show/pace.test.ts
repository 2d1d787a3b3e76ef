import { expect, test } from 'vitest';
import { sum } from '../../../src/core/numbers';
import { GameSource } from '../../../src/mario/show/game-source';
import { foeOf, isEvent } from '../../../src/mario/show/move';
import { ShowPlayback } from '../../../src/mario/show/playback';
import { world } from '../../support/worlds';

/** Plays a classic game at the show's pace, and times it. */
function timed(game) {
  const playback = new ShowPlayback(new GameSource({ world: world('3 10 3 25 47 8 8 12'), seed: 'pace', game }));
  const moves = new Set();
  let [length, covered, cuts, lull, longestLull, wasCloseUp] = [0, 0, 0, 0, 0, false];
  const coveredMoves = [];
  for (; !playback.isAtEnding; playback.tick()) {
    const { frame, delay, timeline } = playback;
    const { isCloseUp = false } = frame;
    moves.add(timeline.move.number);
    length += delay;
    covered += isCloseUp ? delay : 0;
    cuts += Number(isCloseUp !== wasCloseUp);
    if (isCloseUp) coveredMoves.push(timeline.move);
    wasCloseUp = isCloseUp;
    lull = frame.animation || isEvent(timeline.move) ? 0 : lull + delay;
    longestLull = Math.max(longestLull, lull);
  }
  const isInOrder = [...moves].every((number, index) => number === index);
  return { length, covered, cuts, coveredMoves, longestLull, isInOrder };
}

const GAMES = Array.from({ length: 1000 }, (_, game) => timed(game));

test('a typical classic game lasts about a minute', () => {
  const median = GAMES.map(({ length }) => length).sort((a, b) => a - b)[500];
  expect(median).toBeGreaterThan(52_000);
  expect(median).toBeLessThan(68_000);
});

test('no lull lasts over 3 s', () => {
  expect(Math.max(...GAMES.map(({ longestLull }) => longestLull))).toBeLessThanOrEqual(3000);
});

test('every move is shown, in order', () => {
  expect(GAMES.every(({ isInOrder }) => isInOrder)).toBe(true);
});

test('close-ups are of the boss alone, take under a tenth of the time, and are few', () => {
  expect(new Set(GAMES.flatMap(({ coveredMoves }) => coveredMoves.map((move) => foeOf(move)?.name)))).toEqual(
    new Set(['Boss']),
  );
  expect(sum(GAMES.map(({ covered }) => covered)) / sum(GAMES.map(({ length }) => length))).toBeLessThan(0.09);
  expect(GAMES.map(({ cuts }) => cuts).sort((a, b) => a - b)[500]).toBeLessThanOrEqual(10);
});
