import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from './player';
import { BUSY, firstLog, messagesOf, verify, world } from './support';
import { anyStyle, write } from './writer';

const LONG = world('6 6 20 35 5 25 25 10');
const WORLDS = [BUSY, ...['2 3 2 10 10 35 35 10', '1 1 3 0 100 0 0 0', '4 2 5 20 20 20 20 20'].map(world)];

const anyReadings = fc.record({
  movesOnAfterDeath: fc.boolean(),
  bossAttempts: fc.constantFrom('separate', 'shared', 'lastOnly'),
  sharesRefights: fc.boolean(),
  bossesCount: fc.boolean(),
  drawsIdleDirection: fc.boolean(),
});

/** The reports on several long games of one program. */
const reportsOn = (rules, style = {}) => [0, 1, 2, 3].map((seed) => verify(write(play(LONG, seed, rules), style)));

function alternating(...values) {
  let calls = 0;
  return () => values[calls++ % values.length];
}

test('any wording, layout and defensible reading passes', () => {
  const passes = fc.property(
    fc.constantFrom(...WORLDS),
    fc.nat(),
    anyReadings,
    anyStyle,
    (inWorld, seed, rules, style) => {
      const game = play(inWorld, seed, rules);
      const { problems, moves } = verify(write(game, style), seed % 2 ? inWorld : undefined);
      expect({ problems, moves }).toEqual({ problems: [], moves: game.moves.length });
    },
  );
  fc.assert(passes, { seed: 3, numRuns: 120 });
});

test('a wrong number is caught in any wording and layout', () => {
  const anyField = fc.constantFrom('level', 'power', 'lives', 'coins');
  const isCaught = fc.property(fc.nat(), anyField, anyStyle, (seed, field, style) => {
    const game = play(BUSY, seed);
    game.moves[seed % game.moves.length][field] += 2;
    expect(verify(write(game, style), BUSY).problems.length).toBeOneOf([1, 2]);
  });
  fc.assert(isCaught, { seed: 4, numRuns: 40 });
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
  ['bossAttempts', /only the last/, { bossAttempts: 'lastOnly' }, {}],
  ['seven', /do not count/, {}, {}],
  ['seven', /bosses count/, { bossesCount: true }, {}],
  ['idleDirection', /drawn but not walked/, { drawsIdleDirection: true }, {}],
  ['total', /only steps/, {}, { countsSteps: true }],
])('the reading of %s is reported: %s', (topic, words, rules, style) => {
  const found = reportsOn(rules, style).flatMap(({ readings }) => readings[topic] ?? []);
  expect([...new Set(found)]).toEqual([expect.stringMatching(words)]);
});

test.each([
  [{ movesOnAfterDeath: alternating(true, false) }, /Mario (stays|moves on), but on line \d+/],
  [{ bossAttempts: alternating('separate', 'shared', 'shared') }, /boss attempt.*keep to one or the other/],
  [{ bossesCount: alternating(true, false) }, /seventh/],
])('a program that wavers between readings fails: %#', (rules, message) => {
  const report = firstLog(
    (seed) => verify(write(play(LONG, seed, rules))),
    ({ ok }) => !ok,
  );
  expect(messagesOf(report)).toMatch(message);
});

test.each([
  [{ winsForLife: 99 }, /the seventh enemy beaten on one life earns one/],
  [{ winsForLife: 3 }, /not his seventh win/],
  [{ coinsForLife: 99 }, /20 coins become a life/],
  [{ bossDamage: 1 }, /takes 2|losing to the boss at PL1 costs one/],
  [{ topPower: 3 }, /only PL0, PL1 and PL2/],
  [{ keepsCoinCells: true }, /shows a coin .* that cell is empty by now/],
  [{ keepsPowerOnNewLevel: false }, /nothing on line \d+ changed it/],
  [{ stepsFirst: true, movesOnAfterDeath: true, bossAttempts: 'shared' }, /must act where he is/],
])('the mistake %j is named, in a few lines', (rules, message) => {
  const reports = reportsOn(rules);
  expect(reports.map(messagesOf).join('\n')).toMatch(message);
  for (const { problems } of reports) expect(problems.length).toBeLessThanOrEqual(4);
});

describe('what cannot be read or checked', () => {
  const game = play(LONG, 0);
  const log = write(game);

  test('a fault on every move is one problem, with a count', () => {
    const { problems } = verify(log.replace(/ \| Coins \d+/g, ''));
    expect(problems).toMatchObject([
      { message: expect.stringMatching(/no number of coins/), count: game.moves.length },
    ]);
  });

  test.each([
    ['no grids', { grids: 'none' }, /the grid after each move/],
    ['no opening levels', { opening: false }, /the opening levels/],
    ['no world', {}, /the starting lives/],
  ])('a log with %s passes, and says so', (_, style, note) => {
    const { ok, unchecked } = verify(write(game, style));
    expect(ok).toBe(true);
    expect(unchecked.join('\n')).toMatch(note);
  });

  test('with its world and its grids, nothing is left unchecked', () => {
    expect(verify(log, LONG).unchecked).toEqual([]);
  });

  test.each([
    ['another language', 'Niveau 1, ligne 2, colonne 3, pièce ramassée, 3 vies, 1 pièce, haut\n', /found no move/],
    ['bare columns', 'level,row,col,power,action,lives,coins,next\n1,2,3,0,c,3,1,U\n', /found no move/],
    ['unknown actions', log.replaceAll('Nothing here', 'All quiet'), /found no action/],
    ['fights without a result', log.replace(/Mario stomped|hurt Mario/g, 'Mario met'), /whether he won or lost/],
    ['grids in other letters', log.replace(/^[xcmgkbwH]+$/gm, (row) => row.replace(/./g, 'o')), /could not read/],
  ])('%s never passes', (_, text, message) => {
    expect(messagesOf(verify(text))).toMatch(message);
  });
});
