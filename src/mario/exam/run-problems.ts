import { quoted } from '../../core/text';
import type { Problem } from '../verify/problem';
import { isReadable, type RunEnd, type TestRun } from './run';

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
  const detail = other
    ? `it wrote ${quoted(other)}; if that is its log, name it with --log-file`
    : 'if its files have fixed names, give them with --world-file and --log-file';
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
export function failureOf(run: TestRun): RunProblem | undefined {
  if (waitsForInput(run)) {
    const advice = 'give it with --input, as in --input "{world}\\n{log}" if it asks for the two file names';
    return problemOf('unread', ['input', 'the program waits for typed input', advice], run);
  }
  const ending = describeEnd(run.end);
  if (!ending && run.log) return undefined;
  const [cause, title, detail] = ending ?? describeNoLog(run);
  const advice = cause === 'status' && !run.log ? `, and no log; ${describeNoLog(run)[2]}` : '';
  return problemOf(ending ? 'rule' : 'missing', [cause, title, detail + advice], run);
}
