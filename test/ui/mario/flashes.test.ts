import { expect, test } from 'vitest';
import { CLASSIC, frames, watching } from './support';

const BOSS_RUSH = '8 4 5 15 70 5 5 5';
/** A change in the background of so many cells is a large area changing. The grid has 800. */
const LARGE_AREA = 220;

/** The most times in any one second that a large area changes. A flash is two changes: there and back. */
function mostChanges(game, milliseconds) {
  const times = [];
  let before = game.frame.styles.slice();
  for (const time of frames(game, milliseconds)) {
    const { styles } = game.frame;
    let changed = 0;
    for (let cell = 0; cell < styles.length; cell++) changed += Number(((styles[cell] ^ before[cell]) & 0x1ff) !== 0);
    if (changed >= LARGE_AREA) times.push(time);
    before = styles.slice();
  }
  return Math.max(0, ...times.map((time) => times.filter((other) => other >= time && other < time + 1000).length));
}

test.each([
  [CLASSIC, 0],
  ['5 8 5 10 25 28 27 10', 0],
  [BOSS_RUSH, 0],
  ['2 40 1000 2 94 1 1 2', 0],
  ['900 2 1000 25 47 8 8 12', -1],
  ['900 2 1000 25 47 8 8 12', 2],
  ['900 10 1000 25 47 8 8 12', 5],
  ['5 50 1000 25 47 8 8 12', 3],
  [CLASSIC, 4],
  [CLASSIC, 6],
])('nothing large flashes more than three times a second on the world %s, %i speeds up', (values, speeds) => {
  const game = watching(values, 1).press('a', ...Array(Math.abs(speeds)).fill(speeds > 0 ? 'up' : 'down'));
  expect(mostChanges(game, speeds === 0 ? 30_000 : 5000)).toBeLessThanOrEqual(6);
});

test('the measure does see the change to a new level', () => {
  expect(mostChanges(watching(BOSS_RUSH, 1), 10_000)).toBeGreaterThan(0);
});
