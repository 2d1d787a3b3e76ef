import { expect, test } from 'vitest';
import { judgeMap } from '../../../src/mazer/map/verdict';
import { mapText } from '../../support/maps.js';
import { scoring } from '../par/small-maps';

test.each([
  ['with a par passes', 'obb+', scoring(3, 0), { ok: true, clearable: true }],
  ['that is proved impossible fails', 'obb+', scoring(2, 0), { ok: false, clearable: false }],
  ['with a problem fails, and gets no par', '+<o>+', scoring(99, 0), { ok: false, clearable: null, par: undefined }],
  [
    'with neither a route nor a proof passes',
    `${'+'.repeat(10)}bbbbbbbbob+bbbbbbbb${'+'.repeat(10)}`,
    scoring(2, 7),
    { ok: true, clearable: null, par: { verdict: 'unknown' } },
  ],
])('a map %s', (_, row, rules, expected) => {
  expect(judgeMap(mapText(row), rules)).toMatchObject(expected);
});
