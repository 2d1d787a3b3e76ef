import { expect, test } from 'vitest';
import { Run } from '../../../src/mazer/race/run';
import { courseOn, steered } from './support';

const course = courseOn('obbb bbbb bbb+');

test('the snake starts stacked, and each segment passes through every cell that the head did', () => {
  const run = new Run(course, 5);
  const tails = [...'rrldrrd'].map((letter) => steered(course, letter, run).snake.body[4]);
  expect(tails).toEqual([0, 0, 0, 0, 1, 2, 1]);
  expect(run.snake.body).toEqual([11, 7, 6, 5, 1]);
});

test('it keeps its shape when it stands', () => {
  expect(steered(course, 'rrr....', new Run(course, 2)).snake.body).toEqual([3, 2]);
});
