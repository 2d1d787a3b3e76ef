// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are pieces of a program's source
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longWorld, RULE_WORLDS } from '../../../src/mario/exam/examiner';
import { EXAM_RULE_NAMES } from '../../../src/mario/exam/result';
import { resultText } from '../../../src/mario/exam/result-text';
import { worldOf, worldProblem } from '../../../src/mario/world/world';
import { anyReadings, play } from '../verify/player';
import { anyChatter, anyStyle, write } from '../verify/writer';
import { MUTANTS } from './mutants';
import { brokenIn, programWith, resultFor } from './support';

const reference = programWith();
const pass = await resultFor(reference);
const causesIn = ({ problems }) => problems.map(({ cause }) => cause);
const CRASH = { by: 'signal', signal: 'SIGSEGV' };
const HANG = { end: { by: 'time', seconds: 10 }, seconds: 10, text: '' };

/**
 * Once it has found a fault, the exam stops after 20 s. At this pace that is after one game of 60 levels, not after
 * ten of 600. With FULL_EXAMS=1, every program gets them all.
 */
const BRIEF = process.env.FULL_EXAMS ? {} : { secondsARun: 1.4 };
/** Four games of 600 levels: enough for a verdict on the odds. */
const BRISK = process.env.FULL_EXAMS ? {} : { secondsARun: 1.1 };
/** Many games of 60 levels, and none longer. */
const SLOW = { failure: ({ levels }) => ({ seconds: levels / 30 }) };
const ODDS_RULES = ['goomba', 'koopa', 'boss', 'directions', 'landing', 'power'];

test('every world can be played, and has only the positive numbers that the exercise promises', () => {
  for (const world of [...RULE_WORLDS, longWorld(6), longWorld(6000)]) {
    expect([worldProblem(world), Math.min(...Object.values(world)) > 0]).toEqual([undefined, true]);
  }
});

describe('a correct program passes, in well under 30 s,', () => {
  test.each([
    ['fresh', () => pass],
    ['clock', () => resultFor(reference, { seedOf: (_, now) => 15 + Math.floor(now) })],
    ['fixed', () => resultFor(reference, { seedOf: () => 1 })],
  ])('with a %s seed', async (seeding, examine) => {
    const result = await examine();
    expect(result).toMatchObject({ ok: true, problems: [], seeding });
    expect(result.seconds).toBeLessThan(15);
    for (const { draws, needed } of result.statistics.tests) expect(draws).toBeGreaterThan(5 * needed);
  });
});

describe('one changed rule fails on that rule alone:', () => {
  test.each(MUTANTS)('%s: it %s', async (rule, _, piece, replacement) => {
    const result = await resultFor(
      programWith(piece, replacement),
      rule === 'landing' ? SLOW : ODDS_RULES.includes(rule) ? BRISK : BRIEF,
    );
    expect([result.ok, brokenIn(result)]).toEqual([false, [rule]]);
  });

  test('and there is such a change for every rule of the game', () => {
    const changed = MUTANTS.map(([rule]) => rule);
    expect(EXAM_RULE_NAMES.filter((rule) => !changed.includes(rule))).toEqual(['runs', 'readable']);
  });
});

test('a rule does not hold if it never came up in moves that could be read', async () => {
  const { rules } = await resultFor(programWith(' Mario has ${coins} coins.', ''), BRIEF);
  expect(rules).toMatchObject({ coin: 'not seen', coinLife: 'not seen', start: 'not seen', mushroom: 'held' });
});

describe('a run that goes wrong', () => {
  test('is one fault, and what it cut short is no other', async () => {
    const failure = ({ size }, text) => size === 6 && { end: CRASH, text: text.slice(0, 0.8 * text.length) };
    const result = await resultFor(reference, { ...BRIEF, failure });
    expect(result.problems).toMatchObject([{ cause: 'crash', rule: 'runs', runs: 3, world: { size: 6 } }]);
  });

  test('after a whole log still has that log judged', async () => {
    const result = await resultFor(programWith('coins === 20', 'coins === 21'), {
      ...BRIEF,
      failure: () => ({ end: CRASH }),
    });
    expect(brokenIn(result)).toEqual(['runs', 'coinLife']);
  });

  test('within its first moves is blamed for nothing in them', async () => {
    const text =
      'kcg\nxxw\nbxx\n\nkxg\nxHw\nbxx\n\nLevel 1 at (1,1), PL0. It is empty. Lives 3, coins 0. Next UP\nkxg\nxHw\nbxx\nLevel 1 at (0,1), PL0. It is empty. Lives 3';
    expect(causesIn(await resultFor(reference, { failure: () => ({ ...HANG, text }) }))).toEqual(['hang']);
  });

  test('is not waited for again and again', async () => {
    const result = await resultFor(reference, { failure: () => HANG });
    expect([causesIn(result), result.runs, result.rules.coin]).toEqual([['hang'], 6, 'not seen']);
  });

  test('twice by a hang still leaves time for the odds', async () => {
    const result = await resultFor(reference, { ...BRISK, failure: ({ size }) => size === 6 && HANG });
    expect([causesIn(result), result.rules.boss]).toEqual([['hang'], 'held']);
  });

  test('in one second of the clock is tried again in the next', async () => {
    let second = 0;
    const result = await resultFor(reference, {
      ...BRIEF,
      seedOf: (_, now) => (second = Math.floor(now)),
      failure: () => second === 0 && { end: CRASH, text: '', seconds: 0.1 },
    });
    expect([result.problems.map(({ cause, runs }) => [cause, runs]), result.rules.coin]).toEqual([
      [['crash', 1]],
      'held',
    ]);
  });

  test("on the world's final newline is told so, and then spared it", async () => {
    const failure = (_, __, hasNewline) => hasNewline && { end: CRASH, text: '' };
    const result = await resultFor(reference, { ...BRIEF, failure });
    expect([causesIn(result), result.rules.seven]).toEqual([['final-newline'], 'held']);
  });

  test('on many levels is a fault, and the odds are then taken from fewer', async () => {
    const result = await resultFor(reference, {
      secondsARun: 0.7,
      failure: ({ levels }) => levels > 100 && { end: CRASH, text: '' },
    });
    expect(result.problems).toMatchObject([{ cause: 'crash', runs: 1, log: null, world: { levels: 600 } }]);
    expect(result.rules.boss).toBe('held');
  });
});

test.each([1.5, 9])('a correct program that takes %d s a run passes', async (secondsARun) => {
  expect(await resultFor(reference, { secondsARun })).toMatchObject({ ok: true, problems: [] });
});

test('a correct program, with any remarks, wording and speed, is blamed for nothing', async () => {
  const anySpeed = fc.record({ start: fc.constantFrom(1.5, 4, 9), aLine: fc.constantFrom(0.0005, 0.004, 0.02) });
  const isSpared = fc.asyncProperty(
    anyReadings,
    anyStyle,
    anyChatter,
    anySpeed,
    async (rules, style, chatter, speed) => {
      const whole = { ...style, ...chatter, opening: true, grids: style.grids === 'before' ? 'before' : 'after' };
      const program = (values, random) =>
        write(play(worldOf(values), random(), { ...rules, mostMoves: Infinity }), whole);
      const failure = (_, text, __, limit) => {
        const seconds = speed.start + speed.aLine * text.split('\n').length;
        const cut = text.slice(0, Math.max(0, (text.length * (limit - speed.start)) / (seconds - speed.start)));
        return seconds <= limit ? { seconds } : { seconds: limit, end: { by: 'time', seconds: limit }, text: cut };
      };
      const { problems } = await resultFor(program, { failure, seedOf: (run) => Math.min(run, 15) });
      expect(problems.filter(({ kind }) => kind !== 'unread')).toEqual([]);
    },
  );
  await fc.assert(isSpared, { seed: 1, numRuns: 6 });
});

test('a game of one move is read as the longer ones are', async () => {
  const remarks = "log.push('Level 1 awaits, with 0 coins in hand', 'A Goomba blinks at (0, 1)');\n  let ending;";
  const result = await resultFor(programWith('let ending;', remarks), { ...BRIEF, seedOf: (run) => run + 8 });
  expect(result.problems).toEqual([]);
});

test('a move that cannot be read is reported, even in a game of one move', async () => {
  const spoilt = 'cb\nkx\n\nLevel: 1. Mario is at position: (1, 0). Power level 0. Mario danced. Lives 0. Coins 0.';
  const result = await resultFor(reference, { ...BRIEF, failure: ({ size }) => size === 25 && { text: spoilt } });
  expect(causesIn(result)).toContain('unread-action');
});

test.each([
  ['a crash', { end: CRASH, text: '' }, /--world-file and --log-file.*-fsanitize/],
  ['a hang', HANG, /--world-file and --log-file.*loop.*--time-limit/],
])('%s comes with what to do next', async (_, failure, advice) => {
  expect((await resultFor(reference, { failure: () => failure })).problems[0].message).toMatch(advice);
});

test('a slow program is not given a game that it could not finish', async () => {
  const result = await resultFor(reference, SLOW);
  expect([result.ok, Math.max(...result.worlds.map(({ levels }) => levels))]).toEqual([true, 60]);
});

describe('the report', () => {
  const fitsOneScreen = (text) => text.split('\n').length <= 23 && text.split('\n').every((line) => line.length <= 80);

  test('of a pass names every rule on one screen', () => {
    const text = resultText(pass, 23);
    expect(text).toSatisfy(fitsOneScreen);
    expect(text).toMatch(/^No fault seen\n[\s\S]*20 coins become a life[\s\S]*\nPASS {2}no fault seen in 32 rules/);
  });

  test('gives a fault once, with how often it shows and its smallest log', async () => {
    const logs = [];
    const result = await resultFor(programWith('world.map(picture)', '[]'), {
      ...BRIEF,
      failure: (_, text) => void logs.push(text),
    });
    const smallest = logs.indexOf(logs.toSorted((a, b) => a.length - b.length)[0]) + 1;
    expect(resultText(result, 23).match(/in \d+ of \d+ runs; see \S+\.log/g)).toEqual([
      `in ${logs.length} of ${logs.length} runs; see /tmp/mazer-test-abcdef/run-${smallest}.log`,
    ]);
  });

  test('gives three of many faults on one screen, and all of them when asked', async () => {
    const faults = MUTANTS.filter(([, fault]) => /21 coins|eight wins|to PL3|leaves the coin|too many/.test(fault));
    const result = await resultFor(programWith(...faults.flatMap((mutant) => mutant.slice(2))), BRIEF);
    const counted = (text) => text.match(/^Broken/gm).length;
    expect(resultText(result, 23)).toSatisfy(fitsOneScreen);
    expect([counted(resultText(result, 23)), counted(resultText(result, 23, true))]).toEqual([3, faults.length]);
  });
});
