import { lstatSync, mkdirSync, readdirSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import type { TrialLog } from '../mario/exam/trial';
import { verifyLog } from '../mario/verify/verify';
import { formatWorld, type World } from '../mario/world/world';
import { readStream } from '../system/read-stream';
import { STANDARD_STREAM } from '../system/read-text';
import type { FileNames } from './command';

/** Of what a runaway program wrote, the start shows all that there is to see. */
const RUNAWAY_BYTES = 2_000_000;
const LONGEST_LINE = 500;

function bytesIn(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}

function lastLineOf(path: string): string | undefined {
  const tail = attempt(() => {
    let text = '';
    for (const piece of readStream(path)) text = (text + piece).slice(-4 * LONGEST_LINE);
    return text;
  });
  if (tail instanceof InputError) return undefined;
  const lines = tail.split('\n').filter((line) => /\w/.test(line));
  // An interpreter may end its error with a stack trace, or with its own version.
  const line = lines.findLast((one) => /^\S.*(error|exception)|^error/i.test(one)) ?? lines.at(-1);
  return line?.trim().slice(0, LONGEST_LINE);
}

function verifyFile(path: string, keptPath: string, world: World): TrialLog {
  let lines = 0;
  function* counting(): Generator<string> {
    for (const piece of readStream(path)) {
      for (let at = piece.indexOf('\n'); at >= 0; at = piece.indexOf('\n', at + 1)) lines++;
      yield piece;
    }
  }
  const report = verifyLog(counting(), keptPath, { world, strict: true });
  return { report, bytes: bytesIn(path), lines };
}

/** The fresh folder of one run: it holds the world before, and whatever the program wrote after. */
export class RunFolder {
  readonly workingFolder: string;
  readonly outputFile: string;
  readonly errorFile: string;
  private readonly worldFile: string;
  private readonly logFile: string;

  constructor(
    readonly folder: string,
    names: FileNames,
    private readonly world: World,
  ) {
    this.workingFolder = join(folder, 'above', 'here');
    this.outputFile = join(folder, 'output');
    this.errorFile = join(folder, 'errors');
    this.worldFile = join(this.workingFolder, names.world);
    this.logFile = names.log === STANDARD_STREAM ? this.outputFile : join(this.workingFolder, names.log);
    for (const path of [this.workingFolder, dirname(this.worldFile), dirname(this.logFile)]) {
      mkdirSync(path, { recursive: true });
    }
    writeFileSync(this.worldFile, formatWorld(world));
  }

  cutRunawayFiles(): void {
    for (const path of [this.logFile, this.outputFile, this.errorFile]) {
      if (bytesIn(path) > RUNAWAY_BYTES) truncateSync(path, RUNAWAY_BYTES);
    }
  }

  /** Verifies the log and moves it to `keptPath`. Standard output counts as the log only if it reads as one. */
  takeLog(keptPath: string): TrialLog | undefined {
    const judged = (path: string) => (bytesIn(path) > 0 ? verifyFile(path, keptPath, this.world) : undefined);
    const written = judged(this.logFile);
    const printed = written?.report.readable ? undefined : judged(this.outputFile);
    const [log, path] = printed?.report.readable ? [printed, this.outputFile] : [written, this.logFile];
    if (log) renameSync(path, keptPath);
    return log;
  }

  get lastWords(): string | undefined {
    const said = [this.errorFile, this.outputFile].find((path) => bytesIn(path) > 0);
    return said && lastLineOf(said);
  }

  get otherFiles(): string[] {
    const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
    return [this.workingFolder, dirname(this.workingFolder)]
      .flatMap((folder) => (lstatSync(folder, { throwIfNoEntry: false }) ? filesIn(folder) : []))
      .filter((path) => path !== this.worldFile && bytesIn(path) > 0)
      .map((path) => relative(this.workingFolder, path));
  }
}
