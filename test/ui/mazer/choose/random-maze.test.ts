import { expect, test } from 'vitest';
import { generateMap } from '../../../../src/mazer/map/generate/generate';
import { openMap } from '../../../../src/store/library';
import { TestApp } from '../../../support/app';

test('a random maze is fixed by its seed and style, and plays', () => {
  const seeded = (...keys) =>
    new TestApp()
      .type('nt')
      .type('42')
      .press('enter', ...keys, 'enter').text;
  const first = seeded();
  expect(first).toContain('Food: 0/12');
  expect(seeded()).toBe(first);
  expect(seeded('right')).not.toBe(first);
});

test.each(['42', '5-20', ' my cat/é.txt ', '猫'.repeat(30)])(
  'the name shown for the seed %j gives the maze back',
  (seed) => {
    const game = new TestApp().type('nt').type(seed).press('enter').click('caves').press('up');
    const [name] = /caves13\S+(?=Enter)/.exec(game.lines.map((line) => line.trim()).join(''));
    expect(openMap(name, game.app.home).board.equals(generateMap({ style: 'caves', seed, food: 13 }))).toBe(true);
  },
);
