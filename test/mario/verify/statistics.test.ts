import { expect, test } from 'vitest';
import { logEvidence } from '../../../src/mario/verify/odds/evidence';
import { pool } from '../../../src/mario/verify/odds/statistics';
import { judgeTogether } from '../../../src/mario/verify/report/verdicts';
import { play } from './player';
import { BUSY, messagesOf, verify, world } from './support';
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

test('boss odds are not judged when lost fights go unlogged', () => {
  expect(verdicts(reportsOn({ bossAttempts: 'lastOnly' }, 3)).boss).toBe('not shown');
});
