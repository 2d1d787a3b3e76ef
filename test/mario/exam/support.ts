import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src/core/random';
import { conductExam } from '../../../src/mario/exam/conduct';
import { marksOf } from '../../../src/mario/exam/marks';
import { verifyLog } from '../../../src/mario/verify/verify';
import { valuesOf } from '../../../src/mario/world/world';

export const REFERENCE = join(import.meta.dirname, 'reference.cjs');

/** The reference program's source, with one piece replaced. */
export function sourceWith(piece = '', replacement = '') {
  const source = readFileSync(REFERENCE, 'utf8');
  if (piece !== '' && source.split(piece).length !== 2) throw new Error(`not once in the reference: ${piece}`);
  return source.replace(piece, () => replacement);
}

export function programWith(piece, replacement) {
  const module = {};
  new Function('module', 'require', sourceWith(piece, replacement))(module, {});
  return module.exports;
}

/**
 * Tests a program within this process, on a clock of its own. `seedOf` is given the run's number and the time.
 * `mishap` may change a run's end, its time or its log.
 */
export async function marksFor(program, { seedOf = (run) => run, mishap = () => ({}), secondsARun = 0.01 } = {}) {
  const worlds = [];
  let now = 0;
  const examinee = {
    timeLimit: 10,
    elapsed: () => now,
    nextSecond: async () => {
      now = Math.floor(now) + 1;
    },
    async run(world) {
      const random = new Random(`exam ${seedOf(worlds.push(world), now)}`);
      const whole = program(valuesOf(world), () => (random.int32() >>> 0) / 2 ** 32);
      const { text = whole, end = { by: 'exit', status: 0 }, seconds = secondsARun } = mishap(world, whole) ?? {};
      now += seconds;
      const report =
        text && verifyLog([text], `/tmp/mazer-test-abcdef/run-${worlds.length}.log`, { world, strict: true });
      const log = text ? { report, bytes: text.length, lines: text.split('\n').length } : undefined;
      return { world, end, seconds, log, otherFiles: [] };
    },
  };
  return { ...marksOf(await conductExam(examinee)), worlds };
}

export const brokenIn = ({ rules }) => Object.keys(rules).filter((rule) => rules[rule] === 'broken');
