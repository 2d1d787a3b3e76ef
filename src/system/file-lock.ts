// A lock is a folder with one token file in it. A writer makes the folder, adds its token, and holds the lock if it
// then sees no other. No clocks are compared: a lock is stale once a waiter has itself watched it stay the same for a
// while. Taking it over removes the token, which is how a holder that was only stalled learns that it must start again.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pause, systemClock } from './clock';
import { errorCode, failureCode, systemError } from './file-error';
import { uniqueWord } from './unique-word';

const STALE_MILLISECONDS = 2500;
const OPEN_TO_ALL = 0o777;
const TOKEN = /^\d+-[a-z0-9]*\.token$/;
const REFUSALS = ['EACCES', 'EPERM', 'EROFS'];

/** Somebody else got there first, one way or another. */
const RACES = ['ENOENT', 'EEXIST', 'ENOTEMPTY', 'EBUSY'];

type Outcome = 'taken' | 'busy' | 'refused';

export class FileLock {
  private readonly token: string;
  private wasRenamed = false;
  private watched = { state: '', since: 0 };

  /** Any user may take over a lock that `isCommon`. Its token could be swapped, so it must never be renamed. */
  constructor(
    private readonly folder: string,
    private readonly isCommon: boolean,
  ) {
    this.token = join(folder, `${process.pid}-${uniqueWord()}.token`);
  }

  get isHeld(): boolean {
    return existsSync(this.token);
  }

  /** Waits for the lock until `deadline`, on the system clock. Gives false if this user may not have one there. */
  async take(deadline: number): Promise<boolean> {
    for (;;) {
      const outcome = this.tryToTake();
      if (outcome !== 'busy') return outcome === 'taken';
      if (systemClock.now() > deadline) throw systemError('ELOCKED');
      await pause(10 + Math.random() * 40);
    }
  }

  /** A lock that cannot be removed goes stale by itself. One that was taken over is not ours to remove. */
  release(): void {
    if (this.isHeld) failureCode(() => unlinkSync(this.token));
    else if (!this.wasRenamed) return;
    failureCode(() => rmdirSync(this.folder));
  }

  /** Hands over the token, an empty file, to be filled and renamed. That can only succeed while the lock is held. */
  async spend(rename: (token: string) => Promise<void>): Promise<void> {
    await rename(this.token);
    this.wasRenamed = true;
  }

  private tryToTake(): Outcome {
    let isMadeHere = false;
    try {
      isMadeHere = this.makeFolder();
      if (!isMadeHere && !this.clearIfStale()) return 'busy';
      writeFileSync(this.token, '', { flag: 'wx' });
      if (this.tokens().length === 1) return 'taken';
      this.release();
      return 'busy';
    } catch (error) {
      const code = errorCode(error) ?? '';
      // Windows says EPERM of a folder that is on its way out.
      if (code === 'EPERM' && process.platform === 'win32' && existsSync(this.folder)) return 'busy';
      if (code === 'ENOENT' && !existsSync(join(this.folder, '..'))) return 'refused';
      if (RACES.includes(code)) return 'busy';
      if (isMadeHere) failureCode(() => rmdirSync(this.folder));
      if (REFUSALS.includes(code) || code === 'ENOTDIR') return 'refused';
      throw error;
    }
  }

  /** Gives false if it is there already. */
  private makeFolder(): boolean {
    try {
      mkdirSync(this.folder);
    } catch (error) {
      if (errorCode(error) === 'EEXIST') return false;
      throw error;
    }
    // Some disks have no modes.
    if (this.isCommon) failureCode(() => chmodSync(this.folder, OPEN_TO_ALL));
    return true;
  }

  /** Tells whether the folder is now there to be used as it is: in a sticky folder, only its maker can remove it. */
  private clearIfStale(): boolean {
    const stats = lstatSync(this.folder);
    if (!stats.isDirectory()) throw systemError('ENOTDIR');
    const state = `${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs}`;
    let tokens: string[] = [];
    const unlisted = failureCode(() => {
      tokens = this.tokens();
    });
    // A user who took this lock over could not remove the folder, and left it empty for the next.
    if (this.isCommon && (stats.mode & OPEN_TO_ALL) === OPEN_TO_ALL && !unlisted && tokens.length === 0) return true;
    if (this.watched.state !== state + tokens) this.watched = { state: state + tokens, since: systemClock.now() };
    if (systemClock.now() - this.watched.since < STALE_MILLISECONDS) return false;
    if (unlisted) throw systemError(unlisted);
    for (const token of tokens) unlinkSync(join(this.folder, token));
    const refusal = failureCode(() => rmdirSync(this.folder));
    if (refusal === undefined || RACES.includes(refusal)) return false;
    if (this.isCommon) return true;
    throw systemError(refusal);
  }

  private tokens(): string[] {
    return readdirSync(this.folder).filter((name) => TOKEN.test(name));
  }
}
