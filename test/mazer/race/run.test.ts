import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DOWN, RIGHT } from '../../../src/core/direction';
import { replayProblem, traceOf } from '../../../src/mazer/race/replay';
import { Run } from '../../../src/mazer/race/run';
import { Ghost } from '../../../src/mazer/race/runner';
import { halfTicksOf } from '../../../src/mazer/race/time';
import { isShutOut } from '../../../src/mazer/rules/reach';
import { tiledMaps } from '../par/small-maps';
import { courseOn, steered, tick } from './support';

const anyKeys = fc.array(fc.nat(4), { minLength: 40, maxLength: 40 });

describe('a run', () => {
  test('has no replay, and so does not count, until the rules end it', () => {
    const course = courseOn('ob+');
    expect(steered(course, 'r').replay).toBeUndefined();
    expect(steered(course, '.rr').replay).toEqual({
      ...course,
      turns: [[1, RIGHT]],
      dashes: [],
      ticks: 3,
      score: 1097,
    });
  });

  test('records nothing after its end', () => {
    expect(steered(courseOn('o+'), 'rld').replay.turns).toEqual([[0, RIGHT]]);
  });

  test('whatever is pressed, on any map, leaves a replay that holds and goes the same way', () => {
    const rules = { lives: 4, startingScore: 30, foodBonus: 1, decay: 1 };
    const holds = (map, keys) => {
      const run = steered(courseOn(map, rules), keys);
      const { path, meals, crashes } = run.trace;
      expect(replayProblem(run.replay)).toBeUndefined();
      expect(traceOf(run.replay)).toMatchObject({ path, meals, crashes });
      expect([meals.length, crashes.length]).toEqual([run.game.eaten, rules.lives - run.game.lives]);
    };
    fc.assert(fc.property(tiledMaps, anyKeys, holds), { seed: 1 });
  });

  test('knows that it is shut out on the tick that it is', () => {
    const holds = (map, keys) => {
      const run = new Run(courseOn(map), 3);
      for (const key of keys) expect(steered(run.course, [key], run).isShutOut).toBe(isShutOut(run.game));
    };
    fc.assert(fc.property(tiledMaps, anyKeys, holds), { seed: 2 });
  });

  test('shows the last turn typed until it is taken, and the wall that it hit', () => {
    const run = new Run(courseOn('ob+ b#b'), 3);
    for (const input of [RIGHT, DOWN]) run.steer(input, 0);
    const waiting = [0, 1, 2].map(() => [run.waitingTurn, tick(run)]);
    expect([waiting, run.wallHit]).toEqual([
      [
        [DOWN, 'moved'],
        [DOWN, 'hit-wall'],
        [undefined, 'waited'],
      ],
      4,
    ]);
  });
});

describe('a dash', () => {
  /** A key, or `_` for half a tick. */
  function dashed(picture, keys) {
    const run = new Run(courseOn(picture), 3);
    for (const [now, key] of [...keys].entries()) {
      if (key === '_') run.advance(now);
      else if (key === 'f') run.dash();
      else run.steer('udlr.'.indexOf(key), now);
    }
    return run;
  }

  test.each([
    ['begins with the turn that it is typed behind', 'obbb+', 'rf_____', [[1, 3]]],
    ['takes in the tick in whose first half it is pressed', 'obbb+', 'r__f___', [[1, 3]]],
    ['waits for the next if it is pressed in the second half', 'obbb+', 'r___f___', [[2, 3]]],
    ['ends with a turn', 'obb bbb bb+', 'rf___d___', [[1, 2]]],
    ['ends with a stop', 'obbb+', 'rf___._r____', [[1, 2]]],
    ['ends with a crash', 'ob# b+b', 'rf____d_', [[1, 1]]],
    ['ends at the edge', 'ob b+', 'rf____d_', [[1, 1]]],
    ['goes on while the same arrow is held', 'obbb+', 'rf__r_r_r_', [[1, 3]]],
    ['is not begun by a held arrow', 'obb+', 'rr_r_r_r_r_r_', []],
    ['that is pressed at rest holds for the move that follows', 'obb+', 'f__r____', [[2, 3]]],
    ['holds for one move only', 'ob bb b+', 'fr__d___', [[1, 1]]],
    ['that is held at rest is called off by a stop', 'obb+', 'f.r______', []],
  ])('%s', (_, picture, keys, dashes) => {
    const { replay, time } = dashed(picture, keys);
    expect([replay.dashes, halfTicksOf(replay), time]).toEqual([dashes, time, keys.split('_').length - 1]);
  });

  test('whatever is pressed, costs points by the clock, and is run again by a ghost in that time', () => {
    const rules = { lives: 4, startingScore: 30, foodBonus: 1, decay: 1 };
    const holds = (map, keys) => {
      const run = new Run(courseOn(map, rules), 3);
      const heads = [];
      for (let index = 0; !run.game.ending; index++) {
        const key = keys[index % keys.length];
        if (key > 5) run.dash();
        else if (key < 5) run.steer(key, index * 2000);
        run.advance(index * 2000);
        heads.push(run.game.head);
      }
      const ghost = new Ghost(run.replay, 3);
      expect(heads.map((_, index) => [ghost.runToTime(index + 1), ghost.game.head][1])).toEqual(heads);
      expect(replayProblem(run.replay)).toBeUndefined();
      expect(run.replay.score).toBe(30 + run.game.eaten - Math.floor(heads.length / 2));
    };
    fc.assert(fc.property(tiledMaps, fc.array(fc.nat(8), { minLength: 40, maxLength: 40 }), holds), { seed: 3 });
  });

  test.each([[[[0, 1]]], [[[1, 9]]]])(
    'that is claimed as %j, from a standstill or past the end, does not hold',
    (dashes) => {
      expect(replayProblem({ ...steered(courseOn('ob+'), 'rr').replay, dashes, score: 1099 })).toContain(
        'dashes while it stands still',
      );
    },
  );
});
