import { expect, test } from 'vitest';
import { columnsOf } from '../../../src/mazer/results/columns';
import { bestRunsOf, leaderboardOf, standingsOf } from '../../../src/mazer/results/tables';

const run = (player, ticks, fields = {}) => ({
  player,
  id: `${player} ${ticks}`,
  ticks,
  halfTicks: 2 * ticks,
  score: 1000 - (ticks >> 1),
  speed: 'fast',
  date: '2027-01-05',
  file: 'f',
  ...fields,
});
const names = (rows) => rows.map(({ rank, player, ticks }) => `${rank} ${player} ${ticks}`);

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

test("the standings add 1,000 × par's time ÷ the player's for each map, rounded map by map", () => {
  const map = (parTicks, ...runs) => ({ par: { ticks: parTicks }, results: runs });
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

test('the time settles equal scores, and is what a standing goes by', () => {
  const results = [run('Ann', 20), run('Bob', 20), run('Bob', 21, { halfTicks: 39 })];
  expect(names(leaderboardOf(results, 'fast'))).toEqual(['1 Bob 21', '2 Ann 20']);
  expect(standingsOf([{ par: { ticks: 20 }, results }]).map(({ points }) => points)).toEqual([1026, 1000]);
});

test('over several maps, the best run is the nearest to par, whatever it scored', () => {
  const maps = [
    { par: { ticks: 100 }, results: [run('Ann', 200, { score: 8000 }), run('Bob', 400, { score: 7000 })] },
    { par: { ticks: 20 }, results: [run('Bob', 25), run(undefined, 20)] },
  ];
  expect(bestRunsOf(maps).map(({ player, shareOfPar }) => `${player} ${shareOfPar}`)).toEqual(['Bob 0.8', 'Ann 0.5']);
});

test('the columns show difficulty and speed only where they differ', () => {
  const headings = (...rows) => columnsOf(rows, false).map(([name]) => name);
  const [easy, hard] = ['easy', 'hard'].map((difficulty) => run('A', 1, { course: { name: 'm', difficulty } }));
  expect(headings(easy, easy)).toEqual(['rank', 'score', 'name', 'time', 'map', 'date']);
  expect(headings(easy, { ...hard, speed: 'slow' })).toEqual(expect.arrayContaining(['difficulty', 'speed']));
});
