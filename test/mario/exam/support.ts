import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src/core/random';
import { Exam } from '../../../src/mario/exam/examiner';
import { resultOf } from '../../../src/mario/exam/result';
import { verifyLog } from '../../../src/mario/verify/verify';
import { valuesOf } from '../../../src/mario/world/world';

export const REFERENCE = join(import.meta.dirname, 'reference.cjs');

/** The reference program's source, with pieces replaced: each is followed by its replacement. */
export function sourceWith(...changes) {
  let source = readFileSync(REFERENCE, 'utf8');
  for (let at = 0; at < changes.length; at += 2) {
    if (source.split(changes[at]).length !== 2) throw new Error(`not once in the reference: ${changes[at]}`);
    source = source.replace(changes[at], () => changes[at + 1]);
  }
  return source;
}

export function programWith(...changes) {
  const module = {};
  new Function('module', 'require', sourceWith(...changes))(module, {});
  return module.exports;
}

const reports = new Map();

/** Many programs write the same log for one world and seed, and it is checked once. */
function reportOn(text, world) {
  const key = `${valuesOf(world)} ${createHash('sha1').update(text).digest('hex')}`;
  if (!reports.has(key)) reports.set(key, verifyLog([text], '', { world, strict: true }));
  return reports.get(key);
}

/**
 * Tests a program within this process, on a clock of its own. `seedOf` is given the run's number and the time.
 * `failure` may change a run's end, its time or its log.
 */
export async function resultFor(play, { seedOf = (run) => run, failure = () => ({}), secondsARun = 0.01 } = {}) {
  const worlds = [];
  let now = 0;
  const program = {
    timeLimit: 10,
    elapsed: () => now,
    nextSecond: async () => {
      now = Math.floor(now) + 1;
    },
    async run(world, _, hasNewline) {
      const random = new Random(`exam ${seedOf(worlds.push(world), now)}`);
      const whole = play(valuesOf(world), () => (random.int32() >>> 0) / 2 ** 32);
      const {
        text = whole,
        end = { by: 'exit', status: 0 },
        seconds = secondsARun,
      } = failure(world, whole, hasNewline) ?? {};
      now += seconds;
      const report = text && { ...reportOn(text, world), file: `/tmp/mazer-test-abcdef/run-${worlds.length}.log` };
      const log = text ? { report, bytes: text.length } : undefined;
      return { world, end, seconds, log, otherFiles: [] };
    },
  };
  return { ...resultOf(await new Exam(program).conduct()), worlds };
}

export const brokenIn = ({ rules }) => Object.keys(rules).filter((rule) => rules[rule] === 'broken');
