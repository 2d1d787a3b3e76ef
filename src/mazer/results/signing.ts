import type { Replay } from '../race/replay';
import type { Speed } from '../rules/rules';
import { rankOf, type ScoreTable } from './top-ten';

/** A game that the rules have ended, cleared or lost. */
export interface FinishedRun extends Replay {
  readonly speed: Speed;
  readonly date: string;
}

/** Whether a run is worth asking a name for. A top ten that cannot be read may be mended, so it is taken to have room. */
export const earnsPlace = (score: number, isCleared: boolean, topTen: ScoreTable | undefined): boolean =>
  isCleared || (topTen ? rankOf(score, topTen) !== undefined : score > 0);

export interface Signable {
  /** Whose it is. Only `Signing` sets this. */
  name: string | undefined;
  readonly earnsPlace: boolean;
}

/** Decides whose each run of one launch is. Only a name given in this launch is ever put on a run. */
export class Signing<Run extends Signable> {
  private waiting: Run[] = [];

  constructor(public player?: string) {}

  /** Whether a run that earns a place is waiting for the name. */
  get isNameDue(): boolean {
    return this.waiting.some((run) => run.earnsPlace);
  }

  add(run: Run): void {
    run.name = this.player;
    if (this.player === undefined) this.waiting.push(run);
  }

  /** The name goes on the runs that wait, on `others`, and on all to come. Returns the runs whose name changed. */
  sign(name: string, others: readonly Run[] = []): Run[] {
    const runs = [...new Set([...this.waiting, ...others])].filter((run) => run.name !== name);
    for (const run of runs) run.name = name;
    this.player = name;
    this.waiting = [];
    return runs;
  }

  /** The runs that wait stay unsigned, since the next name may be somebody else's. */
  skip(): void {
    this.waiting = [];
  }
}
