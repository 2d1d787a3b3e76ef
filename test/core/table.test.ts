import { expect, test } from 'vitest';
import { tabulate } from '../../src/core/table';

test('columns line up after a name in wide characters', () => {
  expect(
    tabulate(
      [
        ['李龍', '1'],
        ['Ann', '20'],
      ],
      [0],
    ),
  ).toEqual(['李龍   1', 'Ann   20']);
});
