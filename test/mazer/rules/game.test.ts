import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction';
import { MazerGame, STOP } from '../../../src/mazer/rules/game';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';

const INPUTS = { '^': UP, v: DOWN, '<': LEFT, '>': RIGHT, ' ': STOP, '.': undefined };

/** Plays one character of `keys` a tick. */
function play(picture, keys, rules = {}) {
  const game = new MazerGame(Board.fromLines(picture), { ...STANDARD_RULES.normal, ...rules });
  for (const key of keys) game.step(INPUTS[key]);
  const shown = game.board.clone();
  shown.cells[game.head] = 'o'.charCodeAt(0);
  return { picture: shown.toLines(), score: game.score, lives: game.lives, ticks: game.ticks, ending: game.ending };
}

describe('a tick', () => {
  test.each([
    ['the game starts with 1000 points and three lives', ['ob+'], '', { score: 1000, lives: 3 }],
    ['standing still costs a point a tick', ['ob+'], '...', { picture: ['ob+'], score: 997 }],
    ['an arrow keeps the snake moving', ['obbb+'], '>..', { picture: ['bbbo+'], score: 997 }],
    ['all four arrows steer', ['bb+', 'obb'], '^>v<', { picture: ['bb+', 'obb'], lives: 3 }],
    ['Space stops it, and the score keeps falling', ['obbb+'], '> ..', { picture: ['bobb+'], score: 996 }],
    ['food gives 100 and goes', ['o+b+'], '>.', { picture: ['bbo+'], score: 1098, ending: undefined }],
    ['a wall costs one life, and stops the snake', ['+ob#'], '>....', { picture: ['+bo#'], lives: 2 }],
    ['the edge stops it for free, with no wrapping', ['+ob'], '>....', { picture: ['+bo'], lives: 3 }],
    ['the last food ends the game', ['o+b'], '>..', { ending: 'cleared', ticks: 1, score: 1099 }],
    ['the last life ends it', ['+o#'], '>>>>', { ending: 'no-lives', ticks: 3, lives: 0, score: 997 }],
    ['so does a score of 0', ['ob+'], '.'.repeat(1005), { ending: 'no-score', ticks: 1000, score: 0 }],
  ])('%s', (_, picture, keys, expected) => {
    expect(play(picture, keys)).toMatchObject(expected);
  });

  test('food is eaten before the decay is taken', () => {
    expect(play(['o+b+'], '>', { startingScore: 1 })).toMatchObject({ score: 100, ending: undefined });
  });

  test('a decay that binary fractions cannot hold is still taken exactly', () => {
    expect(play(['ob+'], '.'.repeat(100), { decay: 0.29 }).score).toBe(971);
  });

  test('clearing the map counts before running out of score, which never goes below 0', () => {
    expect(play(['o+'], '>', { startingScore: 1, foodBonus: 0, decay: 5 })).toMatchObject({
      score: 0,
      ending: 'cleared',
    });
  });

  test.each([
    ['easy', 5, [1000, 999, 999, 998]],
    ['normal', 3, [999, 998, 997, 996]],
    ['hard', 1, [998, 996, 994, 992]],
  ])('%s has %i lives and scores %j', (difficulty, lives, scores) => {
    const games = ['.', '..', '...', '....'].map((keys) => play(['ob+'], keys, STANDARD_RULES[difficulty]));
    expect([games[0].lives, games.map(({ score }) => score)]).toEqual([lives, scores]);
  });
});

describe('the endings', () => {
  test('losing the last life on the tick that the score runs out is no-lives', () => {
    expect(play(['+o#'], '>', { lives: 1, startingScore: 1 })).toMatchObject({ score: 0, ending: 'no-lives' });
  });

  test('a score of 0 with lives left is no-score, and no lives with score left is no-lives', () => {
    expect(play(['+o#'], '>', { startingScore: 1 })).toMatchObject({ lives: 2, ending: 'no-score' });
    expect(play(['+o#'], '>', { lives: 1 })).toMatchObject({ score: 999, ending: 'no-lives' });
  });
});

/** The event of each tick, and where the head ends up as `row,column`. */
function trace(picture, keys) {
  const game = new MazerGame(Board.fromLines(picture), STANDARD_RULES.normal);
  const events = [...keys].map((key) => game.step(INPUTS[key])).join(' ');
  return { events, head: `${game.board.rowOf(game.head)},${game.board.columnOf(game.head)}`, lives: game.lives };
}

describe('a warp', () => {
  test.each([
    ['puts the head on its twin in the same tick', ['o1#1b+'], '>', 'warped', '0,3'],
    ['keeps the heading', ['o1#1b+'], '>..', 'warped moved ate', '0,5'],
    ['works from either end, and again', ['o1#1b+'], '>.<', 'warped moved warped', '0,1'],
    ['does not act on a head that stands on it', ['o1#1b+'], '> .', 'warped waited waited', '0,3'],
    ['is entered from any side, and left by any', ['o#b+', '1#1#'], 'v^', 'warped moved', '0,2'],
    ['leads to its own twin only', ['o12#2b1+'], '>.', 'warped ate', '0,7'],
    ['can lead straight into another', ['o1#12#2+'], '>..', 'warped warped ate', '0,7'],
    ['is plain floor without a twin', ['o1b+'], '>', 'moved', '0,1'],
    ['is plain floor with two', ['o1b1b1+'], '>', 'moved', '0,1'],
    ['can lead back to where the head was', ['o11+'], '><', 'warped warped', '0,2'],
  ])('%s', (_, picture, keys, events, head) => {
    expect(trace(picture, keys)).toEqual({ events, head, lives: 3 });
  });

  test('does not save the snake from a wall beyond its twin', () => {
    expect(trace(['+o1b1#'], '>.')).toEqual({ events: 'warped hit-wall', head: '0,4', lives: 2 });
  });
});

describe('a gate', () => {
  const ARROWS = [...'^v<>'];
  const APPROACHES = { '^': ['+b', 'G#', 'o#'], v: ['o#', 'G#', '+b'], '<': ['+Go'], '>': ['oG+'] };

  test.each(ARROWS.flatMap((gate) => ARROWS.map((key) => [gate, key])))('%s entered going %s', (gate, key) => {
    const picture = APPROACHES[key].map((row) => row.replace('G', gate));
    const events = gate === key ? 'moved ate' : 'met-gate waited';
    expect(trace(picture, `${key}.`)).toMatchObject({ events, lives: 3 });
  });

  test.each(ARROWS)('can be left going %s', (key) => {
    expect(trace(['+bb', 'o>b', 'bbb'], `>${key}`).events).toBe('moved moved');
  });

  test('is told from the edge', () => {
    expect(trace(['o<+'], '><').events).toBe('met-gate met-edge');
  });
});
