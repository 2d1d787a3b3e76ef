import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/core/numbers';
import { CSV_HEADING, csvRow, lossTable } from '../../../src/mario/odds/report';
import { summarise, wilsonInterval } from '../../../src/mario/odds/summary';
import { parseSweep, sweepWorlds } from '../../../src/mario/odds/sweep';
import { emptyTally, mergeInto, playGames } from '../../../src/mario/odds/tally';
import { MarioGame } from '../../../src/mario/rules/game';
import { valuesOf } from '../../../src/mario/world/world';
import { world } from '../../support/worlds';

const gameOf = (values) => new MarioGame({ world: world(values), seed: 'odds', game: 0 });
const oddsOf = (values, games, seed = 'odds') =>
  summarise(playGames(gameOf(values), 0, games), world(values), seed, games);

// The first two win rates are exact. The rest are from 10 to 20 million games of an independent program.
test.each([
  ['1 1 3 0 100 0 0 0', 7 / 8, 1.75],
  ['3 4 2 0 100 0 0 0', 33 / 64, 31.23],
  ['2 5 3 20 20 20 20 20', 0.6103, 38.49],
  ['3 10 3 25 47 8 8 12', 0.6278, 254.8],
])('%s is won at the rate %f in %f moves', (values, winRate, meanMoves) => {
  const games = 100_000;
  const odds = oddsOf(values, games);
  expect(Math.abs(odds.winRate - winRate)).toBeLessThan(3.5 * Math.sqrt((winRate * (1 - winRate)) / games));
  expect(Math.abs(odds.meanMoves / meanMoves - 1)).toBeLessThan(0.01);
});

test('the Wilson interval has its textbook values', () => {
  const rounded = (wins, games) => wilsonInterval(wins, games).map((bound) => Number(bound.toFixed(4)));
  expect([rounded(50, 100), rounded(0, 10), rounded(10, 10)]).toEqual([
    [0.4038, 0.5962],
    [0, 0.2775],
    [0.7225, 1],
  ]);
});

test('the summary agrees with the games taken one by one', () => {
  const values = '3 5 2 20 20 20 20 20';
  const game = gameOf(values);
  const games = Array.from({ length: 1000 }, (_, number) => {
    game.start(number);
    game.advance(Infinity);
    return game.state;
  });
  const lengths = games.map(({ moves }) => moves).sort((a, b) => a - b);
  const odds = oddsOf(values, 1000);
  expect(odds).toMatchObject({
    medianMoves: lengths[499],
    percentiles: Object.fromEntries([5, 25, 50, 75, 95, 99].map((share) => [`p${share}`, lengths[10 * share - 1]])),
    maxMoves: lengths[999],
    examples: {
      win: games.findIndex(({ outcome }) => outcome === 'won'),
      loss: games.findIndex(({ outcome }) => outcome === 'lost'),
      longest: games.findIndex(({ moves }) => moves === lengths[999]),
    },
  });
  for (const { from, to, games: count } of odds.histogram) {
    expect(count).toBe(lengths.filter((moves) => moves >= from && moves <= to).length);
  }
  expect(sum(odds.histogram.map((bin) => bin.games))).toBe(1000);
  expect(odds.losses[1].koopa).toBe(
    games.filter(({ outcome, level, action }) => outcome === 'lost' && level === 2 && action === 6).length,
  );
});

test('a very long game is counted to within 0.1%', () => {
  const { medianMoves, maxMoves } = oddsOf('9 150 1000 25 47 8 8 12', 1);
  expect(maxMoves).toBeGreaterThan(2 ** 16);
  expect(1 - medianMoves / maxMoves).toSatisfy((error) => error >= 0 && error < 0.001);
});

test('tallies merge to the same result in any order', () => {
  const game = gameOf('1 1 3 0 100 0 0 0');
  const total = emptyTally();
  for (const first of [200, 0, 100]) mergeInto(total, playGames(game, first, 100));
  expect(total).toEqual(playGames(game, 0, 300));
});

test.each([
  ['=1+1', "'=1+1"],
  ['a,"b"', '"a,""b"""'],
  ['a\nb', 'a\\x0ab'],
])('the seed %j stays text in CSV', (seed, cell) => {
  expect(csvRow(oddsOf('1 1 3 0 100 0 0 0', 1, seed)).endsWith(`,${cell}`)).toBe(true);
});

test('each CSV column holds what its heading says', () => {
  const odds = oddsOf('3 5 2 30 25 20 15 10', 500);
  const { winRateInterval, percentiles, examples } = odds;
  const figures = {
    ...odds,
    ...odds.world,
    winRateLow: winRateInterval[0],
    winRateHigh: winRateInterval[1],
    p5Moves: percentiles.p5,
    p95Moves: percentiles.p95,
    winGame: examples.win,
    lossGame: examples.loss,
    longestGame: examples.longest,
  };
  expect(csvRow(odds)).toBe(CSV_HEADING.replace(/\w+/g, (name) => figures[name]));
});

test('losses on many levels are grouped, each level in one row', () => {
  const losses = [1, 2, 3, 4, 5].map((level) => ({ level, goomba: level, koopa: 0, boss: 10 }));
  expect(lossTable({ losses, games: 100 }, 3).map((row) => row.join(' '))).toEqual([
    'Level Goomba Koopa Boss All',
    '1-2 3.0% - 20.0% 23.0%',
    '3-4 7.0% - 20.0% 27.0%',
    '5 5.0% - 10.0% 15.0%',
    'All 15.0% - 50.0% 65.0%',
  ]);
});

describe('a sweep', () => {
  const swept = (...texts) =>
    sweepWorlds(world('3 10 3 25 47 8 8 12'), texts.map(parseSweep)).map((one) => valuesOf(one).join(' '));

  test('crosses its values, and "nothing" absorbs a change of share', () => {
    expect(swept('size=5,20', 'koopas=0..45:40')).toEqual([
      '3 5 3 25 55 8 0 12',
      '3 5 3 25 15 8 40 12',
      '3 20 3 25 55 8 0 12',
      '3 20 3 25 15 8 40 12',
    ]);
  });

  test('of "nothing" scales the other shares', () => {
    expect(swept('nothing=100..0:50')).toEqual(['3 10 3 0 100 0 0 0', '3 10 3 24 50 8 7 11', '3 10 3 47 0 15 15 23']);
  });

  test.each([
    [['koopas=50..60'], /koopas=56 is impossible: the shares would sum to at least 101/],
    [['lives=0..3'], /lives=0 is impossible/],
    [['size=1,2'], /size=1 is impossible/],
    [['lives=1..101', 'size=2..101'], /10,100 points/],
    [['lives=1..999999999999'], /999,999,999,999 points/],
    [['koopa=1'], /did you mean koopas/],
    [['lives=1..5:0'], /not a whole number or a range/],
    [['lives'], /NAME=VALUES/],
  ])('%j is refused', (texts, message) => {
    expect(() => swept(...texts)).toThrow(message);
  });
});
