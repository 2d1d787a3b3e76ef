import { describe, expect, test } from 'vitest';
import { logEvidence } from '../../../src/mario/verify/odds/evidence';
import { oddsProblems, pool } from '../../../src/mario/verify/odds/statistics';
import { judgeTogether } from '../../../src/mario/verify/report/report';
import { play } from './player';
import { BUSY, messagesOf, ownLog, verify, world } from './support';
import { write } from './writer';

const ARENA = world('12 5 500 0 0 50 50 0');
const SWAPPED = { chances: { g: 0.65, k: 0.8, b: 0.5 } };

const reportsOn = (rules, games = 8) =>
  Array.from({ length: games }, (_, seed) => verify(write(play(ARENA, seed, rules), { grids: 'none' })));
const verdicts = (reports) => Object.fromEntries(pool(reports).tests.map(({ name, verdict }) => [name, verdict]));

test('the evidence is the Bayes factor of a uniform prior', () => {
  // 3! 1! / 5! against 1/16, and 3! 2! / 5! against 1/16.
  expect(logEvidence([3, 1], [0.5, 0.5])).toBeCloseTo(Math.log(16 / 20), 6);
  expect(logEvidence([2, 0, 0, 0], [0.25, 0.25, 0.25, 0.25])).toBeCloseTo(Math.log(16 / 10), 6);
});

test('honest odds fit', () => {
  expect(verdicts(reportsOn({}, 16))).toMatchObject({ goomba: 'fits', koopa: 'fits', directions: 'fits' });
});

test('swapped odds show in logs that each pass alone', () => {
  const batch = judgeTogether(reportsOn(SWAPPED));
  expect(batch.ok).toBe(false);
  expect(batch.reports.every(({ ok }) => ok)).toBe(true);
  expect(verdicts(batch.reports)).toMatchObject({ goomba: 'differs', koopa: 'differs', directions: 'fits' });
});

test('a lone log answers for its own odds', () => {
  const [report] = judgeTogether(reportsOn({ ways: ['up', 'down', 'left'] }, 1)).reports;
  expect(report.ok).toBe(false);
  expect(messagesOf(report)).toMatch(/directions .* right 0%/);
});

test('one short game is too little data', () => {
  expect(new Set(Object.values(verdicts([verify(write(play(BUSY, 0, SWAPPED)))])))).toEqual(
    new Set(['too little data']),
  );
});

test('a game given many times counts once', () => {
  const [report] = reportsOn({}, 1);
  expect(pool(Array(50).fill(report))).toEqual({ ...pool([report]), repeats: 49 });
});

test('results in streaks are one problem, which is not laid to his power', () => {
  let fights = 0;
  const chances = {
    get g() {
      return Number(fights++ % 24 < 14);
    },
    get k() {
      return this.g;
    },
    b: 0.5,
  };
  expect(oddsProblems(pool(reportsOn({ chances }, 2))).map(({ cause }) => cause)).toEqual(['odds-streaks']);
});

test('boss odds are not judged when lost fights go unlogged', () => {
  expect(verdicts(reportsOn({ bossAttempts: 'lastOnly' }, 3)).boss).toBe('not shown');
});

test.each([
  ['in the corner at the start', { cornerAfter: 'start' }, 60],
  ['in the corner after a pipe', { cornerAfter: 'w' }, 8],
  ['where he left, after a boss', { keepsPlaceAfter: 'b' }, 8],
])('landing %s is no chance', (_, rules, games) => {
  const inWorld = games > 8 ? world('1 5 1 0 100 0 0 0') : ARENA;
  const reports = Array.from({ length: games }, (_, seed) => verify(write(play(inWorld, seed, rules))));
  expect(verdicts(reports).landing).toBe('differs');
});

test('fights that depend on his power show, and honest ones fit', () => {
  const garden = world('12 8 500 0 0 35 35 30');
  const powerOf = (rules) =>
    verdicts(Array.from({ length: 14 }, (_, seed) => verify(write(play(garden, seed, rules), { grids: 'none' }))))
      .power;
  expect([powerOf({}), powerOf({ chanceByPower: 0.15 })]).toEqual(['fits', 'differs']);
});

describe('false alarms, in 25 batches of honest logs', () => {
  const alarms = (batchOf) => Array.from({ length: 25 }, (_, seed) => pool(batchOf(seed))).filter(({ ok }) => !ok);
  const reportOn = (values, seed) => verify(ownLog(world(values), seed, false));

  test('none from ten that share a seed, with 1 to 10 lives', () => {
    const batchOf = (seed) => Array.from({ length: 10 }, (_, more) => reportOn(`2 5 ${more + 1} 20 20 20 20 20`, seed));
    expect(alarms(batchOf)).toEqual([]);
    expect(pool(batchOf(0))).toSatisfy(({ repeats, overlaps }) => repeats + overlaps > 5);
  });

  test('none from a short game, forty times over', () => {
    expect(alarms((seed) => Array(40).fill(reportOn('1 3 1 20 20 20 20 20', seed)))).toEqual([]);
  });
});
