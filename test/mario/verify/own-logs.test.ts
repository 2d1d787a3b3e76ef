import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyLog } from '../../../src/mario/verify/verify';
import { corrupt, FIELDS } from './corrupt';
import { BUSY, causesOf, firstLog, ownLog, verify, world } from './support';

const WORLDS = ['2 3 2 10 10 35 35 10', '4 3 5 20 20 20 20 20', '1 7 9 50 5 20 20 5', '3 4 2 0 100 0 0 0'].map(world);
const EXTREMES = [
  '1 1 3 0 100 0 0 0',
  '1 1 1 100 0 0 0 0',
  '6 2 4 20 20 20 20 20',
  '1 2 1 0 0 0 0 100',
  '2 9 1 100 0 0 0 0',
  '2 6 30 0 0 100 0 0',
  '2 6 1000000 0 0 0 100 0',
].map(world);

test("Mazer's own logs pass, and every move is counted", () => {
  const anyLog = fc.tuple(fc.constantFrom(...WORLDS, ...EXTREMES), fc.nat(), fc.boolean(), fc.boolean());
  const passes = fc.property(anyLog, ([inWorld, game, grids, isWorldGiven]) => {
    const log = ownLog(inWorld, game, grids);
    const { problems, moves } = verify(log, isWorldGiven ? inWorld : undefined);
    expect(problems).toEqual([]);
    expect(log).toContain(`the game in ${moves} move`);
  });
  fc.assert(passes, { seed: 1, numRuns: 80 });
});

test.each(Object.keys(FIELDS))('one wrong %s is caught, near its line and without a flood', (field) => {
  // The first and the last are the hardest: there is nothing on one side to compare with.
  const where = fc.oneof(fc.nat(), fc.constantFrom(0, -1));
  const anyCase = fc.tuple(fc.constantFrom(...WORLDS), fc.nat(), fc.boolean(), where, fc.nat());
  const isCaught = fc.property(anyCase, ([inWorld, game, grids, index, pick]) => {
    const { text, line } = corrupt(ownLog(inWorld, game, grids || field === 'cell'), field, index, pick);
    const { problems } = verify(text, inWorld);
    // The grid of a move that leaves a level may show him anywhere, or not at all.
    fc.pre(
      field !== 'cell' || !/(boss and won|warped|Lives 0).*(\n\S+)*$/.test(text.split('\n').slice(0, line).join('\n')),
    );
    expect(problems.length).toBeOneOf([1, 2, 3]);
    expect(Math.abs(problems[0].line - line)).toBeLessThanOrEqual(2 * (inWorld.size + 2));
  });
  fc.assert(isCaught, { seed: 2, numRuns: 25 });
});

test('where the text is cut into pieces makes no difference', () => {
  const log = corrupt(ownLog(BUSY, 0), 'coins', 1, 0).text;
  const whole = verify(log);
  for (const size of [1, 7, 1000]) {
    expect(verifyLog(log.match(new RegExp(`[^]{1,${size}}`, 'g')), 'game.log')).toEqual(whole);
  }
});

describe('a log with a part missing or added', () => {
  const log = firstLog(
    (game) => ownLog(BUSY, game),
    (text) => text.split('Level 1').length > 12,
  );
  const blocks = log.split('\n\n');
  const walk = blocks.findIndex((block) => /is empty/.test(block));
  const edited = (...splice) => verify(blocks.toSpliced(...splice).join('\n\n'));

  test.each([
    ['a move', edited(6, 1), 'jump'],
    ['a move, doubled', edited(walk, 0, blocks[walk]), 'no-wrap'],
    ['a grid', edited(6, 1, blocks[6].split('\n')[0]), 'no-grid'],
    ['a row', edited(6, 1, blocks[6].slice(0, -6)), 'grid-shape'],
    ['a cell', edited(6, 1, blocks[6].slice(0, -1)), 'grid-shape'],
    ['an opening level', edited(2, 1), 'opening-short'],
    ['the ending', edited(-1, 1), 'no-ending'],
    ['the second half', edited(9, 9999), 'cut-short'],
  ])('%s', (_, report, cause) => {
    expect(causesOf(report)).toContain(cause);
  });

  test('a second game is checked by itself', () => {
    expect(verify(log + log)).toMatchObject({ ok: true, games: 2 });
    expect(verify(log + corrupt(log, 'coins', 3, 0).text).ok).toBe(false);
  });
});

describe('the opening levels', () => {
  const ending = 'Level 1 | Position (0,0) | PL0 | Mario fought a Goomba and lost | Lives 0 | Coins 0 | Next STAY PUT';
  const opened = (levels, inWorld?) =>
    verify(
      `${levels.replaceAll('/', '\n').replaceAll(' ', '\n\n')}\n\n${ending}\nMario lost the game in 1 move.`,
      inWorld,
    );

  test('pass when each has a boss, and all but the last a pipe', () => {
    expect(opened('gxx/xbx/xxw xxx/bxx/xxx').problems).toEqual([]);
  });

  test.each([
    ['gxx/xxx/xxw xxx/bxx/xxx', 1, 'boss-count'],
    ['gxx/xbx/xxw xxx/bxx/xxb', 7, 'boss-count'],
    ['gxx/xbx/xxx xxx/bxx/xxx', 1, 'pipe-count'],
    ['gxx/xbx/xxw xxx/bwx/xxx', 6, 'last-pipe'],
    ['gxx/xbx/xxw xxx/bxx/xzx', 7, 'strange-cell'],
    ['Hxx/xbx/xxw xxx/bxx/xxx', 1, 'opening-hero'],
  ])('%s fails', (levels, line, cause) => {
    expect(opened(levels).problems).toMatchObject([{ line, cause }]);
  });

  test.each([
    ['3 3 1 0 90 10 0 0', 'level-count'],
    ['2 4 1 0 90 10 0 0', 'level-size'],
    ['2 3 9 0 90 10 0 0', 'start-lives'],
    ['2 3 1 10 90 0 0 0', 'shares'],
  ])('are held to the world %s', (values, cause) => {
    expect(causesOf(opened('gxx/xbx/xxw xxx/bxx/xxx', world(values)))).toContain(cause);
  });

  test('must have about the shares of the world', () => {
    const log = ownLog(world('2 30 1 10 10 30 40 10'), 0, false);
    expect(causesOf(verify(log, world('2 30 1 10 10 40 30 10')))).toEqual(['shares']);
  });
});
