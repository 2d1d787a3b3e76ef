import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Examinee, RunEnd, Trial } from '../mario/exam/trial';
import { formatWorld, type World } from '../mario/world/world';
import { fileError } from '../system/file-error';
import { type ProcessEnd, runLimited } from '../system/process/limited-run';
import { commandFor, type FileNames, startError } from './command';
import { RunFolder } from './run-folder';

const MOST_MEGABYTES = 100;
/** C's `time` reads a clock that can lag ours by a tick. */
const CLOCK_LAG_MILLISECONDS = 20;

const worldFileOf = (log: string): string => log.replace(/\.log$/, '.world');

const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

function runEndOf(end: ProcessEnd, seconds: number): RunEnd {
  if ('status' in end) return { by: 'exit', status: end.status };
  if ('signal' in end) return { by: 'signal', signal: end.signal };
  return end.limit === 'time' ? { by: 'time', seconds } : { by: 'size', megabytes: MOST_MEGABYTES };
}

function makeLogFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'mazer-test-'));
  } catch (error) {
    throw fileError(error, tmpdir(), 'write');
  }
}

/** Someone's program, run again and again in fresh folders. Its logs gather in one temporary folder. */
export class TestedProgram implements Examinee {
  private readonly command: readonly string[];
  private readonly folder = makeLogFolder();
  private readonly started = performance.now();
  private readonly canceller = new AbortController();
  private runs = 0;
  private lastEnded = 0;

  constructor(
    private readonly typed: readonly string[],
    private readonly names: FileNames,
    readonly timeLimit: number,
  ) {
    this.command = commandFor(typed, names);
  }

  elapsed(): number {
    return (performance.now() - this.started) / 1000;
  }

  async nextSecond(): Promise<void> {
    const next = this.lastEnded - (this.lastEnded % 1000) + 1000 + CLOCK_LAG_MILLISECONDS;
    await sleep(Math.max(0, next - Date.now()));
  }

  async run(world: World, patience: number): Promise<Trial> {
    const name = `run-${String(++this.runs).padStart(2, '0')}`;
    try {
      const place = new RunFolder(join(realpathSync(this.folder), name), this.names, world);
      const trial = await this.runIn(place, patience, join(this.folder, `${name}.log`));
      if (trial.log) writeFileSync(worldFileOf(trial.log.report.file), formatWorld(world));
      remove(place.folder);
      return { ...trial, world };
    } catch (error) {
      throw fileError(startError(error, this.typed[0]), this.folder, 'write');
    }
  }

  /** Ends the run under way, and removes all but the given logs and their worlds. */
  close(keptLogs: readonly string[] = []): void {
    this.canceller.abort();
    if (keptLogs.length === 0) remove(this.folder);
    else {
      const kept = [...keptLogs, ...keptLogs.map(worldFileOf)];
      const paths = readdirSync(this.folder).map((name) => join(this.folder, name));
      for (const path of paths) if (!kept.includes(path)) remove(path);
    }
  }

  private async runIn(place: RunFolder, patience: number, logPath: string): Promise<Omit<Trial, 'world'>> {
    const limits = { seconds: patience * this.timeLimit, bytes: MOST_MEGABYTES * 1e6 };
    const before = this.elapsed();
    const end = await runLimited({ ...place, ...limits, command: this.command }, this.canceller.signal);
    const seconds = this.elapsed() - before;
    this.lastEnded = Date.now();
    if ('limit' in end) place.cutRunawayFiles();
    const log = place.takeLog(logPath);
    const { lastWords, otherFiles } = place;
    return { end: runEndOf(end, limits.seconds), seconds, log, lastWords, otherFiles };
  }
}
