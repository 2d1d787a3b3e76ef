import { describe, expect, test } from 'vitest';
import { Snake } from '../../../src/mazer/race/snake';

describe('the snake', () => {
  test('starts stacked, and each segment passes through every cell that the head did', () => {
    const snake = new Snake(0, 5);
    const tails = [1, 2, 1, 11, 12, 13, 14, 15].map((head) => {
      snake.follow(head);
      return snake.body[4];
    });
    expect(tails).toEqual([0, 0, 0, 0, 1, 2, 1, 11]);
    expect(snake.body).toEqual([15, 14, 13, 12, 11]);
  });

  test('keeps its shape when it stands, while its trail fades away', () => {
    const snake = new Snake(0, 2);
    for (const head of [1, 2, 3]) snake.follow(head);
    expect(snake.trail).toEqual([1, 0, 0]);
    for (const head of [3, 3, 3, 3]) snake.follow(head);
    expect([snake.body, snake.trail.filter(Number.isInteger)]).toEqual([[3, 2], []]);
  });
});
