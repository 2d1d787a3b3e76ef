import { expect, test } from 'vitest';
import { TestApp } from '../../../support/app';

test('a random maze is fixed by its seed and style, and plays', () => {
  const seeded = (...keys) =>
    new TestApp()
      .type('rt')
      .type('42')
      .press('enter', ...keys, 'enter').text;
  const first = seeded();
  expect(first).toContain('Food: 0/12');
  expect(seeded()).toBe(first);
  expect(seeded('right')).not.toBe(first);
});
