import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import type { RunLog } from '../mario/exam/run';
import type { VerifyOptions } from '../mario/verify/check/conventions';
import { verifyLog } from '../mario/verify/verify';
import type { World } from '../mario/world/world';
import { readStream, STANDARD_STREAM } from '../system/read-text';
import { type FileNames, withNames } from './command';

/** Of what a runaway program wrote, the start shows all that there is to see. */
const RUNAWAY_BYTES = 2_000_000;
const LONGEST_LINE = 500;

function bytesIn(path: string): number {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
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

/** The fresh folder of one run: it holds the world before, and whatever the program wrote after. */
export class RunFolder {
  readonly workingFolder: string;
  readonly outputFile: string;
  readonly errorFile: string;
  /** Its standard input: a file that we keep open too, so that the shared position tells whether it was read. */
  readonly input: number;
  private readonly worldFile: string;
  private readonly logFile: string;

  constructor(folder: string, names: FileNames, worldText: string, typed = '') {
    this.workingFolder = join(folder, 'above', 'here');
    this.outputFile = join(folder, 'output');
    this.errorFile = join(folder, 'errors');
    this.worldFile = join(this.workingFolder, names.world);
    this.logFile = names.log === STANDARD_STREAM ? this.outputFile : join(this.workingFolder, names.log);
    for (const path of [this.workingFolder, dirname(this.worldFile), dirname(this.logFile)]) {
      fs.mkdirSync(path, { recursive: true });
    }
    fs.writeFileSync(this.worldFile, worldText);
    // Most shells have no easy way to type a line break. Even an empty line gets a program past "Press Enter".
    fs.writeFileSync(join(folder, 'input'), withNames(typed, names).replaceAll('\\n', '\n').replace(/\n?$/, '\n'));
    this.input = fs.openSync(join(folder, 'input'), 'r');
  }

  /** Tells whether the program read its input. */
  closeInput(): boolean {
    const wasRead = fs.readSync(this.input, Buffer.alloc(1), 0, 1, null) === 0;
    fs.closeSync(this.input);
    return wasRead;
  }

  cutRunawayFiles(): void {
    for (const path of [this.logFile, this.outputFile, this.errorFile]) {
      if (bytesIn(path) > RUNAWAY_BYTES) fs.truncateSync(path, RUNAWAY_BYTES);
    }
  }

  /** Verifies the log and moves it to `keptPath`. Standard output counts as the log only if it reads as one. */
  takeLog(keptPath: string, world: World): RunLog | undefined {
    const verified = (path: string, dialect?: VerifyOptions['dialect']) =>
      verifyLog(readStream(path), keptPath, { world, strict: true, dialect });
    const readAgain: RunLog['readAgain'] = (dialect) => verified(keptPath, dialect);
    const judged = (path: string) =>
      bytesIn(path) > 0 ? { report: verified(path), bytes: bytesIn(path), readAgain } : undefined;
    const written = judged(this.logFile);
    const printed = written?.report.readable ? undefined : judged(this.outputFile);
    const [log, path] = printed?.report.readable ? [printed, this.outputFile] : [written, this.logFile];
    if (log) fs.renameSync(path, keptPath);
    return log;
  }

  get lastWords(): string | undefined {
    const said = [this.errorFile, this.outputFile].find((path) => bytesIn(path) > 0);
    return said && lastLineOf(said);
  }

  get otherFiles(): string[] {
    const filesIn = (folder: string) => fs.readdirSync(folder).map((name) => join(folder, name));
    return [this.workingFolder, dirname(this.workingFolder)]
      .flatMap((folder) => (fs.lstatSync(folder, { throwIfNoEntry: false }) ? filesIn(folder) : []))
      .filter((path) => path !== this.worldFile && bytesIn(path) > 0)
      .map((path) => relative(this.workingFolder, path));
  }
}

/** With one more name, a path of this length is still within every system's limit. */
const SAFE_LENGTH = 600;

/** Removes a folder, even one that a program has nested deeper than a path can name: what lies too deep is moved up. */
export function removeFolder(top: string): void {
  const folders = [top];
  for (const folder of folders) {
    for (const { name } of fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
      const path = join(folder, name);
      folders.push(folder !== top && path.length > SAFE_LENGTH ? join(fs.mkdtempSync(join(top, 'deep-')), 'up') : path);
      if (folders.at(-1) !== path) fs.renameSync(path, folders.at(-1) as string);
    }
  }
  fs.rmSync(top, { recursive: true, force: true, maxRetries: 5 });
}
