import { clamp } from '../../core/numbers';
import { remember } from '../../core/remember';
import { MarioGame } from '../rules/game';
import { spelledOut, type World } from '../world/world';
import { wilsonInterval } from './summary';
import { type GameRange, type OddsTally, playGames } from './tally';

/** The same games every time, so that a world keeps its figure, and neighbours on a curve differ by more than luck. */
const SEED = 'lab';
/** Work is moves played and cells laid. It is counted, not timed, so any machine gives the same figures. */
const MAIN_LIMITS = { games: 100_000, work: 80_000_000 };
const CURVE_LIMITS = { games: 10_000, work: 8_000_000 };
/** Some 20 ms, which is how long a newly wanted world may have to wait for its turn. */
const WORK_A_JOB = 4_000_000;
const CELLS_IN_FIRST_RANGE = 60_000;
/** A world is given up if a range of it takes more moves than this, or its levels have more cells. */
const MOST_WORK_A_RANGE = 30_000_000;
/** A millisecond or two, which a key can spare. */
const MOST_MOVES_AT_ONCE = 200_000;
const MOST_WORLDS_KEPT = 2000;

export interface WinRate {
  readonly games: number;
  readonly rate: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

interface Count {
  readonly games: number;
  readonly wins: number;
  readonly work: number;
}

const NONE: Count = { games: 0, wins: 0, work: 0 };
const cellsOf = ({ levels, size }: World): number => levels * size ** 2;

/** Estimates of worlds' win rates, which start rough and sharpen. It says which games to play, and counts them. */
export class WinRates {
  private readonly counts = new Map<string, Count | 'too long'>();

  /** `undefined` until the first games are in. */
  of(world: World): WinRate | 'too long' | undefined {
    const count = this.countOf(world);
    if (count === 'too long') return count;
    const { games, wins } = count;
    if (games === 0) return undefined;
    const [low, high] = wilsonInterval(wins, games);
    return { games, rate: wins / games, low, high };
  }

  /** The games to play next: a first look at the main world, and then more of whichever world is furthest behind. */
  wanted(main: World, curve: readonly World[]): GameRange | undefined {
    const others = curve.filter((world) => spelledOut(world) !== spelledOut(main));
    const steps = [this.nextStep(main, MAIN_LIMITS), ...others.map((world) => this.nextStep(world, CURVE_LIMITS))];
    return steps.filter((step) => step !== undefined).sort((a, b) => a.done - b.done)[0]?.range;
  }

  /** Plays a world's first range here and now, if it is short. A thread can take a tenth of a second to start. */
  playFirstRange(world: World): void {
    const step = this.nextStep(world, MAIN_LIMITS);
    if (step?.done !== 0 || cellsOf(world) > CELLS_IN_FIRST_RANGE) return;
    const { count } = step.range;
    const tally = playGames(new MarioGame({ world, seed: SEED, game: 0 }), 0, count, MOST_MOVES_AT_ONCE);
    if (tally.games === count) this.add(step.range, tally);
  }

  add({ world, first, count }: GameRange, { games, wins, moves }: OddsTally): void {
    const [key, before] = [spelledOut(world), this.countOf(world)];
    // A first range may come back from a thread after it has been played here.
    if (before === 'too long' || first !== before.games) return;
    const work = before.work + moves + games * cellsOf(world);
    // The games that did end are the short ones, and no fair sample.
    const after = games < count ? 'too long' : { games: before.games + games, wins: before.wins + wins, work };
    remember(this.counts, key, after, MOST_WORLDS_KEPT);
  }

  private countOf(world: World): Count | 'too long' {
    return cellsOf(world) > MOST_WORK_A_RANGE ? 'too long' : (this.counts.get(spelledOut(world)) ?? NONE);
  }

  /** A world's next range, and the share of the world's limits used so far. */
  private nextStep(world: World, limits: typeof MAIN_LIMITS) {
    const count = this.countOf(world);
    if (count === 'too long') return undefined;
    const { games, work } = count;
    const done = Math.max(games / limits.games, work / limits.work);
    if (done >= 1) return undefined;
    const workAGame = games > 0 ? work / games : 4 * cellsOf(world);
    const wanted = games > 0 ? Math.min(3 * games, WORK_A_JOB / workAGame) : CELLS_IN_FIRST_RANGE / cellsOf(world);
    const size = clamp(Math.floor(wanted), 1, Math.min(limits.games - games, games > 0 ? Infinity : 400));
    const range = { world, seed: SEED, first: games, count: size, mostMoves: MOST_WORK_A_RANGE };
    return { range, done };
  }
}
