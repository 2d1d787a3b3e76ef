import { expect, test } from 'vitest';
import { RIGHT, UP } from '../../../src/core/direction';
import { Random } from '../../../src/core/random';
import { parseMap } from '../../../src/mazer/map/check';
import { LaggedRun } from '../../../src/mazer/race/lagged-run';
import { checkReplay } from '../../../src/mazer/race/replay';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { loadShippedMaps } from '../../../src/store/library';
import { rate, rateOverLink } from '../../player-model/player';
import { SlowLink } from '../../player-model/slow-link';
import { parOf } from '../../support/app';
import { mapText } from '../../support/maps.js';

const courseOf = (...rows) => ({
  name: 'test',
  board: parseMap(mapText(...rows), ''),
  difficulty: 'normal',
  rules: { ...STANDARD_RULES.normal, startingScore: 60, foodBonus: 1 },
});

test('any keys give the same run through a round trip of up to three ticks as with none', () => {
  const course = courseOf('bb+bbb1b', 'bob#b>b+', '1bbbb+bb', 'bb+#bbbb');
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(`lag ${seed}`);
    const keys = Array.from({ length: 40 }, (_, index) => [
      1.5 * index + (1 + random.below(140)) / 100 + 0.003,
      random.below(7),
    ]);
    const [near, far] = [0.001, (1 + random.below(295)) / 100].map((roundTrip) => {
      const link = new SlowLink(course, roundTrip);
      for (const [at, key] of keys) {
        if (key < 5) link.press(key, at);
        else link.dash(at);
      }
      link.frameAt(80);
      return link.run;
    });
    expect([seed, far.replay, far.snake, far.trace.meals]).toEqual([seed, near.replay, near.snake, near.trace.meals]);
    expect(checkReplay(far.replay).problem).toBeUndefined();
  }
});

test('a crash is not shown until its frame has been seen, and a turn that was in time prevents it', () => {
  const atTheWall = () => {
    const run = new LaggedRun(courseOf('bb+', 'obb#'), 5);
    run.frameDrawn()(0, 100);
    run.steer(RIGHT, 0);
    const receipts = [1, 2, 3].map(() => {
      for (const _ of [1, 2]) run.advance(0);
      return run.frameDrawn();
    });
    receipts[1](0, 100);
    return Object.assign(run, { seeLastFrame: () => receipts[2](0, 100) });
  };
  const [late, inTime] = [atTheWall(), atTheWall()];
  expect(late.game.lives).toBe(3);
  late.seeLastFrame();
  inTime.steer(UP, 0);
  expect([late.game.lives, inTime.game.lives, inTime.game.ending, inTime.replay]).toEqual([2, 3, 'cleared', undefined]);
  inTime.seeLastFrame();
  expect(inTime.replay.ticks).toBe(3);
});

test('a terminal that stops answering gains no more than three ticks', () => {
  const run = new LaggedRun(courseOf('bb+', 'obb#'), 5);
  run.frameDrawn()(0, 100);
  run.steer(RIGHT, 0);
  for (let half = 0; half < 13; half++) run.advance(0);
  expect(run.game.lives).toBe(2);
});

test('at 150 ms the player model clears about as often as it does locally, even on the hardest maps', () => {
  const maps = loadShippedMaps().slice(-6, -2);
  const mean = (rateOf) =>
    maps.reduce((total, { board }) => total + rateOf(board, parOf(board, STANDARD_RULES.normal).route), 0) /
    maps.length;
  const local = mean((board, route) => rate(board, route, 50).normal);
  expect(mean((board, route) => rateOverLink(board, route, 50, 'normal', 0.1))).toBe(local);
  expect(mean((board, route) => rateOverLink(board, route, 50, 'normal', 150))).toBeGreaterThan(local - 0.07);
});
