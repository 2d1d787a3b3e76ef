import { clamp } from '../../core/numbers';
import type { Rating } from './chance';

/** The work that rating may take for each move shown. The classic world needs a little less. */
const WORK_A_MOVE = 5_000_000;
/** The work that filling in a skipped stretch of the chart may take. */
const WORK_A_CHART = 4_500_000_000;
const MOST_POINTS = 1024;
const MOST_ROUGH_POINTS = 32;
/** Moves are rated this far ahead, so that the figure is ready when the move is shown. */
const MOVES_AHEAD = 64;
const LEAST_SWING = 0.05;
const BIGGEST_SWINGS = 3;

/** A change in Mario's chance between two ratings in a row. */
export interface Swing {
  readonly from: Rating;
  readonly to: Rating;
  readonly change: number;
}

const powerOfTwoFrom = (least: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, least)));

/** The ratings of one game that are known so far. Whatever is asked about a move uses none from after it. */
export class Ratings {
  /** In the order of their moves. */
  private readonly known: Rating[] = [];

  add(rating: Rating): void {
    const { number } = rating.move;
    if (!this.has(number)) this.known.splice(this.countUpTo(number), 0, rating);
  }

  /** The rating of a move, or else of the last one before it that has one. */
  latest(number: number): Rating | undefined {
    return this.known[this.countUpTo(number) - 1];
  }

  /** The lowest and the highest chance over some moves, however briefly it stood there. */
  extremes(first: number, last: number): { low: number; high: number } | undefined {
    const within = this.known.slice(Math.max(0, this.countUpTo(first) - 1), this.countUpTo(last));
    const shares = within.map(({ share }) => share);
    return shares.length > 0 ? { low: Math.min(...shares), high: Math.max(...shares) } : undefined;
  }

  /** What one move did to the chance, if it and the move before are both rated well. */
  swingAt(number: number): Swing | undefined {
    const [from, to] = [this.latest(number - 1), this.latest(number)];
    if (from?.move.number !== number - 1 || to?.move.number !== number || from.isRough || to.isRough) return undefined;
    return { from, to, change: to.share - from.share };
  }

  /** The move to rate next for a viewer who is at `number`, or `undefined` if there is none. */
  wanted(number: number, isMoving: boolean): number | undefined {
    if (!this.has(0)) return 0;
    const { stride } = this;
    const mark = number - (number % stride);
    const last = this.known[this.known.length - 1].move;
    const ahead = Array.from({ length: MOVES_AHEAD / stride + 1 }, (_, index) => mark + index * stride);
    const coming = ahead.filter((one) => !last.outcome || one < last.number);
    const isMissing = (one: number) => !this.has(one);
    if (isMoving) return coming.find(isMissing) ?? this.gapUpTo(number);
    return [number, Math.max(0, number - 1)].find(isMissing) ?? this.gapUpTo(number) ?? coming.find(isMissing);
  }

  isWholeUpTo(number: number): boolean {
    return this.has(0) && this.has(number) && this.gapUpTo(number) === undefined;
  }

  /** The biggest swings up to a move, biggest first. */
  swings(number: number): Swing[] {
    return this.allSwings(number).slice(0, BIGGEST_SWINGS);
  }

  /** The biggest swing toward the way that the game ended. The last move only ends it, and so is not one. */
  turningPoint(number: number, hasWon: boolean): Swing | undefined {
    return this.allSwings(number).find(({ change }) => change > 0 === hasWon);
  }

  /** On a costly world, only every so many moves are rated while the game runs. */
  get stride(): number {
    return powerOfTwoFrom((this.known[0]?.work ?? 0) / WORK_A_MOVE);
  }

  /** A move that the chart lacks: coarse points first, so that its shape comes at once and then sharpens. */
  private gapUpTo(number: number): number | undefined {
    const [{ work, isRough }] = this.known;
    const points = clamp(WORK_A_CHART / work, 4, isRough ? MOST_ROUGH_POINTS : MOST_POINTS);
    const finest = Math.max(this.stride, powerOfTwoFrom(number / points));
    for (let spacing = powerOfTwoFrom(number); spacing >= finest; spacing /= 2) {
      for (let one = spacing; one <= number; one += 2 * spacing) if (!this.has(one)) return one;
    }
    return undefined;
  }

  private allSwings(number: number): Swing[] {
    const swings: Swing[] = [];
    for (let index = this.countUpTo(number) - 1; index > 0; index--) {
      const from = this.known[index - 1];
      const to = this.known[index];
      const change = to.share - from.share;
      // Between rough figures, or across a gap in the chart, a change may be no swing at all.
      const isSure = !from.isRough && !to.isRough && to.move.number - from.move.number <= this.stride;
      if (isSure && !to.move.outcome && Math.abs(change) >= LEAST_SWING) swings.push({ from, to, change });
    }
    return swings.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  }

  private has(number: number): boolean {
    return this.latest(number)?.move.number === number;
  }

  private countUpTo(number: number): number {
    let low = 0;
    for (let high = this.known.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.known[middle].move.number <= number) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
