import { expect, test } from 'vitest';
import { fitted, wrapText } from '../../src/core/text-cells';

const FOLDER = `/home/Zoë Q./${'a long name/'.repeat(12)}`;

test.each([
  [`${FOLDER}maps: cannot read: permission denied`, /^….*name\/maps: cannot read: permission denied$/],
  [`Not shown. ${FOLDER}maps: cannot read: it is gone`, /^Not shown\. ….*maps: cannot read: it is gone$/],
  [`C:${FOLDER.replaceAll('/', '\\')}a.txt:3:4: another start`, /^….*a\.txt:3:4: another start$/],
  [`${'龍'.repeat(80)}.txt:1: this is not a map`, /^…龍+\.txt:1: this is not a map$/],
])('in %s, the path gives way to the reason', (message, shown) => {
  expect(fitted(message, 60)).toMatch(shown);
  const lines = wrapText(message, 40, 2);
  expect([lines.length, lines.join(' ').endsWith(message.slice(-12))]).toEqual([2, true]);
});

test('other text is cut at its end', () => {
  expect([fitted('Note: one two three', 12), wrapText('one two three four', 7, 2)]).toEqual([
    'Note: one t…',
    ['one two', 'three …'],
  ]);
});
