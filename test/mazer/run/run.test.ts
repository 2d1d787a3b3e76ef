import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DOWN, RIGHT } from '../../../src/core/direction';
import { isShutOut } from '../../../src/mazer/rules/reach';
import { replayProblem } from '../../../src/mazer/run/replay';
import { Run } from '../../../src/mazer/run/run';
import { gapAt } from '../../../src/mazer/run/splits';
import { traceOf } from '../../../src/mazer/run/trace';
import { tiledMaps } from '../par/small-maps';
import { courseOn, steered } from './support';

const anyKeys = fc.array(fc.nat(4), { minLength: 40, maxLength: 40 });

describe('a run', () => {
  test('has no replay, and so does not count, until the rules end it', () => {
    const course = courseOn('ob+');
    expect(steered(course, 'r').replay).toBeUndefined();
    expect(steered(course, '.rr').replay).toEqual({ ...course, turns: [[1, RIGHT]], ticks: 3, score: 1097 });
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
    const waiting = [0, 1, 2].map(() => [run.waitingTurn, run.tick(0)]);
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

describe('a ghost', () => {
  const course = courseOn('+bobb+');
  const rival = steered(course, 'llrrrrr').replay;

  test('keeps step with the run, eats nothing of its food, and stops at its own end', () => {
    const run = new Run(course, 3);
    run.race(rival);
    expect([steered(course, '..', run).ghost.game.head, run.game.board.toLines()]).toEqual([0, ['+bbbb+']]);
    expect([steered(course, '.......', run).ghost.game.ticks, run.ghost.isOver]).toEqual([7, true]);
  });

  test('is compared food by food, in whatever order each eats', () => {
    const { trace } = steered(course, 'rrrlllll');
    expect([0, 1, 2, 3].map((eaten) => gapAt(eaten, trace, rival))).toEqual([undefined, 1, 1, undefined]);
  });
});
