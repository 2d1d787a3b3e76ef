import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../src/core/direction';
import { parseMap } from '../../../src/mazer/map/check';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { calloutFor, describeFinish, describeMatch } from '../../../src/mazer/versus/commentary';
import { Match } from '../../../src/mazer/versus/match';
import { Round } from '../../../src/mazer/versus/round';
import { mapText } from '../../support/maps.js';

const INPUTS = { u: UP, d: DOWN, l: LEFT, r: RIGHT, s: 4 };

function roundOn(picture, difficulty = 'normal') {
  const board = parseMap(mapText(...picture), '');
  return new Round({ name: 'test', board, difficulty, rules: STANDARD_RULES[difficulty] }, 5, 'normal');
}

/** Each side's moves are a letter a tick, or a dot for no key. */
function race(picture, noughts, crosses, difficulty) {
  const round = roundOn(picture, difficulty);
  round.clock.go();
  for (let tick = 0; tick < Math.max(noughts.length, crosses.length); tick++) {
    for (const [side, moves] of Object.entries({ O: noughts, X: crosses })) {
      if (moves[tick] in INPUTS) round.steer(side, INPUTS[moves[tick]], tick * 200);
    }
    for (const _ of [1, 2]) round.tick(tick * 200);
  }
  return round;
}

describe('a round', () => {
  test('gives each side its own food, and goes to the first to clear', () => {
    const round = race(['o+b+b'], '.r....', 'r.....');
    expect([round.verdict, round.time]).toEqual(['X', 6]);
    expect([round.runs.O.game.score, round.runs.X.game.score]).toEqual([1097, 1197]);
    expect(describeFinish(round)).toBe('A photo finish: O was 1 step short.');
  });

  test('lets the two pass through each other', () => {
    const { runs } = race(['bbobbb+'], 'l.r..', 'r.l..');
    expect([runs.O.game.head - runs.X.game.head, runs.O.game.lives, runs.X.game.lives]).toEqual([2, 3, 3]);
  });

  test('is a dead heat when both clear on one tick', () => {
    expect(race(['ob+'], 'r.', 'r.').verdict).toBe('dead-heat');
  });

  test('must still be cleared when the other side is out', () => {
    const waiting = race(['ob+'], 'u..', '...', 'hard');
    expect([waiting.verdict, calloutFor(waiting).text]).toEqual([
      undefined,
      'O is out of lives! X must still clear the map.',
    ]);
    expect(race(['ob+'], 'u', '..r.', 'hard').verdict).toBe('X');
    expect(race(['ob+'], 'u', '..d', 'hard').verdict).toBe('both-out');
  });

  test('counts a side that has shut itself out as out', () => {
    const round = race(['+o>bb+'], 'r...', 'u', 'hard');
    expect([round.downfallOf('O'), round.verdict]).toEqual(['shut-out', 'both-out']);
  });

  test('stops a side that has shut itself out, while the other plays on', () => {
    const { runs, verdict } = race(['+o>bb+'], 'r.....', '......');
    expect([verdict, runs.O.game.ticks, runs.O.game.eaten, runs.X.game.ticks]).toEqual([undefined, 2, 0, 6]);
  });

  test('tells of a change of lead, and of a comeback', () => {
    const picture = ['o+++bbbbbbb+bb'];
    expect(calloutFor(race(picture, '.', 'r'))).toEqual({ side: 'X', text: 'X takes the lead!' });
    expect(calloutFor(race(picture, '...', 'r..')).text).toBe('X needs one more!');
    expect(describeFinish(race(picture, '...r..........', 'r..s'))).toBe(
      'From 3 behind! X was 8 steps from the last food.',
    );
  });
});

describe('the countdown', () => {
  test('holds the last key of one side until it is over', () => {
    const round = roundOn(['bobbb+']);
    for (const input of [UP, LEFT, RIGHT]) round.steer('O', input, 0);
    for (let second = 0; second < 3; second++) round.tick(0);
    expect(round.time).toBe(0);
    for (const _ of [1, 2]) round.tick(0);
    expect([round.runs.O.game.head - round.runs.X.game.head, round.runs.O.game.lives]).toEqual([1, 3]);
  });

  test('ends as soon as both are ready, and both move on the first tick', () => {
    const round = roundOn(['bobbb+']);
    round.steer('O', LEFT, 0);
    round.steer('X', RIGHT, 0);
    for (const _ of [1, 2]) round.tick(0);
    expect(round.runs.X.game.head - round.runs.O.game.head).toBe(2);
  });
});

test('a match keeps the tally, and a draw ends a run of wins', () => {
  const match = new Match();
  match.verdicts.push('O', 'X', 'dead-heat', 'X', 'X');
  expect([match.winsOf('O'), match.winsOf('X')]).toEqual([1, 3]);
  expect(describeMatch(match)).toBe('X leads after 5 rounds. X has won 2 in a row.');
});

test('a key in a pause steers nobody', () => {
  const round = race(['bobbb+'], '.', '.');
  round.clock.pause();
  round.steer('O', UP, 0);
  expect(round.waitingTurn('O')).toBeUndefined();
});
