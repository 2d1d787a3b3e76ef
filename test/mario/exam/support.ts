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

/** Logs by world and seed, with their reports. Many programs write the same one, and it is checked once. */
const games = new Map();

function gameOf(play, world, seed) {
  const key = `${valuesOf(world)} ${seed}`;
  const known = games.get(key) ?? [];
  const own = known.find((game) => game.play === play);
  if (own) return own;
  const random = new Random(`exam ${seed}`);
  const text = play(valuesOf(world), () => (random.int32() >>> 0) / 2 ** 32);
  const game = known.find((one) => one.text === text) ?? { play, text };
  // The first stays, since that is the correct program's.
  games.set(key, [known[0] ?? game, game]);
  return game;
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
    async run(world, patience, hasNewline) {
      const game = gameOf(play, world, seedOf(worlds.push(world), now));
      const whole = game.text;
      const {
        text = whole,
        end = { by: 'exit', status: 0 },
        seconds = secondsARun,
      } = failure(world, whole, hasNewline, 10 * patience) ?? {};
      now += seconds;
      const file = `/tmp/mazer-test-abcdef/run-${worlds.length}.log`;
      const readAgain = (dialect) => verifyLog([text], file, { world, strict: true, dialect });
      if (text === whole) game.report ??= readAgain();
      const log = text
        ? { report: text === whole ? { ...game.report, file } : readAgain(), bytes: text.length, readAgain }
        : undefined;
      return { world, end, seconds, log, otherFiles: [] };
    },
  };
  return { ...resultOf(await new Exam(program).conduct()), worlds };
}

export const brokenIn = ({ rules }) => Object.keys(rules).filter((rule) => rules[rule] === 'broken');
