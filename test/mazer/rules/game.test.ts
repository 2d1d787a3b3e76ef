import { describe, expect, test } from 'vitest';
import { Board } from '../../../src/core/board';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction';
import { MazerGame, STOP } from '../../../src/mazer/rules/game';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { medalFor } from '../../../src/mazer/run/medal';
import { Snake } from '../../../src/mazer/run/snake';
import { Steering } from '../../../src/mazer/run/steering';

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

describe('the snake', () => {
  test('starts stacked, and each segment passes through every cell that the head did', () => {
    const snake = new Snake(0, 5);
    const tails = [1, 2, 1, 11, 12, 13, 14, 15].map((head) => {
      snake.follow(head);
      return snake.body[4];
    });
    expect(tails).toEqual([0, 0, 0, 0, 1, 2, 1, 11]);
    expect(snake.body).toEqual([15, 14, 13, 12, 11]);
  });

  test('keeps its shape when it stands, while its trail fades away', () => {
    const snake = new Snake(0, 2);
    for (const head of [1, 2, 3]) snake.follow(head);
    expect(snake.trail).toEqual([1, 0, 0]);
    for (const head of [3, 3, 3, 3]) snake.follow(head);
    expect([snake.body, snake.trail.filter(Number.isInteger)]).toEqual([[3, 2], []]);
  });
});

describe('steering', () => {
  test('holds two turns and drops repeats', () => {
    const steering = new Steering();
    for (const input of [RIGHT, UP, UP, LEFT, DOWN]) steering.press(input, RIGHT, 0);
    expect([steering.take(), steering.take(), steering.take()]).toEqual([UP, LEFT, undefined]);
  });

  test.each([
    [
      'is ignored while it is held',
      [
        [RIGHT, 900],
        [RIGHT, 1800],
        [RIGHT, 2700],
      ],
      undefined,
    ],
    [
      'is heard after a second of silence',
      [
        [RIGHT, 500],
        [RIGHT, 1500],
      ],
      RIGHT,
    ],
    [
      'is heard after another key',
      [
        [undefined, 10],
        [RIGHT, 20],
      ],
      RIGHT,
    ],
  ])('the arrow that hit a wall %s', (_, presses, expected) => {
    const steering = new Steering();
    steering.hitWall(RIGHT, 0);
    for (const [input, time] of presses) steering.press(input, STOP, time);
    expect(steering.take()).toBe(expected);
  });
});

test.each([
  [1228, 'gold'],
  [1192, 'gold'],
  [1191, 'silver'],
  [1132, 'silver'],
  [1131, 'bronze'],
])('%i on the default map earns %s', (score, medal) => {
  expect(medalFor(score, 172, 4, STANDARD_RULES.normal)).toBe(medal);
});
