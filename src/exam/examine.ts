import { conductExam } from '../mario/exam/conduct';
import { type ExamMarks, marksOf } from '../mario/exam/marks';
import type { FileNames } from './command';
import { TestedProgram } from './program';

export interface ExamRequest {
  /** The command, as it was typed. */
  readonly words: readonly string[];
  readonly names: FileNames;
  readonly timeLimit: number;
  /** For when we are about to end: it stops the program, and removes its files. */
  readonly cancel: AbortSignal;
  onProgress(share: number, runs: number): void;
}

/** Tests a program. Only the logs that the marks name are left behind. */
export async function examine({ words, names, timeLimit, cancel, onProgress }: ExamRequest): Promise<ExamMarks> {
  const program = new TestedProgram(words, names, timeLimit);
  const abandon = () => program.close();
  cancel.addEventListener('abort', abandon);
  let marks: ExamMarks | undefined;
  try {
    marks = marksOf(await conductExam(program, onProgress));
    return marks;
  } finally {
    cancel.removeEventListener('abort', abandon);
    program.close(marks?.problems.flatMap(({ log }) => log ?? []));
  }
}
