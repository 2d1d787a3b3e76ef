// What the host's commands do. They work on the arcade's files, whether the server is running or not.

import { copyFileSync, existsSync, lchownSync, mkdirSync, readdirSync, rmdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import { printable, quoted } from '../core/text';
import { isSamePlayer } from '../mazer/results/player';
import { loadSetup, type Setup } from '../store/config/load';
import { CupFolder, type StoredCup } from '../store/cups';
import { GuestMaps } from '../store/guest-maps';
import { findHome, type Home } from '../store/home';
import { listMaps, storedMapOf } from '../store/library';
import { mapKey, Records, SET_ASIDE, scanOnce } from '../store/results/results';
import { textsIn, updateVersioned } from '../store/versioned-file';
import { pause } from '../system/clock';
import { failureCode, fileError } from '../system/file-error';
import { listFolder } from '../system/folders';
import { makeFolderFor, removeFile } from '../system/write-file';
import { type Account, GuestBook, guestName } from './guest-book';
import { announceChange, readStatus } from './status';

/** Where a service keeps its arcade, if it has a user of its own. */
const SERVICE_FOLDER = '/var/lib/mazer';
const LEAVING_MILLISECONDS = 25_000;

export type GuestListing = {
  readonly name: string;
  readonly here: boolean;
  readonly lastSeen: string | null;
  readonly keys: number;
  readonly removed: boolean;
};

function moveFile(from: string, to: string): void {
  try {
    // The club may be on another disk.
    copyFileSync(from, to);
  } catch (error) {
    throw fileError(error, to, 'write');
  }
  removeFile(from);
}

export class HostTools {
  /** The host's settings, with the arcade's club. */
  readonly setup: Setup;
  readonly folder: string;
  private readonly book: GuestBook;

  constructor(flags: Parameters<typeof loadSetup>[0]) {
    const hasArcade = (home: Home) => existsSync(join(home.arcade, 'host-key'));
    const isService = !process.env.MAZER_HOME && !hasArcade(findHome(flags)) && hasArcade(findHome({}, SERVICE_FOLDER));
    const host = isService ? loadSetup(flags, SERVICE_FOLDER) : loadSetup(flags);
    this.folder = host.home.arcade;
    if (!hasArcade(host.home)) {
      const remedy = 'run this as the user of "mazer serve", with the same MAZER_HOME, or for a service with sudo';
      throw new InputError(`there is no arcade here; ${remedy}`, { file: this.folder });
    }
    this.setup = { ...host, home: { ...host.home, club: flags.club ?? readStatus(this.folder).club } };
    this.book = new GuestBook(join(this.folder, 'guests'), Infinity);
  }

  guests(): GuestListing[] {
    const { here } = readStatus(this.folder);
    return this.book.accounts
      .map(({ name, lastSeen = null, keys }) => ({
        name,
        here: here.some((other) => isSamePlayer(other, name)),
        lastSeen,
        keys: keys.length,
        removed: this.book.isRemoved(name),
      }))
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  cups(): StoredCup[] {
    const cups = new CupFolder(this.folder).read();
    for (const { cup } of cups) cup.setAside = cup.names.filter((name) => this.book.isRemoved(name));
    return cups;
  }

  /** A guest's own games, whatever the club holds. */
  recordsOf(name: string): Records {
    return new Records(findHome({}, this.book.folderOf(name)), { player: name });
  }

  /** Gives the name as it is spelt, and how many files were set aside. */
  async remove(typed: string): Promise<{ name: string; count: number }> {
    const { name } = this.find(typed);
    const aside = this.book.asideFolderOf(name);
    this.change(name, () => mkdirSync(aside, { recursive: true }));
    // Their last saves must be in the club before it is gone through.
    const isHere = () => readStatus(this.folder).here.some((other) => isSamePlayer(other, name));
    for (const deadline = Date.now() + LEAVING_MILLISECONDS; isHere() && Date.now() < deadline; ) await pause(50);
    if (isHere()) throw new InputError(`${name} is barred, but the server has not let them go yet; run this again`);
    const { club = '' } = this.setup.home;
    const { courses, problem } = scanOnce({ folder: club, isShared: true });
    if (problem) throw new InputError(`${name} is barred, but their records are still in the club: ${problem.message}`);
    const maps = await this.listMapsAside(name, true);
    const files = [...courses.values()].flatMap(({ records, mapKey }) =>
      records.flatMap(({ player, file }) =>
        file && (maps.includes(mapKey) || isSamePlayer(player, name)) ? file : [],
      ),
    );
    this.change(name, () => {
      for (const file of files) moveFile(file, join(aside, encodeURIComponent(relative(club, file))));
    });
    return { name, count: files.length };
  }

  async restore(typed: string): Promise<{ name: string; count: number }> {
    const { name } = this.find(typed);
    if (!this.book.isRemoved(name)) throw new InputError(`${printable(name)} has not been removed`);
    const aside = this.book.asideFolderOf(name);
    const files = listFolder(aside);
    await this.listMapsAside(name, false);
    this.change(name, () => {
      for (const file of files) {
        const place = join(this.setup.home.club ?? '', decodeURIComponent(file));
        makeFolderFor(place);
        moveFile(join(aside, file), place);
        this.giveToOwner(place);
      }
      rmdirSync(aside);
    });
    return { name, count: files.length };
  }

  /** It mends a damaged account too. */
  free(typed: string): string {
    const name = guestName(typed);
    const isDamaged = typeof name === 'string' && attempt(() => this.book.accountOf(name)) instanceof InputError;
    const account = isDamaged ? { name } : this.find(typed);
    this.change(account.name, () => this.book.free(account));
    return account.name;
  }

  /** Gives the keys of the maps that a guest shared. A copy of a shipped map, or of the host's, is not theirs. */
  private async listMapsAside(name: string, isAside: boolean): Promise<string[]> {
    const { home } = this.setup;
    const shared = new GuestMaps(findHome({}, this.book.folderOf(name))).shared;
    if (shared.length === 0) return [];
    const hosts = listMaps(home).map((entry) => attempt(() => mapKey(storedMapOf(home, entry).board)));
    const maps = shared.filter((key) => !hosts.includes(key));
    const file = join(home.club ?? '', SET_ASIDE);
    await updateVersioned(file, (fields) => ({
      maps: [...textsIn(fields?.maps).filter((key) => !maps.includes(key)), ...(isAside ? maps : [])],
    }));
    this.giveToOwner(file);
    return maps;
  }

  /** Exactly that name, in any letter case. */
  private find(typed: string): Account {
    const name = guestName(typed);
    const account = typeof name === 'string' ? this.book.accountOf(name) : undefined;
    if (account) return account;
    throw new InputError(`no guest is called ${quoted(typed, 60)}; "mazer arcade guests" lists them`);
  }

  private change(name: string, action: () => void): void {
    const folder = this.book.folderOf(name);
    try {
      action();
      announceChange(this.folder);
    } catch (error) {
      throw fileError(error, folder, 'write');
    } finally {
      for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
        this.giveToOwner(join(folder, file));
    }
  }

  /** What root makes for a service must be the service's. */
  private giveToOwner(path: string): void {
    const { uid, gid } = statSync(this.folder);
    if (process.getuid?.() === 0) failureCode(() => lchownSync(path, uid, gid));
  }
}
