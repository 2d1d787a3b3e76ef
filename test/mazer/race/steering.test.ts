import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction';
import { Steering } from '../../../src/mazer/race/run';
import { STOP } from '../../../src/mazer/rules/game';

describe('steering', () => {
  test('holds two turns and drops repeats', () => {
    const steering = new Steering();
    for (const input of [RIGHT, UP, UP, LEFT, DOWN]) steering.press(input, RIGHT, 0);
    expect([steering.take(), steering.take(), steering.take()]).toEqual([UP, LEFT, undefined]);
  });

  test.each([
    ['a waiting turn shows that it was let go', UP, [UP, RIGHT]],
    ['a waiting stop does not', STOP, [STOP, undefined]],
  ])('of the arrow that hit a wall, %s', (_, waiting, taken) => {
    const steering = new Steering();
    steering.press(waiting, RIGHT, 0);
    steering.hitWall(RIGHT, 0);
    steering.press(RIGHT, STOP, 30);
    expect([steering.take(), steering.take()]).toEqual(taken);
  });

  test.each([
    [
      'is ignored while it is held',
      [
        [RIGHT, 900],
        [RIGHT, 1800],
        [RIGHT, 2700],
      ],
      undefined,
    ],
    [
      'is heard after a second of silence',
      [
        [RIGHT, 500],
        [RIGHT, 1500],
      ],
      RIGHT,
    ],
    [
      'is heard after another key',
      [
        [undefined, 10],
        [RIGHT, 20],
      ],
      RIGHT,
    ],
  ])('the arrow that hit a wall %s', (_, presses, expected) => {
    const steering = new Steering();
    steering.hitWall(RIGHT, 0);
    for (const [input, time] of presses) steering.press(input, STOP, time);
    expect(steering.take()).toBe(expected);
  });
});
