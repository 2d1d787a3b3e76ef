import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, InputError } from '../../src/core/input-error';
import { printable } from '../../src/core/text';
import { worldProblem } from '../../src/mario/world/world';
import { parseWorld } from '../../src/mario/world/world-text';
import { boardProblems, checkMap, parseMap } from '../../src/mazer/map/check';
import { describeProblems } from '../../src/mazer/map/verdict';
import { replayProblem } from '../../src/mazer/race/replay';
import { parseReplay } from '../../src/mazer/race/replay-text';
import { formatScores, parseScores } from '../../src/mazer/results/top-ten';
import { parseConfig } from '../../src/store/config/config';
import { decodeText } from '../../src/system/read-text';
import { ROOT } from '../support/cli';

const PIECES = [
  '\n',
  '\r',
  ' ',
  '\t',
  '#',
  '=',
  '"',
  '[',
  ']',
  ',',
  '-',
  '.',
  '%',
  ':',
  '0',
  '9e99',
  'o',
  '+',
  '\x1b[2J',
  '😀',
  '\ufeff',
  'null',
  '__proto__',
];
const insertion = fc.oneof(
  fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
  fc.tuple(fc.constantFrom(...PIECES), fc.nat(3000)).map(([piece, count]) => Buffer.from(piece.repeat(count))),
  fc.uint8Array({ maxLength: 4 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 3, 80, 1e6), insertion), {
  minLength: 1,
  maxLength: 4,
});

function mangle(bytes, [at, cut, inserted]) {
  const start = at % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + cut)]);
}

/** Each reads a text, and checks that what it accepts is sound. */
const READERS = {
  'maps/map.txt': (text) => {
    for (const line of describeProblems('f', text, checkMap(text).problems)) expect(printable(line)).toBe(line);
    expect(boardProblems(parseMap(text, 'f'))).toEqual([]);
  },
  'assets/worlds/01-classic.txt': (text) => expect(worldProblem(parseWorld(text, 'f'))).toBeUndefined(),
  'scores/score.txt': (text) => {
    const written = formatScores(parseScores(text));
    expect(formatScores(parseScores(written))).toBe(written);
  },
  'assets/config.toml': (text) => expect(Object.values(parseConfig(text, 'f').settings)).not.toContain(undefined),
  'test/golden/replay.json': (text) =>
    expect(replayProblem(parseReplay(text, 'f')) ?? 'it claims').toMatch(/^it claims/),
};

function expectValueOrClearError(read, text) {
  const outcome = attempt(() => read(text));
  if (outcome instanceof InputError) expect(outcome.message).toMatch(/^f:\d+(:\d+)?: [^\p{Cc}]{10,400}$/u);
}

test.each(Object.entries(READERS))('%s, mangled, gives a value or a clear error', (path, read) => {
  const clean = readFileSync(join(ROOT, path));
  const holds = (changes) => {
    const text = decodeText(changes.reduce(mangle, clean));
    if (text !== undefined) expectValueOrClearError(read, text);
  };
  fc.assert(fc.property(edits, holds), { seed: 1, numRuns: 400 });
});

test.each(Object.entries(READERS))('the reader of %s copes with a long run of one thing', (_, read) => {
  for (const piece of ['\n', ' ', '1', '1\n', '1 a\n', '1,', '#', 'x\n', '[', 'a=[', '#b\n']) {
    expectValueOrClearError(read, piece.repeat(2 ** 16));
  }
});
