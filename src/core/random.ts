import tychei from 'seedrandom/lib/tychei';

export type RandomState = Readonly<Record<'a' | 'b' | 'c' | 'd', number>>;

/** A repeatable stream of random numbers. What a seed gives is a promise to users: do not change the draws. */
export class Random {
  readonly int32: () => number;
  readonly state: () => RandomState;

  /** `seed` is any text, or a whole number from `streamFamily`. `resume` carries on from a saved `state()`. */
  constructor(seed: string | number, resume?: RandomState) {
    const generator = tychei(seed, { state: resume ?? true });
    this.int32 = generator.int32;
    this.state = generator.state;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return Math.floor(((this.int32() >>> 0) / 2 ** 32) * bound);
  }

  chance(probability: number): boolean {
    return this.int32() >>> 0 < probability * 2 ** 32;
  }
}

/**
 * The first of a run of numeric seeds that belong to a text: stream K is `new Random(streamFamily(text) + K)`.
 * Any K can be reached at once, and a number is much cheaper to seed with than a text.
 */
export function streamFamily(seed: string): number {
  const random = new Random(seed);
  return (random.int32() >>> 12) * 2 ** 32 + (random.int32() >>> 0);
}
