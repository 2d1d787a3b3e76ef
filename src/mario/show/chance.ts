import { DIRECTIONS } from '../../core/direction';
import { STAY_PUT } from '../rules/constants';
import { type GameId, MarioGame } from '../rules/game';
import { GameState } from '../rules/game-state';
import type { World } from '../world/world';
import type { ShownMove } from './move';
import { GameSource } from './move';
import { Timeline } from './timeline';

/** Games are played until the standard error is this small: being 2 points out is then over 3.5 standard errors. */
const STANDARD_ERROR = 0.0055;
/** Or until so many moves have been played and cells laid. Work is counted, not timed, so any machine agrees. */
const MOST_WORK = 40_000_000;
const MOST_CACHED = 500;
const MOST_CELLS_TO_CACHE = 4096;

export interface Chance {
  /** Of winning, from 0 to 1. */
  readonly share: number;
  /** How many games it comes from. None, once the game is over. */
  readonly games: number;
  /** The work ran out before the figure was good to 2 points. */
  readonly isRough: boolean;
  readonly work: number;
}

/** Mario's chance after a move. */
export interface Rating extends Chance {
  readonly move: ShownMove;
}

/**
 * All that a spectator can see after a move, and so all that a chance may rest on. The game's dice, the directions
 * that it has drawn ahead, the step that he is about to take and the levels to come are not in it.
 */
export interface Situation extends Pick<GameState, 'level' | 'position' | 'lives' | 'power' | 'coins' | 'enemies'> {
  readonly cells: Uint8Array;
  readonly next: 'walk' | 'stay' | 'leave';
}

export function situationOf({ state, board }: MarioGame): Situation {
  const { level, position, lives, power, coins, enemies } = state;
  const next = state.leavingLevel ? 'leave' : state.direction === STAY_PUT ? 'stay' : 'walk';
  return { level, position, lives, power, coins, enemies, next, cells: board.cells };
}

/** With two wins and two losses added, so that a run of either does not pass for certainty. */
function standardError(wins: number, games: number): number {
  const share = (wins + 2) / (games + 4);
  return Math.sqrt((share * (1 - share)) / (games + 4));
}

/** Plays on from situations in one world, by the game's own rules and with dice of its own. */
export class ChanceEstimator {
  private readonly game: MarioGame;
  /** On a level that he has emptied, the same situations come up again and again. */
  private readonly cache = new Map<string, Chance>();

  constructor(world: World) {
    this.game = new MarioGame({ world, seed: 'other dice', game: 0 });
  }

  chanceIn(situation: Situation): Chance {
    const { cells, ...standing } = situation;
    if (cells.length > MOST_CELLS_TO_CACHE) return this.playOut(situation);
    const key = Object.values(standing).join() + String.fromCharCode(...cells);
    const chance = this.cache.get(key) ?? this.playOut(situation);
    if (this.cache.size >= MOST_CACHED) this.cache.clear();
    this.cache.set(key, chance);
    return chance;
  }

  private playOut({ cells, next, ...standing }: Situation): Chance {
    const { game } = this;
    const { position } = standing;
    // The four first steps are used in turn, which gives less variance than drawing them.
    const starts = DIRECTIONS.map((direction) =>
      Object.assign(new GameState(), standing, {
        nextPosition: next === 'walk' ? game.board.neighbourOnTorus(position, direction) : position,
        leavingLevel: next === 'leave',
      }),
    );
    // The same dice each time, so that a situation always gets the same figure.
    game.start(0);
    let [wins, games, work] = [0, 0, 0];
    while (work < MOST_WORK && (games % starts.length > 0 || standardError(wins, games) > STANDARD_ERROR)) {
      const start = starts[games++ % starts.length];
      game.playOn(start, cells);
      game.advance(Infinity);
      const { outcome, moves, level } = game.state;
      wins += Number(outcome === 'won');
      work += moves + (level - start.level + 1) * cells.length;
    }
    return { share: wins / games, games, isRough: standardError(wins, games) > STANDARD_ERROR, work };
  }
}

/** What a thread is asked to rate. */
export interface ChanceRequest {
  readonly id: GameId;
  readonly move: number;
}

/** Rates the moves of one game, in any order. */
export class Rater {
  private readonly timeline: Timeline<GameSource>;
  private readonly estimator: ChanceEstimator;

  constructor(id: GameId) {
    this.timeline = new Timeline(new GameSource(id));
    this.estimator = new ChanceEstimator(id.world);
  }

  /** For a number past the end, it rates the last move. */
  rate(number: number): Rating {
    this.timeline.goTo(number);
    const { move, game } = this.timeline.source;
    if (move.outcome) return { move, share: Number(move.outcome === 'won'), games: 0, isRough: false, work: 0 };
    return { move, ...this.estimator.chanceIn(situationOf(game)) };
  }
}
