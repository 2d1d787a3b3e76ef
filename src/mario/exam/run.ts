import type { Report } from '../verify/report/report';
import type { World } from '../world/world';

/** How a program's run came to its end. */
export type RunEnd =
  | { readonly by: 'exit'; readonly status: number }
  | { readonly by: 'signal'; readonly signal: string }
  | { readonly by: 'time'; readonly seconds: number }
  | { readonly by: 'size'; readonly megabytes: number };

/** The report's `file` is where the log is kept. */
export type RunLog = { readonly report: Report; readonly bytes: number };

/** One run of the program, on one world. */
export interface TestRun {
  readonly world: World;
  readonly end: RunEnd;
  readonly seconds: number;
  readonly log?: RunLog;
  /** The last line that it printed, other than the log. */
  readonly lastWords?: string;
  /** Whether it read from standard input, though the user gave it none. */
  readonly wantsInput?: boolean;
  /** What it wrote under names that we did not give it. */
  readonly otherFiles: readonly string[];
}

/** The program under test, and the clock. */
export interface Program {
  /** `patience` multiplies the time limit. `finalNewline` is whether the world file ends with one. */
  run(world: World, patience: number, finalNewline: boolean): Promise<TestRun>;
  /** In seconds, as is the next. */
  readonly timeLimit: number;
  elapsed(): number;
  /** Waits until the clock shows a later second than it did at the end of the last run. */
  nextSecond(): Promise<void>;
}

/** `clock`: runs within one second play the same game. `fixed`: all runs do. */
export type Seeding = 'fresh' | 'clock' | 'fixed';

export type LoggedRun = TestRun & { readonly log: RunLog };
export const wasStopped = ({ end }: TestRun): boolean => end.by === 'time' || end.by === 'size';

export const isReadable = (run: TestRun): run is LoggedRun => run.log?.report.readable === true;

/** Whether it came to a bad end before it had logged a whole game. */
export function wasCutShort({ end, log }: TestRun): boolean {
  const hasNoEnd = log?.report.problems.some(({ cause }) => /^(cut-short|no-ending|unread(able|-result))$/.test(cause));
  return hasNoEnd !== false && !(end.by === 'exit' && end.status === 0);
}
