import { expect, test } from 'vitest';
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
