import { logChunks } from '../../../src/mario/log/log';
import { TestApp } from '../../support/app';
import { world } from '../../support/worlds';

export const SMALL = '3 5 3 48 10 14 14 14';
export const CLASSIC = '3 10 3 25 47 8 8 12';

export const watching = (values = SMALL, game = 0, options = {}) =>
  new TestApp(options).go('watchMario', { name: 'test', world: world(values) }, 'ui', game);

export const logOf = (values, game, grids = false) =>
  Array.from(logChunks({ world: world(values), seed: 'ui', game, grids }), (chunk) =>
    Buffer.from(chunk).toString(),
  ).join('');

export const movesOf = (values, game) => logOf(values, game).match(/^Level.*/gm);
export const gameWith = (pattern) =>
  Array.from({ length: 300 }).findIndex((_, game) => pattern.test(logOf(SMALL, game)));
export const moveShown = ({ text }) => Number(/Move +([\d,]+)/.exec(text)?.[1].replaceAll(',', ''));
export const goTo = (game, move) => game.press('g').type(`${move}`).press('enter');

/** Runs the clock from frame to frame, for as long as there are any, and gives the time of each. */
export function* frames({ clock }, most = Infinity) {
  const end = clock.time + most;
  while (clock.timers.length > 0 && clock.time < end) {
    clock.advance(Math.min(...clock.timers.map(({ due }) => due)) - clock.time);
    yield clock.time;
  }
}

/** The letters on the grid, as the log would print a small level. */
export const gridShown = ({ lines }) =>
  lines
    .slice(2, 22)
    .map((line) =>
      line
        .slice(0, 44)
        .replace(/xHx|H[ >][gkb]/, 'H')
        .replace(/[·•]/g, 'x')
        .replace(/[^xcmgkbwH?]/g, ''),
    )
    .filter(Boolean)
    .join('\n');

/** The panel of an 80x24 window, as one line. */
export const panelOf = ({ lines }) =>
  lines
    .slice(1, 23)
    .map((line) => line.slice(44))
    .join(' ')
    .replace(/ +/g, ' ');
