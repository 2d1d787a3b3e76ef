import { expect, test } from 'vitest';
import { Ratings } from '../../../src/mario/show/ratings';
import { Canvas } from '../../../src/ui/kit/canvas';
import { Frame } from '../../../src/ui/kit/frame';
import { makeTheme } from '../../../src/ui/kit/theme';
import { drawChanceChart } from '../../../src/ui/mario/viewer/chance-chart';

/** The plot of a game that stands at 80% but for one move, with ten moves to a column. */
function plotWith(abilities, move, share) {
  const ratings = new Ratings();
  for (let number = 0; number < 320; number++) {
    ratings.add({ move: { number }, share: number === move ? share : 0.8, games: 1, isRough: false, work: 1 });
  }
  const frame = new Frame(36, 7);
  drawChanceChart(Canvas.over(frame, makeTheme('default', abilities)), ratings, 319, 319);
  return [frame.toString().split('\n').slice(0, 6), frame.styles.slice(0, 6 * 36)].join();
}

test.each([
  { colours: 256, unicode: true },
  { colours: 8, unicode: true },
  { colours: 0, unicode: false },
])('a dip or a peak of one move shows, wherever in its column it falls, with %j', (abilities) => {
  const flat = plotWith(abilities);
  for (const share of [0.41, 0.6, 0.72, 0.97]) {
    for (let move = 50; move < 60; move++) expect(plotWith(abilities, move, share)).not.toBe(flat);
  }
});
