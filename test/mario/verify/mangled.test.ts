import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeTogether } from '../../../src/mario/verify/report/report';
import { verdictsText } from '../../../src/mario/verify/report/text';
import { verifyLog } from '../../../src/mario/verify/verify';
import { play } from './player';
import { messagesOf, ownLog, verify, world } from './support';
import { anyStyle, write } from './writer';

const SMALL = world('2 3 2 20 20 20 20 20');
const SCRAPS = [
  '\n',
  '-',
  '0',
  '9'.repeat(400),
  'H',
  'w',
  '\nxx\n',
  ' lost ',
  ' boss ',
  '\x1b[31m',
  '(7,-7)',
  'Level 9999999999',
];

const anyEdit = fc.tuple(fc.nat(), fc.nat(60), fc.oneof(fc.constantFrom('', ...SCRAPS), fc.string({ unit: 'binary' })));
const mangled = (text, edits) =>
  edits.reduce(
    (log, [at, cut, added]) => log.slice(0, at % (log.length + 1)) + added + log.slice((at % (log.length + 1)) + cut),
    text,
  );

test('a mangled log gives a report that is safe to print, never a crash', () => {
  const anyLog = fc.oneof(
    fc.nat().map((game) => ownLog(SMALL, game)),
    fc.tuple(fc.nat(), anyStyle).map(([seed, style]) => write(play(SMALL, seed), style)),
  );
  const reports = fc.property(
    anyLog,
    fc.array(anyEdit, { maxLength: 25 }),
    fc.boolean(),
    (log, edits, isWorldGiven) => {
      const text = mangled(log, edits);
      const report = verify(text, isWorldGiven ? SMALL : undefined);
      for (const { line } of report.problems) expect(line).toBeLessThanOrEqual(text.split('\n').length);
      expect(verdictsText(judgeTogether([report])).replaceAll('\n', '')).not.toMatch(/\p{Cc}|undefined|NaN/u);
    },
  );
  fc.assert(reports, { seed: 5, numRuns: 60 });
});

test('arbitrary text never passes', () => {
  const fails = fc.property(fc.array(fc.string({ unit: 'binary' })), (lines) => !verify(lines.join('\n')).ok);
  fc.assert(fails, { seed: 6 });
});

function* endless(text) {
  const piece = text.repeat(Math.ceil(50_000 / text.length));
  for (;;) yield piece;
}

test.each([
  ['y', /characters long/],
  ['y\n', /without finding a move/],
  ['\n', /without finding a move/],
  ['x\n', /without finding a move/],
  ['xcg\n', /without finding a move/],
  ['Level 1\n', /without finding a move/],
  ['Mario fought the boss and lost\n', /without finding a move/],
])('an endless stream of %j is refused', (text, message) => {
  expect(messagesOf(verifyLog(endless(text), 'game.log'))).toMatch(message);
});
