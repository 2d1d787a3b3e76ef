import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyLog } from '../../../src/mario/verify/verify';
import { canCoexist, MISTAKES } from './mistakes';
import { anyReadings, play } from './player';
import { BUSY, firstLog, messagesOf, verify, world } from './support';
import { anyChatter, anyStyle, write } from './writer';

const LONG = world('6 6 20 35 5 25 25 10');
const WORLDS = [BUSY, ...['2 3 2 10 10 35 35 10', '1 1 3 0 100 0 0 0', '4 2 5 20 20 20 20 20'].map(world)];

const anyGame = fc.tuple(fc.constantFrom(...WORLDS), fc.nat(), anyReadings);

/** The reports on several long games of one program. */
const reportsOn = (rules, style = {}) => [0, 1, 2, 3].map((seed) => verify(write(play(LONG, seed, rules), style)));
const PLAIN_REPORTS = reportsOn({});
const accusations = ({ problems }) => problems.filter(({ kind }) => kind === 'rule');

function alternating(...values) {
  let calls = 0;
  return () => values[calls++ % values.length];
}

test('any wording, layout and defensible reading passes', () => {
  const passes = fc.property(anyGame, anyStyle, ([inWorld, seed, rules], style) => {
    const game = play(inWorld, seed, rules);
    const { problems, moves } = verify(write(game, style), seed % 2 ? inWorld : undefined);
    expect({ problems, moves }).toEqual({ problems: [], moves: game.moves.length });
  });
  fc.assert(passes, { seed: 3, numRuns: 50 });
});

test('a correct game is not accused, whatever remarks, tallies and unknown verbs are mixed in', () => {
  const isSpared = fc.property(anyGame, anyStyle, anyChatter, ([inWorld, seed, rules], style, chatter) => {
    const log = write(play(inWorld, seed, rules), { ...style, ...chatter });
    expect(accusations(verify(log, seed % 2 ? inWorld : undefined))).toEqual([]);
  });
  fc.assert(isSpared, { seed: 5, numRuns: 60 });
});

test('a wrong number is caught in any wording, and among remarks', () => {
  const anyField = fc.constantFrom('lives', 'coins');
  const isCaught = fc.property(fc.nat(), anyField, anyStyle, anyChatter, (seed, field, style, chatter) => {
    const game = play(LONG, seed);
    game.moves[seed % game.moves.length].after[field] += 3;
    const report = verify(write(game, { ...style, ...chatter, verbChance: 0 }), LONG);
    expect([report.ok, accusations(report).length <= 1]).toEqual([false, true]);
  });
  fc.assert(isCaught, { seed: 4, numRuns: 15 });
});

test.each([
  ['levels', /from 0/, {}, { firstLevel: 0 }],
  ['positions', /\(row, column\) from 1/, {}, { firstIndex: 1 }],
  ['positions', /\(column, row\) from 0/, {}, { columnFirst: true }],
  ['grids', /after its move, with H on that/, {}, {}],
  ['grids', /before its move, with H on that/, {}, { grids: 'before' }],
  ['grids', /after its move, with H on the next/, {}, { heroAhead: true }],
  ['afterDeath', /stays/, {}, {}],
  ['afterDeath', /moves on/, { movesOnAfterDeath: true }, {}],
  ['bossAttempts', /each boss attempt/, {}, {}],
  ['bossAttempts', /share one move$/, { bossAttempts: 'shared' }, {}],
  ['seven', /do not count/, {}, {}],
  ['seven', /bosses count/, { bossesCount: true }, {}],
  ['idleDirection', /drawn but not walked/, { drawsIdleDirection: true }, {}],
  ['total', /only steps/, {}, { countsSteps: true }],
])('the reading of %s is reported: %s', (topic, words, rules, style) => {
  const isPlain = Object.keys({ ...rules, ...style }).length === 0;
  const found = (isPlain ? PLAIN_REPORTS : reportsOn(rules, style)).flatMap(({ readings }) => readings[topic] ?? []);
  expect([...new Set(found)]).toEqual([expect.stringMatching(words)]);
});

test.each([
  [{ movesOnAfterDeath: alternating(true, false) }, /sometimes stays and sometimes moves on/],
  [{ bossesCount: alternating(true, false) }, /seventh/],
])('a program that wavers between readings fails: %#', (rules, message) => {
  const report = firstLog(
    (seed) => verify(write(play(LONG, seed, rules))),
    ({ ok }) => !ok,
  );
  expect(messagesOf(report)).toMatch(message);
});

const FRAIL = world('3 5 3 10 20 30 30 10');
const certainCauses = ({ problems }) => problems.flatMap(({ kind, cause }) => (kind === 'unread' ? [] : cause));

describe('one mistake is named by its cause, and by nothing that is not true of it:', () => {
  test.each(MISTAKES)('$causes.0, from $rules', ({ causes, rules, style }) => {
    const found = [LONG, FRAIL].flatMap((inWorld) =>
      (inWorld === LONG ? [0, 1] : [0, 1, 2, 3])
        .map((seed) => play(inWorld, seed, rules))
        .flatMap((game) => (game.isCut ? [] : certainCauses(verify(write(game, style), inWorld)))),
    );
    expect(found).toContain(causes[0]);
    expect(found.filter((cause) => !causes.includes(cause))).toEqual([]);
  });
});

test('of two to five mistakes at once, in any layout, every accusation is one', () => {
  const anyMistakes = fc.shuffledSubarray(MISTAKES, { minLength: 2, maxLength: 5 }).filter(canCoexist);
  let [planted, named] = [0, 0];
  const isFair = fc.property(
    fc.constantFrom(world('3 4 9 35 5 25 25 10'), FRAIL, BUSY),
    fc.nat(),
    anyMistakes,
    anyStyle,
    (inWorld, seed, mistakes, style) => {
      const game = play(inWorld, seed, Object.assign({}, ...mistakes.map(({ rules }) => rules)));
      fc.pre(!game.isCut);
      const found = certainCauses(
        verify(write(game, Object.assign({}, style, ...mistakes.map((one) => one.style))), inWorld),
      );
      expect(found.filter((cause) => !mistakes.some(({ causes }) => causes.includes(cause)))).toEqual([]);
      planted += mistakes.length;
      named += mistakes.filter(({ causes }) => causes.some((cause) => found.includes(cause))).length;
    },
  );
  fc.assert(isFair, { seed: 7, numRuns: 80 });
  // Saying nothing would pass too. Many a mistake never comes up in a game.
  expect(named / planted).toBeGreaterThan(0.5);
});

describe('what cannot be read or checked', () => {
  const game = play(LONG, 0);
  const log = write(game);

  test('a fault on every move is one problem, with a count', () => {
    const { problems } = verify(log.replace(/ \| Coins \d+/g, ''));
    expect(problems).toMatchObject([{ kind: 'missing', cause: 'no-coins', count: game.moves.length }]);
  });

  test.each([
    ['no grids', { grids: 'none' }, /the grid after each move/, 'no-grids'],
    ['no opening levels', { opening: false }, /the opening levels/, 'no-opening'],
  ])('a log with %s passes and says so, unless we are strict', (_, style, note, cause) => {
    const { ok, unchecked } = verify(write(game, style));
    expect([ok, unchecked.join('\n')]).toEqual([true, expect.stringMatching(note)]);
    const { problems } = verifyLog([write(game, style)], 'game.log', { strict: true });
    expect(problems).toMatchObject([{ kind: 'missing', cause }]);
  });

  test.each([
    ['between two moves', (moves) => moves.toSpliced(3, 0, 'Mario found a warp pipe!\n')],
    ['above the first', (moves) => ['Mario fought the boss and won.\n', ...moves]],
  ])('a move in a form of its own %s is unread, and the log does not pass', (_, edit) => {
    const text = edit(write(game, { opening: false }).split(/(?=^level=)/m)).join('');
    expect(verify(text).problems).toMatchObject([{ kind: 'unread', cause: 'two-actions' }]);
  });

  test('a move that gives its numbers before the action and again after it is one move', () => {
    const status = ({ level, place }, { power, lives, coins }) =>
      `Level ${level} at (${place}), PL${power}, ${lives} lives, ${coins} coins`;
    const moves = log.match(/^level=.*/gm).map((line, at) => {
      const [move, parts] = [game.moves[at], line.split(' | ')];
      return [status(move, move.before), parts[3], status(move, move.after), parts[6]].join('\n');
    });
    const text = [...moves, log.trimEnd().split('\n').at(-1)].join('\n');
    expect(verify(text, LONG)).toMatchObject({ problems: [], moves: game.moves.length });
  });

  test("the world's share of coins, above the first move, is not taken with a tally for a part of it", () => {
    const moves = log.match(/^level=.*/gm).map((line) => line.replace(/Coins (\d+)/, 'He holds $1 coins'));
    const lines = moves.flatMap((line) => [...line.split(' | '), 'Goombas: 2', 'Coins: 4']);
    const text = ['Lives: 20', 'Coins: 35', 'Goombas: 25', ...lines, log.trimEnd().split('\n').at(-1)].join('\n');
    expect(verify(text, LONG)).toMatchObject({ problems: [], firstMove: { line: 4 } });
  });

  test('a position in a remark above the first move is no part of it, where moves end with theirs', () => {
    const order = ['lives', 'action', 'way', 'level', 'coins', 'power', 'place'];
    const preamble = () => 'Away he goes from (1,1)!';
    expect(verify(write(game, { order, preamble, separator: '\n', grids: 'before' })).problems).toEqual([]);
  });

  test('with its world and its grids, nothing is left unchecked', () => {
    expect([verify(log, LONG).unchecked, verify(log).unchecked]).toEqual([[], [expect.stringMatching(/no --world/)]]);
  });

  test.each([
    ['another language', 'Niveau 1, ligne 2, colonne 3, pièce ramassée, 3 vies, 1 pièce, haut\n', /found no move/],
    ['bare columns', 'level,row,col,power,action,lives,coins,next\n1,2,3,0,c,3,1,U\n', /found no move/],
    ['grids in other letters', log.replace(/^[xcmgkbwH]+$/gm, (row) => row.replace(/./g, 'o')), /grids cannot be read/],
  ])('%s is unread, and no fault', (_, text, message) => {
    expect(verify(text).problems).toMatchObject([{ kind: 'unread', message: expect.stringMatching(message) }]);
  });
});
