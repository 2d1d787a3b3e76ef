import type { Claim } from './claims';

/** One of Mario's numbers. The log is always believed, so that a fault is blamed once and not on every later move. */
export class Gauge {
  /** After a disagreement, what the rules gave. The next move may go on from either: the number may be a misprint. */
  shadow: number | undefined = undefined;

  /** `value` is `undefined` while nothing tells. */
  constructor(public value: number | undefined) {}

  /** Whether a claim lies from `least` to `most` above what he had. */
  allows(claim: Claim | undefined, least: number, most = least): boolean {
    const { value, shadow } = this;
    if (!claim || claim.isLoose || value === undefined) return true;
    if (claim.value >= value + least && claim.value <= value + most) return true;
    return shadow !== undefined && claim.value >= shadow + least && claim.value <= shadow + most;
  }

  /** Moves on to what the log says, or without its word to what the rules say. */
  settle(claim: Claim | undefined, expected: number | undefined, isDisputed: boolean): void {
    const isSaid = claim !== undefined && !claim.isLoose;
    const wasInDoubt = this.shadow !== undefined;
    this.value = isSaid ? claim.value : wasInDoubt || isDisputed ? undefined : expected;
    this.shadow = isSaid && isDisputed && expected !== claim.value ? expected : undefined;
  }
}
