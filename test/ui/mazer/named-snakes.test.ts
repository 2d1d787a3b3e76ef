import { expect, test } from 'vitest';
import { tagsOf } from '../../../src/ui/mazer/named-snakes';

test('a tag is a first name, unless another has that too', () => {
  expect(tagsOf(['Ann Lee', 'Player Two', 'Player Three', 'Christopher Robin', 'Christopher Wren'])).toEqual([
    'Ann',
    'P. Two',
    'P. Three',
    'C. Robin',
    'C. Wren',
  ]);
});
