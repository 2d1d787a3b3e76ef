// A lock is a folder with one token file in it. A writer makes the folder, adds its token, and holds the lock if it
// then sees no other. No clocks are compared: a lock is stale once a waiter has itself watched it stay the same for a
// while. Taking it over removes the token, which is how a holder that was only stalled learns that it must start again.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/input-error';
import { pause, systemClock } from './clock';
import { errorCode, failureCode } from './file-error';
import { uniqueWord } from './ids';
import { backupPathFor } from './replace-file';

const STALE_MILLISECONDS = 2500;
/**
 * For a lock that this user cannot enter, or that is open to all and has no token. A live one is like that only while
 * it is being made. A dead one may be impossible to remove, and is then waited for at every save.
 */
const UNFINISHED_MILLISECONDS = 250;
const OPEN_TO_ALL = 0o777;
const TOKEN = /^\d+-[a-z0-9]*\.token$/;
const REFUSALS = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR'];
/** Another writer made or removed the lock between two of our steps. */
const RACES = ['ENOENT', 'EEXIST', 'ENOTEMPTY', 'EBUSY'];

type Outcome = 'taken' | 'busy' | 'refused';

/** What is at a lock's path. */
interface LockState {
  /** Whether it is a folder that this user may list and write. */
  readonly canEnter: boolean;
  readonly tokens: readonly string[];
  /** Whether it holds other files, such as `.DS_Store`. */
  readonly hasLitter: boolean;
  /** Open to all, with no token: left by a user who took it over and could not remove it. */
  readonly isVacant: boolean;
  readonly isStale: boolean;
}

export class FileLock {
  private readonly token: string;
  private wasRenamed = false;
  private watched = { signature: '', since: 0 };

  /** Any user may take over a lock that `isShared`. They could also swap its token, so that must never be renamed. */
  constructor(
    readonly folder: string,
    private readonly isShared: boolean,
  ) {
    this.token = join(folder, `${process.pid}-${uniqueWord()}.token`);
  }

  get isHeld(): boolean {
    return existsSync(this.token);
  }

  /**
   * Waits for the lock until `deadline`, on the system clock. Gives false if this user cannot have it at all. `next` is
   * a lock to be taken after this one. It is watched meanwhile, so that two dead locks cost one wait.
   */
  async take(deadline: number, next?: FileLock): Promise<boolean> {
    for (;;) {
      const outcome = this.tryToTake();
      if (outcome !== 'busy') return outcome === 'taken';
      if (systemClock.now() > deadline) throw new LockError(this.folder);
      failureCode(() => next?.inspect());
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
  async renameToken(rename: (token: string) => Promise<void>): Promise<void> {
    await rename(this.token);
    this.wasRenamed = true;
  }

  private tryToTake(): Outcome {
    let isMadeHere = false;
    try {
      isMadeHere = this.makeFolder();
      if (!isMadeHere && !this.clearIfStale()) return 'busy';
      writeFileSync(this.token, '', { flag: 'wx' });
      if (readdirSync(this.folder).filter((name) => TOKEN.test(name)).length === 1) return 'taken';
      this.release();
      return 'busy';
    } catch (error) {
      const code = errorCode(error) ?? '';
      // Windows says EPERM of a folder that is being removed.
      if (code === 'EPERM' && process.platform === 'win32' && existsSync(this.folder)) return 'busy';
      if (code === 'ENOENT' && !existsSync(join(this.folder, '..'))) return 'refused';
      if (RACES.includes(code)) return 'busy';
      if (isMadeHere) failureCode(() => rmdirSync(this.folder));
      if (REFUSALS.includes(code)) return 'refused';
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
    if (this.isShared) failureCode(() => chmodSync(this.folder, OPEN_TO_ALL));
    return true;
  }

  private inspect(): LockState {
    const stats = lstatSync(this.folder);
    const { R_OK, W_OK, X_OK } = constants;
    const canEnter = stats.isDirectory() && !failureCode(() => accessSync(this.folder, R_OK | W_OK | X_OK));
    const names = canEnter ? readdirSync(this.folder) : [];
    const tokens = names.filter((name) => TOKEN.test(name));
    const isVacant = canEnter && (stats.mode & OPEN_TO_ALL) === OPEN_TO_ALL && tokens.length === 0;

    const signature = `${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs} ${tokens}`;
    if (this.watched.signature !== signature) this.watched = { signature, since: systemClock.now() };
    const limit = canEnter && !isVacant ? STALE_MILLISECONDS : UNFINISHED_MILLISECONDS;
    const isStale = systemClock.now() - this.watched.since >= limit;
    return { canEnter, tokens, hasLitter: names.length > tokens.length, isVacant, isStale };
  }

  /** Tells whether the folder can now be used as it is: in a sticky folder, only its maker can remove it. */
  private clearIfStale(): boolean {
    const { canEnter, tokens, hasLitter, isVacant, isStale } = this.inspect();
    if (this.isShared && isVacant) return true;
    if (!isStale) return false;
    for (const token of tokens) unlinkSync(join(this.folder, token));
    try {
      if (canEnter && !hasLitter) rmdirSync(this.folder);
      // What we did not write is not ours to delete.
      else renameSync(this.folder, backupPathFor(this.folder));
      return false;
    } catch (error) {
      if (this.isShared && canEnter && REFUSALS.includes(errorCode(error) ?? '')) return true;
      throw error;
    }
  }
}

export class LockError extends InputError {
  constructor(lock: string) {
    super('cannot take this lock; try again, or delete it if no other Mazer is saving', { file: lock });
  }
}
