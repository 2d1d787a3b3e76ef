import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyName } from '../../../src/mazer/results/player';
import {
  bubbleSort,
  formatScores,
  highestFirst,
  parseScores,
  rankOf,
  sortTable,
  withEntry,
} from '../../../src/mazer/results/top-ten';

const STARTER = readFileSync(new URL('../../../scores/score.txt', import.meta.url), 'utf8');

const adding = (table, entry) => ({ ...table, entries: withEntry(table.entries, entry) });

test('the starter table is read and written back unchanged', () => {
  const table = parseScores(STARTER);
  expect(table.entries[2]).toEqual({ score: 990, name: 'Jane Entwhistle Doe' });
  expect(formatScores(table)).toBe(STARTER);
});

test('the bubble sort agrees with a stable sort', () => {
  const agrees = (scores) => {
    const entries = scores.map((score, index) => ({ score, name: `${index}` }));
    for (const sort of [bubbleSort, sortTable])
      expect(sort(entries, highestFirst)).toEqual(entries.toSorted((a, b) => b.score - a.score));
  };
  fc.assert(fc.property(fc.array(fc.nat(8), { maxLength: 30 }), agrees), { seed: 1 });
});

test('a new entry goes in behind an equal one, and the last drops out', () => {
  const { entries } = adding(parseScores(STARTER), { score: 990, name: 'New' });
  expect([entries.length, entries[3].name, entries[9].score]).toEqual([10, 'New', 245]);
});

test.each([
  [1201, 1],
  [1200, 2],
  [102, 10],
  [101, undefined],
])('%i ranks %s in the starter table', (score, rank) => {
  expect(rankOf(score, parseScores(STARTER).entries)).toBe(rank);
});

test('0 makes no table, even an empty one', () => {
  expect([rankOf(0, parseScores('').entries), rankOf(1, parseScores('').entries)]).toEqual([undefined, 1]);
});

test('an untidy file reads as a clean one', () => {
  const untidy = `\n${STARTER.trimEnd().split('\n').reverse().join('  \n')}`.replace('1200 ', ' 1,200\t\t');
  expect(formatScores(parseScores(untidy.replace('Mick ', 'Mick\u00a0')))).toBe(STARTER);
});

test('a line that cannot be read is reported and written back', () => {
  const table = parseScores('High scores\n10 A\n12.5 B\n-3 C\n  77\n');
  expect(table.unreadable.map(({ line }) => line)).toEqual([1, 3, 4, 5]);
  expect(formatScores(adding(table, { score: 20, name: 'D' }))).toBe(
    '20   D\n10   A\nHigh scores\n12.5 B\n-3 C\n  77\n',
  );
});

test('any tidied name comes back from the file as it went in', () => {
  const survives = (text) => {
    const entry = { score: 5, name: tidyName(text) };
    fc.pre(entry.name !== '');
    expect(parseScores(formatScores({ entries: [entry], unreadable: [] }))).toEqual({
      entries: [entry],
      unreadable: [],
    });
  };
  fc.assert(fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' })), survives), {
    seed: 1,
    numRuns: 300,
  });
});

test('a table that was made longer by hand keeps its length, and its lowest entry drops off', () => {
  const long = parseScores(`5 Twelfth\n${STARTER}7 Eleventh\n`);
  const lines = formatScores(adding(long, { score: 990, name: 'New' })).split('\n');
  expect([lines[3], ...lines.slice(9)]).toEqual([
    '990  New',
    '245  ringo gold starr',
    '101  John',
    '7    Eleventh',
    '',
  ]);
  expect(rankOf(100, long.entries)).toBeUndefined();
});

test('a very long table in the worst order is read in its right order', () => {
  const table = parseScores(Array.from({ length: 20_000 }, (_, index) => `${index} A\n`).join(''));
  expect([table.entries[0].score, table.entries[10].score, table.entries.length]).toEqual([19_999, 19_989, 20_000]);
});

test.each(['1 200 Ann', '1\u00a0200 Ann', '12\u202f345 Ann', '1 200'])(
  '%j is kept, and never a small score',
  (line) => {
    expect(parseScores(line)).toEqual({ entries: [], unreadable: [{ line: 1, text: line }] });
  },
);

test('a name that starts with three digits comes back', () => {
  for (const score of [1, 99, 990, 1200]) {
    const table = adding(parseScores(''), { score, name: '300 Spartans' });
    expect(parseScores(formatScores(table))).toEqual(table);
  }
});
