import { clamp } from '../../core/numbers';
import type { Rating } from './chance';

/** The work that rating may take for each move shown. The classic world needs a little less. */
const WORK_A_MOVE = 5_000_000;
/** The work that filling in a skipped stretch of the chart may take. */
const WORK_A_CHART = 4_500_000_000;
const MOST_POINTS = 256;
const MOST_ROUGH_POINTS = 32;
/** Moves are rated this far ahead, so that the figure is ready when the move is shown. */
const MOVES_AHEAD = 64;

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
    return isMissing(number) ? number : (this.gapUpTo(number) ?? coming.find(isMissing));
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
