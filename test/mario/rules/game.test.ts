import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { Action } from '../../../src/mario/rules/action';
import { STAY_PUT } from '../../../src/mario/rules/constants';
import { MarioGame } from '../../../src/mario/rules/game';
import { world } from '../../support/worlds';

/**
 * Puts Mario on the top left of a level, and plays a move for each of `steps`. An arrow is the direction that he will
 * draw; `fights` has W or L for each fight.
 */
function play(picture, steps, { fights = '', levels = 2, ...start } = {}) {
  const game = new MarioGame({ world: world(`${levels} ${picture.length} 3 0 100 0 0 0`), seed: 'test', game: 0 });
  game.board.cells.set(Board.fromLines(picture).cells);
  Object.assign(game.state, { nextPosition: 0, ...start });
  const chances = [];
  game.random.chance = (chance) => fights[chances.push(chance) - 1] === 'W';
  for (const step of steps) {
    Object.assign(game.state, { directionBits: '^v<>'.indexOf(step), directionsLeft: 1 });
    game.advance(1);
  }
  return { ...game.state, picture: game.board.toLines(), chances };
}

const on = (cell) => [`${cell}x`, 'xx'];
const WALKS_ON = { nextPosition: 1, direction: 3 };
const STAYS = { nextPosition: 0, direction: STAY_PUT };

describe('a move', () => {
  test.each([
    ['on nothing: he moves on', 'x', {}, { action: Action.Nothing, lives: 3, power: 0, coins: 0, ...WALKS_ON }],
    ['on a coin: he takes it', 'c', {}, { action: Action.Coin, coins: 1, picture: on('x'), ...WALKS_ON }],
    ['on the twentieth coin: a life', 'c', { coins: 19 }, { coins: 0, lives: 4 }],
    ['on a mushroom: power', 'm', {}, { action: Action.Mushroom, powerBefore: 0, power: 1, picture: on('x') }],
    ['on a mushroom at PL2: no more', 'm', { power: 2 }, { power: 2, picture: on('x') }],
    ['beating a Goomba', 'g', { fights: 'W' }, { chances: [0.8], enemies: 1, picture: on('x'), ...WALKS_ON }],
    ['beating a Koopa', 'k', { fights: 'W' }, { chances: [0.65], enemies: 1, picture: on('x'), ...WALKS_ON }],
    ['beating the seventh: a life', 'k', { fights: 'W', enemies: 6 }, { lives: 4, enemies: 0 }],
    [
      'losing with power',
      'g',
      { power: 2, enemies: 3 },
      { power: 1, lives: 3, enemies: 3, picture: on('g'), ...WALKS_ON },
    ],
    ['losing at PL0', 'k', { enemies: 6, coins: 9 }, { lives: 2, enemies: 0, coins: 9, picture: on('k'), ...STAYS }],
    ['losing the last life', 'g', { lives: 1 }, { outcome: 'lost', lives: 0, ...STAYS }],
    ['losing to the boss at PL2', 'b', { power: 2 }, { chances: [0.5], power: 0, lives: 3, ...STAYS }],
    ['losing to the boss at PL1', 'b', { power: 1 }, { power: 0, lives: 2, picture: on('b'), ...STAYS }],
    ['losing to the boss at PL0', 'b', { enemies: 4 }, { power: 0, lives: 2, enemies: 0, ...STAYS }],
    [
      'beating a boss, who is not one of the seven',
      'b',
      { fights: 'W', enemies: 6 },
      { enemies: 6, lives: 3, picture: on('x'), ...STAYS },
    ],
    ['beating the last boss', 'b', { fights: 'W', levels: 1 }, { outcome: 'won', ...STAYS }],
    ['on the pipe', 'w', {}, { action: Action.Warp, chances: [], level: 1, picture: on('w'), ...STAYS }],
  ])('%s', (_, cell, start, expected) => {
    expect(play(on(cell), '>', start)).toMatchObject({ moves: 1, ...expected });
  });

  test('each attempt at an enemy that took a life is a move', () => {
    expect(play(on('g'), '>>>', { fights: 'LLW' })).toMatchObject({ moves: 3, lives: 1, position: 0, nextPosition: 1 });
  });

  test.each(['w', 'b'])('power, coins and the count carry past %s into the next level', (cell) => {
    const start = { power: 2, coins: 5, enemies: 3 };
    expect(play(on(cell), '>>', { ...start, fights: 'WW' })).toMatchObject({ ...start, level: 2, moves: 2 });
  });

  test.each([
    ['^', 6],
    ['<', 2],
    ['vvv', 0],
    ['>>>', 0],
  ])('the grid wraps: %s leads to cell %i', (steps, nextPosition) => {
    expect(play(['xxx', 'xxx', 'xxx'], steps)).toMatchObject({ nextPosition });
  });
});

describe('a world', () => {
  const levelsOf = (values, game = 0) =>
    Array.from(new MarioGame({ world: world(values), seed: 'test', game }).untouchedLevels(), (level) =>
      level.toLines().join(''),
    );
  const count = (text, cell) => text.split(cell).length - 1;

  test('has one boss on each level, and one pipe on all but the last', () => {
    for (let game = 0; game < 50; game++) {
      expect(levelsOf('3 2 1 20 20 20 20 20', game).map((level) => `${count(level, 'b')}${count(level, 'w')}`)).toEqual(
        ['11', '11', '10'],
      );
    }
  });

  test('is filled by the five shares', () => {
    const [level] = levelsOf('1 501 1 1 49 0 30 20');
    expect([...'cxgkm'].map((cell) => Math.round((100 * count(level, cell)) / level.length))).toEqual([
      1, 49, 0, 30, 20,
    ]);
    expect(level).not.toContain('g');
  });

  test('starts Mario on any cell and sends him each way equally often', () => {
    const game = new MarioGame({ world: world('2 3 9 0 100 0 0 0'), seed: 'test', game: 0 });
    const [starts, directions] = [Array(9).fill(0), Array(5).fill(0)];
    for (let number = 0; number < 36_000; number++) {
      game.start(number);
      game.advance(1);
      starts[game.state.position]++;
      directions[game.state.direction]++;
    }
    for (const seen of starts) expect(Math.abs(seen - 4000)).toBeLessThan(250);
    // He starts on the boss or the pipe two times in nine.
    for (const [index, seen] of directions.entries())
      expect(Math.abs(seen - (index < 4 ? 7000 : 8000))).toBeLessThan(320);
  });
});

test('a game is the same however its moves are split between calls', () => {
  const worlds = fc.constantFrom('3 6 3 25 47 8 8 12', '2 9 1 90 0 0 0 10', '4 3 50 0 0 50 50 0', '1 1 3 0 100 0 0 0');
  const isSame = (values, number, stride) => {
    const [single, strided] = [0, 1].map(() => new MarioGame({ world: world(values), seed: 'split', game: number }));
    while (strided.state.outcome === 'playing') {
      strided.advance(stride);
      while (single.state.moves < strided.state.moves) single.advance(1);
      expect(JSON.stringify(strided.save())).toBe(JSON.stringify(single.save()));
    }
  };
  fc.assert(
    fc.property(worlds, fc.nat(1000), fc.oneof(fc.integer({ min: 2, max: 70 }), fc.constant(Infinity)), isSame),
    { seed: 1 },
  );
});

test('tens of thousands of coins between two fights are all counted', () => {
  const game = new MarioGame({ world: world('1 600 1 100 0 0 0 0'), seed: 'rich', game: 0 });
  game.board.cells.fill('c'.charCodeAt(0));
  game.advance(400_000);
  const taken = game.board.positionsOf('x'.charCodeAt(0)).length;
  expect(taken).toBeGreaterThan(2 ** 15);
  expect(game.state).toMatchObject({ lives: 1 + Math.floor(taken / 20), coins: taken % 20, power: 0 });
});

test('he lands on any cell of a later level equally often', () => {
  const game = new MarioGame({ world: world('9001 3 1000000 0 100 0 0 0'), seed: 'test', game: 0 });
  const landings = Array(9).fill(0);
  while (game.state.outcome === 'playing') {
    const isLanding = game.state.leavingLevel;
    game.advance(1);
    if (isLanding) landings[game.state.position]++;
  }
  for (const seen of landings) expect(Math.abs(seen - 1000)).toBeLessThan(120);
});
