import { quoted } from '../../core/text';
import type { VerifyOptions } from '../verify/check/conventions';
import type { Report } from '../verify/report/report';
import type { Problem } from '../verify/rulebook';
import type { World } from '../world/world';

/** How a program's run came to its end. */
export type RunEnd =
  | { readonly by: 'exit'; readonly status: number }
  | { readonly by: 'signal'; readonly signal: string }
  | { readonly by: 'time'; readonly seconds: number }
  | { readonly by: 'size'; readonly megabytes: number };

/** The report's `file` is where the log is kept. */
export interface RunLog {
  report: Report;
  readonly bytes: number;
  readAgain(dialect: VerifyOptions['dialect']): Report;
}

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
/** In seconds, of those that came to their end. */
export const slowestOf = (runs: readonly TestRun[]): number =>
  Math.max(0, ...runs.map((run) => (wasStopped(run) ? 0 : run.seconds)));

export const isReadable = (run: TestRun): run is LoggedRun => run.log?.report.readable === true;

/** Whether it came to a bad end before it had logged a whole game. */
export function wasCutShort({ end, log }: TestRun): boolean {
  const hasNoEnd = log?.report.problems.some(({ cause }) => /^(cut-short|no-ending|unread(able|-result))$/.test(cause));
  return hasNoEnd !== false && !(end.by === 'exit' && end.status === 0);
}

/** The one rule that is about the program, not about its log. */
export const RUN_RULE = { runs: 'It runs to its end, and writes a log' } as const;

/** A problem of a log, or of the run that wrote it. */
export interface RunProblem extends Omit<Problem, 'rule'> {
  readonly rule: Problem['rule'] | keyof typeof RUN_RULE;
}

const SIGNAL_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault, as from an index out of range or a bad pointer',
  SIGBUS: 'a bus error, as from a bad pointer',
  SIGABRT: 'it aborted, as after an uncaught exception or a wrong delete',
  SIGFPE: 'an arithmetic error, as from dividing by zero',
};

/** Windows has no signals. It gives a crash a status from here up. */
const LEAST_WINDOWS_CRASH = 0xc000_0000;

/** A program that has needed this share of a time limit may only be slow when it passes that limit. */
const SLOW_SHARE = 0.1;

const FIXED_NAMES = 'if its files have fixed names, give them with --world-file and --log-file';
const ADVICE: Readonly<Record<string, string>> = {
  crash: 'to see where, run it on this world in a debugger, or build it with -g -fsanitize=address',
  hang: 'look for a loop that never ends on this world, or if it is just slow, raise --time-limit',
  'too-large': 'look for a loop that never ends on this world',
};

type Words = readonly [cause: string, title: string, detail: string];

function describeEnd(end: RunEnd): Words | undefined {
  if (end.by === 'time') return ['hang', 'the program does not end in time', `it was stopped after ${end.seconds} s`];
  if (end.by === 'size') return ['too-large', 'the program writes too much', `it was stopped at ${end.megabytes} MB`];
  const crash = (detail: string): Words => ['crash', 'the program crashes', detail];
  if (end.by === 'signal') return crash(`${SIGNAL_CAUSES[end.signal] ?? 'a signal ended it'} (${end.signal})`);
  if (end.status >= LEAST_WINDOWS_CRASH) return crash(`code ${end.status.toString(16)}`);
  return end.status === 0 ? undefined : ['status', 'the program exits with an error', `status ${end.status}`];
}

function describeNoLog({ otherFiles: [other] }: TestRun): Words {
  const detail = other ? `it wrote ${quoted(other)}; if that is its log, name it with --log-file` : FIXED_NAMES;
  return ['no-log', 'the program writes no log', detail];
}

function problemOf(kind: Problem['kind'], [cause, title, detail]: Words, { lastWords: quote }: TestRun): RunProblem {
  return { kind, cause, rule: 'runs', title, message: `${title}: ${detail}`, quote, line: null, count: 1, lines: [] };
}

/** For a run that failed, of a program that works once the newline is left out. */
export function finalNewlineProblem(run: TestRun): RunProblem {
  const title = 'the program fails if the world file ends with a newline';
  const detail = 'it works without one, so the other runs had none; most editors add one';
  return problemOf('rule', ['final-newline', title, detail], run);
}

export const waitsForInput = (run: TestRun): boolean => run.wantsInput === true && !isReadable(run);

/** What went wrong with a run itself, if anything did. */
export function failureOf(run: TestRun, runs: readonly TestRun[]): RunProblem | undefined {
  if (waitsForInput(run)) {
    const advice = 'give it with --input, as in --input "{world}\\n{log}" if it asks for the two file names';
    return problemOf('unread', ['input', 'the program waits for typed input', advice], run);
  }
  const ending = describeEnd(run.end);
  if (!ending && run.log) return undefined;
  if (!ending) return problemOf('missing', describeNoLog(run), run);
  const [cause, title, detail] = ending;
  const advice = [
    !runs.some(isReadable) && `${run.log ? '' : 'there is no log; '}${describeNoLog(run)[2]}`,
    ADVICE[cause],
  ];
  // One that plays, but has never come to its end, has not shown its speed either.
  const slowest = slowestOf(runs) || (runs.some(isReadable) ? Infinity : 0);
  const isSlow = run.end.by === 'time' && slowest > SLOW_SHARE * run.end.seconds;
  return problemOf(isSlow ? 'unread' : 'rule', [cause, title, [detail, ...advice].filter(Boolean).join('; ')], run);
}
