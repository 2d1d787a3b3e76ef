import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, lstatSync, openSync, readdirSync, readlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { errorCode } from '../file-error';

const POLL_MILLISECONDS = 25;

export interface LimitedRun {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** Its size is what is limited. It must be a real path, with no link in it. */
  readonly folder: string;
  /** These three lie within `folder`. */
  readonly workingFolder: string;
  readonly outputFile: string;
  readonly errorFile: string;
  /** An open file, to be its standard input. */
  readonly input: number;
  readonly seconds: number;
  readonly bytes: number;
}

export type ProcessEnd =
  { readonly status: number } | { readonly signal: string } | { readonly limit: 'time' | 'size' };

/** For files and processes that may be gone, or not ours to see, by the time that we look. */
function ifStillThere<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ESRCH', 'EACCES', 'EPERM', 'ENAMETOOLONG'].includes(errorCode(error) ?? ''))
      return undefined;
    throw error;
  }
}

function sizeOf(path: string): number {
  const stats = ifStillThere(() => lstatSync(path));
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return (ifStillThere(() => readdirSync(path)) ?? []).reduce((total, name) => total + sizeOf(join(path, name)), 0);
}

/** A child can leave its process group. On Linux it is still found, by the fresh folder that it was started in. */
function processesIn(folder: string): number[] {
  const isInside = (id: string) =>
    `${ifStillThere(() => readlinkSync(`/proc/${id}/cwd`))}${sep}`.startsWith(folder + sep);
  const ids = process.platform === 'linux' ? (ifStillThere(() => readdirSync('/proc')) ?? []) : [];
  return ids.filter((id) => /^\d+$/.test(id) && isInside(id)).map(Number);
}

function endWithChildren({ pid, exitCode }: ChildProcess, folder: string): void {
  if (pid === undefined) return;
  if (process.platform !== 'win32') {
    for (const target of [-pid, ...processesIn(folder)]) ifStillThere(() => process.kill(target, 'SIGKILL'));
  } else if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
}

/** Files, not pipes: a child that lingers would hold a pipe open. A prompt finds the end of its input at once. */
function start({
  command: [program, ...words],
  workingFolder,
  outputFile,
  errorFile,
  input,
}: LimitedRun): ChildProcess {
  const files = [outputFile, errorFile].map((path) => openSync(path, 'a'));
  try {
    return spawn(program, words, {
      cwd: workingFolder,
      env: { ...process.env, PWD: workingFolder },
      stdio: [input, ...files],
      // A process group of its own, to be ended as one. On Windows this would open a window instead.
      detached: process.platform !== 'win32',
    });
  } finally {
    for (const file of files) closeSync(file);
  }
}

/**
 * Runs a program until it ends or passes a limit, and then ends all that it has started. `cancel` does that at once.
 * It rejects with the system's error if the program cannot be started. This is no sandbox.
 */
export function runLimited(run: LimitedRun, cancel: AbortSignal): Promise<ProcessEnd> {
  return new Promise((resolve, reject) => {
    const child = start(run);
    const stop = () => endWithChildren(child, run.folder);
    let limit: 'time' | 'size' | undefined;
    // Polls are counted, not timed, so that a stopped or overloaded machine is not taken for a hang.
    let pollsLeft = (1000 * run.seconds) / POLL_MILLISECONDS;
    const watch = setInterval(() => {
      limit ??= --pollsLeft <= 0 ? 'time' : sizeOf(run.folder) > run.bytes ? 'size' : undefined;
      if (limit) stop();
    }, POLL_MILLISECONDS);
    const finish = () => {
      clearInterval(watch);
      cancel.removeEventListener('abort', stop);
      stop();
    };
    cancel.addEventListener('abort', stop);
    child.on('error', (error) => {
      finish();
      reject(error);
    });
    child.on('exit', (status, signal) => {
      finish();
      if (sizeOf(run.folder) > run.bytes) limit = 'size';
      resolve(limit ? { limit } : signal ? { signal } : { status: status ?? 0 });
    });
  });
}
