import { describe, expect, test } from 'vitest';
import { EXAM_RULE_NAMES } from '../../../src/mario/exam/marks';
import { marksText } from '../../../src/mario/exam/marks-text';
import { longWorld, RULE_WORLDS } from '../../../src/mario/exam/worlds';
import { worldProblem } from '../../../src/mario/world/world';
import { MUTANTS } from './mutants';
import { brokenIn, marksFor, programWith } from './support';

const reference = programWith();
const pass = await marksFor(reference);
const causesIn = ({ problems }) => problems.map(({ cause }) => cause);
const CRASH = { by: 'signal', signal: 'SIGSEGV' };
const HANG = { end: { by: 'time', seconds: 10 }, seconds: 10, text: '' };

/**
 * Once it has found a fault, the exam stops after 20 s. At this pace that is after the first game of 600 levels,
 * not the tenth. With FULL_EXAMS=1, every program gets all ten.
 */
const BRIEF = process.env.FULL_EXAMS ? {} : { secondsARun: 1.3 };
const ODDS_RULES = ['goomba', 'koopa', 'boss', 'directions', 'landing', 'power'];

test('every world can be played, and has only the positive numbers that the exercise promises', () => {
  for (const world of [...RULE_WORLDS, longWorld(6), longWorld(6000)]) {
    expect([worldProblem(world), Math.min(...Object.values(world)) > 0]).toEqual([undefined, true]);
  }
});

describe('a correct program passes, in well under 30 s,', () => {
  test.each([
    ['fresh', () => pass],
    ['clock', () => marksFor(reference, { seedOf: (_, now) => Math.floor(now) })],
    ['fixed', () => marksFor(reference, { seedOf: () => 1 })],
  ])('with a %s seed', async (seeding, examine) => {
    const marks = await examine();
    expect(marks).toMatchObject({ ok: true, problems: [], seeding });
    expect(marks.seconds).toBeLessThan(15);
    for (const { draws, needed } of marks.statistics.tests) expect(draws).toBeGreaterThan(5 * needed);
  });
});

describe('one changed rule fails on that rule alone:', () => {
  test.each(MUTANTS)('%s: it %s', async (rule, _, piece, replacement) => {
    const marks = await marksFor(programWith(piece, replacement), ODDS_RULES.includes(rule) ? {} : BRIEF);
    expect([marks.ok, brokenIn(marks)]).toEqual([false, [rule]]);
  });

  test('and there is such a change for every rule of the game', () => {
    const changed = MUTANTS.map(([rule]) => rule);
    expect(EXAM_RULE_NAMES.filter((rule) => !changed.includes(rule))).toEqual(['runs', 'readable']);
  });
});

describe('a run that goes wrong', () => {
  test('is one fault, and what it cut short is no other', async () => {
    const mishap = ({ size }, text) => size === 6 && { end: CRASH, text: text.slice(0, 0.8 * text.length) };
    const marks = await marksFor(reference, { ...BRIEF, mishap });
    expect(marks.problems).toMatchObject([{ cause: 'crash', rule: 'runs', runs: 3, world: { size: 6 } }]);
  });

  test('after a whole log still has that log judged', async () => {
    const marks = await marksFor(programWith('coins === 20', 'coins === 21'), {
      ...BRIEF,
      mishap: () => ({ end: CRASH }),
    });
    expect([brokenIn(marks), marks.rules.boss]).toEqual([['runs', 'coinLife'], 'held']);
  });

  test('is not waited for again and again', async () => {
    const marks = await marksFor(reference, { mishap: () => HANG });
    expect([causesIn(marks), marks.runs, marks.rules.coin]).toEqual([['hang'], 2, 'not seen']);
  });

  test('on many levels is a fault, and the odds are then taken from fewer', async () => {
    const marks = await marksFor(reference, { mishap: ({ levels }) => levels > 100 && { end: CRASH, text: '' } });
    expect(marks.problems).toMatchObject([{ cause: 'crash', runs: 1, log: null, world: { levels: 600 } }]);
    expect(marks.rules.boss).toBe('held');
  });
});

test('a slow program is not given a game that it could not finish', async () => {
  const marks = await marksFor(reference, { mishap: ({ levels }) => ({ seconds: levels / 30 }) });
  expect([marks.ok, Math.max(...marks.worlds.map(({ levels }) => levels))]).toEqual([true, 60]);
});

describe('the report', () => {
  const fitsOneScreen = (text) => text.split('\n').length <= 23 && text.split('\n').every((line) => line.length <= 80);

  test('of a pass names every rule on one screen', () => {
    const text = marksText(pass, 23);
    expect(text).toSatisfy(fitsOneScreen);
    expect(text).toMatch(/^Held\n[\s\S]*20 coins become a life[\s\S]*\nPASS {2}all 32 rules held/);
  });

  test('gives a fault once, with how often it shows and its smallest log', async () => {
    const sizes = [];
    const marks = await marksFor(programWith('world.map(picture)', '[]'), {
      ...BRIEF,
      mishap: (_, text) => void sizes.push(text.length),
    });
    const text = marksText(marks, 23);
    expect(text).toSatisfy(fitsOneScreen);
    const smallest = sizes.indexOf(Math.min(...sizes)) + 1;
    expect(text.match(/in \d+ of \d+ runs; see \S+\.log/g)).toEqual([
      `in ${sizes.length} of ${sizes.length} runs; see /tmp/mazer-test-abcdef/run-${smallest}.log`,
    ]);
  });
});
