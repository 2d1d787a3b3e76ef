import type { Report } from '../verify/report/report';
import type { World } from '../world/world';

/** How a program's run came to its end. */
export type RunEnd =
  | { readonly by: 'exit'; readonly status: number }
  | { readonly by: 'signal'; readonly signal: string }
  | { readonly by: 'time'; readonly seconds: number }
  | { readonly by: 'size'; readonly megabytes: number };

export interface TrialLog {
  /** Its `file` is where the log is kept. */
  readonly report: Report;
  readonly bytes: number;
  readonly lines: number;
}

/** One run of the program, on one world. */
export interface Trial {
  readonly world: World;
  readonly end: RunEnd;
  readonly seconds: number;
  readonly log?: TrialLog;
  /** The last line that it printed, other than the log. */
  readonly lastWords?: string;
  /** What it wrote under names that we did not give it. */
  readonly otherFiles: readonly string[];
}

/** The program under test, and the clock. */
export interface Examinee {
  /** `patience` multiplies the time limit. */
  run(world: World, patience: number): Promise<Trial>;
  /** In seconds, as is the next. */
  readonly timeLimit: number;
  elapsed(): number;
  /** Waits until the clock shows a later second than it did at the end of the last run. */
  nextSecond(): Promise<void>;
}

/** `clock`: runs within one second play the same game. `fixed`: all runs do. */
export type Seeding = 'fresh' | 'clock' | 'fixed';

export type LoggedTrial = Trial & { readonly log: TrialLog };

export const isReadable = (trial: Trial): trial is LoggedTrial => trial.log?.report.readable === true;
