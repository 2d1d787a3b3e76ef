import { expect, test } from 'vitest';
import { leaderboardOf } from '../../../src/mazer/results/leaderboard';
import { standingsOf } from '../../../src/mazer/results/standings';

const run = (player, ticks, fields = {}) => ({
  player,
  ticks,
  score: 1000 - (ticks >> 1),
  speed: 'fast',
  date: '2027-01-05',
  file: 'f',
  ...fields,
});
const names = (rows) => rows.map(({ rank, name, ticks }) => `${rank} ${name} ${ticks}`);

test('a player has one row at each speed, however the name is typed', () => {
  const runs = [run('Zoë', 30), run('ZOE\u0308', 20), run('Bob', 25), run('Zoë', 10, { speed: 'slow' })];
  expect(names(leaderboardOf(runs, 'fast'))).toEqual(['1 ZOE\u0308 20', '2 Bob 25']);
  expect(names(leaderboardOf(runs))).toEqual(['1 Zoë 10', '2 ZOE\u0308 20', '3 Bob 25']);
});

test('equal scores rank by time, and equal runs share a rank, in whatever order they were read', () => {
  const runs = [
    run('Di', 21, { date: '2026-01-01' }),
    run('Cy', 20),
    run('Bo', 20),
    run('Ed', 20, { date: '2027-01-04' }),
  ];
  for (const order of [runs, runs.toReversed()]) {
    expect(names(leaderboardOf(order, 'fast'))).toEqual(['1 Ed 20', '1 Bo 20', '1 Cy 20', '4 Di 21']);
  }
});

test("the standings add 1,000 × par's ticks ÷ the player's for each map, rounded map by map", () => {
  const map = (parTicks, ...runs) => ({ parTicks, rows: leaderboardOf(runs, 'fast') });
  const maps = [
    map(100, run('Ann', 150), run('Bob', 100), run('Cy', 200), run(undefined, 100), run('Di', 400)),
    map(200, run('ann', 300), run('Cy', 400)),
  ];
  expect(standingsOf(maps)).toEqual([
    { rank: 1, name: 'Ann', points: 1334, cleared: 2 },
    { rank: 2, name: 'Bob', points: 1000, cleared: 1 },
    { rank: 2, name: 'Cy', points: 1000, cleared: 2 },
    { rank: 4, name: 'Di', points: 250, cleared: 1 },
  ]);
});

test('a dash settles equal scores, but never beats a higher one', () => {
  const runs = [run('Ann', 20), run('Bob', 20, { dashes: [[1, 3]] }), run('Cy', 22, { dashes: [[1, 21]] })];
  expect(names(leaderboardOf(runs, 'fast'))).toEqual(['1 Bob 20', '2 Ann 20', '3 Cy 22']);
});

test('a quicker run with a tick more costs no standing', () => {
  const rows = leaderboardOf([run('Ann', 20), run('Ann', 21, { dashes: [[1, 9]] })], 'fast');
  expect([names(rows), standingsOf([{ parTicks: 20, rows }])[0].points]).toEqual([['1 Ann 21'], 1000]);
});
