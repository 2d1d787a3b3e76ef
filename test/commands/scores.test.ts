import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { objectsIn, run, workplace } from '../support/workplace';

describe('scores', () => {
  test('the starter table stands in, and nothing is written', () => {
    const place = workplace();
    const entries = objectsIn(place.run('scores --json'));
    expect([entries.length, entries[0], readdirSync(place.folder)]).toEqual([
      10,
      { rank: 1, score: 1200, name: 'Deborah Q. Public' },
      [],
    ]);
  });

  test('a line that cannot be read is reported, and names stay text', () => {
    const { status, stdout, stderr } = run('scores --scores own.txt', { 'own.txt': 'oops\n5 \x1b[2Jx\n' });
    expect([status, stdout, stderr]).toEqual([
      0,
      'Top ten\n\n1.  5  \\x1b[2Jx\n',
      expect.stringMatching(/^own\.txt:1: "oops"/),
    ]);
  });
});
