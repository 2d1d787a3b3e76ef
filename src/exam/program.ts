import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Exam, type ExamProgress } from '../mario/exam/examiner';
import { type ExamResult, resultOf } from '../mario/exam/result';
import type { Program, RunEnd, TestRun } from '../mario/exam/run';
import { formatWorld, type World } from '../mario/world/world';
import { fileError } from '../system/file-error';
import { type ProcessEnd, runLimited } from '../system/process/limited-run';
import { commandFor, type FileNames, startError } from './command';
import { RunFolder, removeFolder } from './run-folder';

const MOST_MEGABYTES = 100;
/** C's `time` reads a clock that can lag ours by a tick. */
const CLOCK_LAG_MILLISECONDS = 20;

const worldFileOf = (log: string): string => log.replace(/\.log$/, '.world');

function runEndOf(end: ProcessEnd, limit: number): RunEnd {
  if ('status' in end) return { by: 'exit', status: end.status };
  if ('signal' in end) return { by: 'signal', signal: end.signal };
  return end.limit === 'time' ? { by: 'time', seconds: +limit.toFixed(1) } : { by: 'size', megabytes: MOST_MEGABYTES };
}

/** Someone's program, run again and again in fresh folders. Its logs gather in one temporary folder. */
export class TestedProgram implements Program {
  private readonly command: readonly string[];
  private readonly folder: string;
  private readonly started = performance.now();
  private readonly canceller = new AbortController();
  private runs = 0;
  private lastEnded = 0;

  /** `words` are the command as it was typed, and `input` is what to type for it on each run. */
  constructor(
    private readonly words: readonly string[],
    private readonly names: FileNames,
    readonly timeLimit: number,
    private readonly input: string | undefined,
  ) {
    this.command = commandFor(words, names);
    try {
      this.folder = mkdtempSync(join(tmpdir(), 'mazer-test-'));
    } catch (error) {
      throw fileError(error, tmpdir(), 'write');
    }
  }

  /** Only the logs that the result names are left behind. */
  async examine(onProgress: ExamProgress): Promise<ExamResult> {
    let result: ExamResult | undefined;
    try {
      result = resultOf(await new Exam(this, onProgress).conduct());
      return result;
    } finally {
      this.close(result?.problems.flatMap(({ log }) => (log ? [log, worldFileOf(log)] : [])));
    }
  }

  /** Ends the run under way, and removes all but the given files. */
  close(kept: readonly string[] = []): void {
    this.canceller.abort();
    if (kept.length === 0) removeFolder(this.folder);
    for (const name of kept.length === 0 ? [] : readdirSync(this.folder)) {
      if (!kept.includes(join(this.folder, name))) rmSync(join(this.folder, name));
    }
  }

  elapsed(): number {
    return (performance.now() - this.started) / 1000;
  }

  async nextSecond(): Promise<void> {
    await sleep(Math.max(0, this.lastEnded - (this.lastEnded % 1000) + 1000 + CLOCK_LAG_MILLISECONDS - Date.now()));
  }

  async run(world: World, patience: number, finalNewline: boolean): Promise<TestRun> {
    const { folder, command, names, input } = this;
    const name = `run-${String(++this.runs).padStart(2, '0')}`;
    const limits = { seconds: patience * this.timeLimit, bytes: MOST_MEGABYTES * 1e6 };
    try {
      const worldText = finalNewline ? formatWorld(world) : formatWorld(world).trimEnd();
      const own = join(realpathSync(folder), name);
      const place = new RunFolder(own, names, worldText, input);
      const before = this.elapsed();
      const end = await runLimited({ ...place, ...limits, command, folder: own }, this.canceller.signal);
      const [seconds, wantsInput] = [this.elapsed() - before, place.closeInput() && input === undefined];
      this.lastEnded = Date.now();
      if ('limit' in end) place.cutRunawayFiles();
      const log = place.takeLog(join(folder, `${name}.log`), world);
      if (log) writeFileSync(worldFileOf(log.report.file), worldText);
      const { lastWords, otherFiles } = place;
      removeFolder(own);
      return { world, end: runEndOf(end, limits.seconds), seconds, log, lastWords, otherFiles, wantsInput };
    } catch (error) {
      throw fileError(startError(error, this.words[0]), folder, 'write');
    }
  }
}
