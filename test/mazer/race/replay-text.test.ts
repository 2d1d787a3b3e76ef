import { describe, expect, test } from 'vitest';
import { replayProblem } from '../../../src/mazer/race/replay';
import { formatReplay, parseReplay } from '../../../src/mazer/race/replay-text';
import { clearing, unnamed } from '../../store/results/support';

const readWith = (fields) => parseReplay(JSON.stringify({ ...JSON.parse(formatReplay(unnamed(0))), ...fields }), 'f');

test('who, when and how fast come back, at version 1', () => {
  const claims = { player: 'Zoë "Q" 龍', speed: 'fast', date: '2028-02-29', pauses: 2 };
  const text = formatReplay(clearing(0, claims));
  expect([JSON.parse(text).version, parseReplay(text, 'f')]).toMatchObject([1, claims]);
});

test('they may be missing or null, and a name is made one short line', () => {
  expect(formatReplay(readWith({ player: null, speed: null, date: null, pauses: null }))).toBe(
    formatReplay(unnamed(0)),
  );
  expect([' ', 'a\n\x07b', '龍'.repeat(99)].map((player) => readWith({ player }).player)).toEqual([
    undefined,
    'a b',
    '龍'.repeat(60),
  ]);
});

test.each([
  ['player', 7],
  ['speed', 'ludicrous'],
  ['date', '2027-02-29'],
  ['date', '2027-13-01'],
  ['date', '2027-01-01\x1b[2J'],
  ['pauses', -1],
])('a %s of %j is refused by name', (field, value) => {
  expect(() => readWith({ [field]: value })).toThrow(`"${field}" must be`);
});

test('dashes come back, and a run without any is written as it always was', () => {
  const dashes = [
    [1, 1],
    [2, 2],
  ];
  expect(parseReplay(formatReplay(clearing(0, { dashes })), 'f').dashes).toEqual(dashes);
  expect(formatReplay(clearing(0, { dashes: [] }))).toBe(formatReplay(clearing(0)));
});

test.each([7, '1', '2-1', '1-2 2-3'])('dashes of %j are refused by name', (dashes) => {
  expect(() => readWith({ dashes })).toThrow('"dashes"');
});

describe('a dashed run of four cells', () => {
  const stored = (version, score) =>
    readWith({
      version,
      score,
      ticks: 6,
      turns: '0:right 1:left 2:stop 3:right',
      dashes: '1-2 4-5',
    });

  test.each([
    [1, 1094],
    [3, 1096],
  ])('at version %i holds with the %i points that it claims, and counts for 1096', (version, score) => {
    const replay = stored(version, score);
    expect([replayProblem(replay), replay.score]).toEqual([undefined, 1096]);
    expect(JSON.parse(formatReplay(replay))).toMatchObject({ version, score });
  });

  test.each([
    [1, 1096, 1094],
    [3, 1094, 1096],
  ])('at version %i does not hold with %i points', (version, score, due) => {
    expect(replayProblem(stored(version, score))).toBe(
      `it claims ${score} points in 6 ticks, but its moves give ${due} in 6`,
    );
  });

  test('whose score ran out, when a dash saved no points, still holds', () => {
    const rules = { ...unnamed(0).rules, startingScore: 2 };
    expect(replayProblem(readWith({ rules, score: 0, ticks: 2, turns: '0:right', dashes: '1-1' }))).toBeUndefined();
  });
});
