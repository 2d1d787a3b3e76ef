import { expect, test } from 'vitest';
import { playGames } from '../../../src/mario/odds/tally';
import { WinRates } from '../../../src/mario/odds/win-rates';
import { MarioGame } from '../../../src/mario/rules/game';
import { world } from '../../support/worlds';

const play = ({ world, seed, first, count }, mostMoves) =>
  playGames(new MarioGame({ world, seed, game: 0 }), first, count, mostMoves);

test('the main world comes first, every interval narrows around the true rate, and the work ends', () => {
  // With only a boss to fight, each life is one toss of a coin.
  const [main, ...curve] = [3, 1, 2].map((lives) => world(`1 1 ${lives} 0 100 0 0 0`));
  const rates = new WinRates();
  expect(rates.wanted(main, curve).world).toEqual(main);
  const widths = [];
  for (let range = rates.wanted(main, curve); range; range = rates.wanted(main, curve)) {
    rates.add(range, play(range));
    widths.push(rates.of(main).high - rates.of(main).low);
  }
  expect(widths[0]).toBeGreaterThan(10 * widths.at(-1));
  for (const one of [main, ...curve]) expect(rates.of(one).rate).toBeCloseTo(1 - 0.5 ** one.lives, 1.7);
});

test('a world whose games do not end in time gets no figure from those that did', () => {
  const classic = world('3 10 3 25 47 8 8 12');
  const rates = new WinRates();
  const range = rates.wanted(classic, []);
  const tally = play(range, 2000);
  rates.add(range, tally);
  expect([tally.games > 0, tally.moves <= 2000]).toEqual([true, true]);
  expect([rates.of(classic), rates.wanted(classic, [])]).toEqual(['too long', undefined]);
});
