import { SIDES, type Side, type Verdict } from './round';

/** The tally of rounds between two players. It lasts across rematches and maps, and is never stored. */
export class Match {
  /** Oldest first. A round that was given up or restarted is not among them. */
  readonly verdicts: Verdict[] = [];

  winsOf(side: Side): number {
    return this.verdicts.filter((verdict) => verdict === side).length;
  }

  /** Who won the last round, and how many rounds running they have won. */
  get streak(): { side: Side; rounds: number } | undefined {
    const side = SIDES.find((one) => one === this.verdicts.at(-1));
    const before = this.verdicts.findLastIndex((verdict) => verdict !== side);
    return side && { side, rounds: this.verdicts.length - 1 - before };
  }
}
