import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/core/numbers';
import { Random } from '../../../src/core/random';
import { BOSS, KOOPA, NOTHING } from '../../../src/mario/rules/constants';
import { MarioGame } from '../../../src/mario/rules/game';
import { ChanceEstimator, Rater, situationOf } from '../../../src/mario/show/chance';
import { Ratings } from '../../../src/mario/show/ratings';
import { world } from '../../support/worlds';

const CLASSIC = world('3 10 3 25 47 8 8 12');
const idOf = (values, game = 0) => ({
  world: typeof values === 'string' ? world(values) : values,
  seed: 'chance',
  game,
});

function gameAt(id, move) {
  const game = new MarioGame(id);
  game.advance(move);
  return game;
}

describe('the win chance', () => {
  test.each([
    [1, 0.5],
    [2, 0.75],
    [3, 0.875],
  ])('on one empty level with %i lives is %d', (lives, exact) => {
    const { share, isRough } = new Rater(idOf(`1 5 ${lives} 0 100 0 0 0`)).rate(0);
    expect([Math.abs(share - exact) < 0.02, isRough]).toEqual([true, false]);
  });

  test('is within 2 points of what the game itself gives with fresh dice, on the classic world', () => {
    for (const [number, move] of [
      [0, 0],
      [1, 7],
      [2, 25],
      [3, 40],
      [4, 60],
    ]) {
      const game = gameAt(idOf(CLASSIC, number), move);
      const { state, cells } = game.save();
      const dice = new Random('truth');
      const stays = state.position === state.nextPosition;
      let wins = 0;
      for (let played = 0; played < 12_000; played++) {
        const nextPosition = stays ? state.position : game.board.neighbourOnTorus(state.position, dice.below(4));
        game.playOn({ ...state, nextPosition, directionsLeft: 0 }, cells);
        game.advance(Infinity);
        wins += Number(game.state.outcome === 'won');
      }
      expect(Math.abs(new Rater(idOf(CLASSIC, number)).rate(move).share - wins / 12_000)).toBeLessThan(0.02);
    }
  });

  test('is calibrated: of the moments rated about 70%, about 70% are won', () => {
    const id = idOf('1 2 2 10 10 30 30 20');
    const estimator = new ChanceEstimator(id.world);
    // One moment from each game, so that the outcomes are independent.
    const moments = Array.from({ length: 700 }, (_, number) => gameAt({ ...id, game: number }, number % 3))
      .filter(({ state }) => state.outcome === 'playing')
      .map((game) => {
        const { share } = estimator.chanceIn(situationOf(game));
        game.advance(Infinity);
        return { share, won: Number(game.state.outcome === 'won') };
      });
    for (const [least, most] of [
      [0.62, 0.78],
      [0, 0.62],
    ]) {
      const rated = moments.filter(({ share }) => share > least && share <= most);
      const surplus = sum(rated.map(({ share, won }) => won - share));
      expect(rated.length).toBeGreaterThan(100);
      expect(Math.abs(surplus)).toBeLessThan(3 * Math.sqrt(rated.length / 4));
    }
  });

  test("knows nothing of the game's future: its dice, the directions drawn ahead, or the next step", () => {
    const game = gameAt(idOf(CLASSIC), 3);
    const chance = () => new ChanceEstimator(CLASSIC).chanceIn(situationOf(game));
    const before = chance();
    const { state, cells } = game.save();
    const direction = (state.direction + 1) % 4;
    const nextPosition = game.board.neighbourOnTorus(state.position, direction);
    game.restore({
      state: { ...state, direction, nextPosition, directionBits: ~state.directionBits },
      cells,
      random: new Random('other').state(),
    });
    expect([state.direction < 4, chance()]).toEqual([true, before]);
  });

  test('does not see the next level before he is on it', () => {
    const id = idOf('2 2 1 0 100 0 0 0');
    const warps = Array.from({ length: 40 }, (_, game) => ({ ...id, game })).filter(
      (one) => gameAt(one, 1).state.leavingLevel,
    );
    const shares = warps.map((one) => new Rater(one).rate(1).share);
    expect([warps.length > 5, Math.max(...shares) - Math.min(...shares)]).toEqual([true, 0]);
  });

  test('is the same for a move whatever was rated before it', () => {
    const rater = new Rater(idOf(CLASSIC));
    for (const move of [9, 2, 30]) rater.rate(move);
    expect(rater.rate(5)).toEqual(new Rater(idOf(CLASSIC)).rate(5));
  });

  test('is worked out afresh when only the cells differ', () => {
    const id = idOf('1 4 1 20 20 20 20 20');
    const situation = situationOf(gameAt(id, 0));
    const filledWith = (fill) => ({
      ...situation,
      cells: situation.cells.map((cell) => (cell === BOSS ? cell : fill)),
    });
    const estimator = new ChanceEstimator(id.world);
    const [empty, koopas] = [NOTHING, KOOPA].map((fill) => estimator.chanceIn(filledWith(fill)));
    expect(koopas.share).toBeLessThan(empty.share - 0.1);
    expect(koopas).toEqual(new ChanceEstimator(id.world).chanceIn(filledWith(KOOPA)));
  });

  test('says that it is rough on a huge world', () => {
    expect(new Rater(idOf('2 500 1 0 100 0 0 0')).rate(0).isRough).toBe(true);
  });
});

describe('the ratings of a game', () => {
  const ratingOf = (number, share, more = {}) => ({
    move: { number },
    share,
    games: 9000,
    isRough: false,
    work: 1e6,
    ...more,
  });
  function ratingsOf(shares) {
    const ratings = new Ratings();
    for (const [number, share] of [...shares.entries()].reverse()) ratings.add(ratingOf(number, share));
    return ratings;
  }

  test('show nothing that was rated ahead of the viewer', () => {
    const ratings = ratingsOf([0.5, 0.6, 0.61, 0.1]);
    expect(ratings.latest(2).share).toBe(0.61);
  });

  test.each([
    [1e6, 300, 301],
    [1e6, 5_000_000, 1200],
    [4e9, 5_000_000, 10],
  ])('come to rest: at %d work a rating, a jump to move %i asks for at most %i more', (work, last, most) => {
    const ratings = new Ratings();
    let asked = 0;
    for (; asked <= most; asked++) {
      const move = ratings.wanted(last, false);
      if (move === undefined) break;
      ratings.add({
        ...ratingOf(move, 0.5, { work }),
        move: { number: move, outcome: move === last ? 'won' : undefined },
      });
    }
    expect([asked <= most, ratings.latest(last).move.number]).toEqual([true, last]);
  });
});
