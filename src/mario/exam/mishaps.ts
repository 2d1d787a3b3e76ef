import { quoted } from '../../core/text';
import type { Problem } from '../verify/problem';
import type { RunEnd, Trial } from './trial';

/** The one rule that is about the program, not about its log. */
export const RUN_RULE = { runs: 'It runs to its end, and writes a log' } as const;

/** A problem of a log, or of the run that wrote it. */
export interface TrialProblem extends Omit<Problem, 'rule'> {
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
  switch (end.by) {
    case 'time':
      return ['hang', 'the program does not end', `it was stopped after ${end.seconds} s`];
    case 'size':
      return ['too-large', 'the program writes without end', `it was stopped at ${end.megabytes} MB`];
    case 'signal':
      return ['crash', 'the program crashes', `${SIGNAL_CAUSES[end.signal] ?? 'a signal ended it'} (${end.signal})`];
    case 'exit':
      if (end.status >= LEAST_WINDOWS_CRASH) return ['crash', 'the program crashes', `code ${end.status.toString(16)}`];
      return end.status === 0 ? undefined : ['status', 'the program exits with an error', `status ${end.status}`];
  }
}

function describeNoLog({ otherFiles: [other] }: Trial): Words {
  const detail = other
    ? `it wrote ${quoted(other)}; if that is its log, name it with --log-file`
    : 'if its files have fixed names, give them with --world-file and --log-file';
  return ['no-log', 'the program writes no log', detail];
}

/** What went wrong with a run itself, if anything did. */
export function mishapOf(trial: Trial): TrialProblem | undefined {
  const ending = describeEnd(trial.end);
  if (!ending && trial.log) return undefined;
  const [cause, title, detail] = ending ?? describeNoLog(trial);
  const advice = cause === 'status' && !trial.log ? `, and no log; ${describeNoLog(trial)[2]}` : '';
  const message = `${title}: ${detail}${advice}`;
  const kind = ending ? 'rule' : 'missing';
  return { kind, cause, rule: 'runs', title, message, quote: trial.lastWords, line: null, count: 1, lines: [] };
}
