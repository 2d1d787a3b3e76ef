// Each guest has a folder, laid out as a player's own is. `guest.json` in it says whose the name is.

import { randomInt } from 'node:crypto';
import { renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { attempt, InputError } from '../core/input-error';
import { parseObject } from '../core/json';
import { withoutAccents } from '../core/text';
import { isSamePlayer, LONGEST_NAME, NO_NAME, playerKey, readName } from '../mazer/results/player';
import { parseConfig } from '../store/config/config';
import { defaultMap, type Setup } from '../store/config/load';
import { findHome } from '../store/home';
import { findEntry, listMaps, listShippedMaps } from '../store/library';
import { Records } from '../store/results/results';
import { failureCode, fileError } from '../system/file-error';
import { listFolder } from '../system/folders';
import { fingerprint, temporaryName } from '../system/ids';
import { kindOfPath, readTextIfPresent, readUtf8IfPresent } from '../system/read-text';
import { makeFolderFor, removeFile } from '../system/write-file';

const PIN_DIGITS = 8;
const MOST_KEYS = 8;

const ACCOUNT = v.object({
  version: v.literal(1),
  /** As it was first spelt. */
  name: v.string(),
  /** The fingerprints of their SSH keys. */
  keys: v.array(v.string()),
  pin: v.optional(v.string()),
  lastSeen: v.optional(v.string()),
});
export type Account = Omit<v.InferOutput<typeof ACCOUNT>, 'version'>;

export const isOwned = (account: Account | undefined): account is Account =>
  account !== undefined && (account.keys.length > 0 || account.pin !== undefined);

/** The name for an SSH user name, or why there is none. What cannot be seen goes, so that it cannot pass for another's. */
export function guestName(userName: string): string | InputError {
  const visible = userName
    .slice(0, 1000)
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
  const name = attempt(() => readName(visible));
  if (name instanceof InputError)
    return new InputError(`Give a name of 1 to ${LONGEST_NAME} characters: ssh NAME@HOST.`);
  return isSamePlayer(name, NO_NAME) ? new InputError(`${NO_NAME} is not a name here. Choose another.`) : name;
}

export class GuestBook {
  private count: number | undefined;

  constructor(
    private readonly folder: string,
    private readonly mostOwned: number,
  ) {}

  get accounts(): Account[] {
    return listFolder(this.folder).flatMap((name) => readAccount(join(this.folder, name)) ?? []);
  }

  /** Its label is for the host to find it by. */
  folderOf(name: string): string {
    const key = playerKey(name);
    const label =
      withoutAccents(key)
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 30) || 'guest';
    return join(this.folder, `${label}-${fingerprint(key)}`);
  }

  /** It is read each time, since the host's commands change it while the arcade is open. */
  accountOf(name: string): Account | undefined {
    return readAccount(this.folderOf(name));
  }

  /** A guest who has been removed has this folder, which holds what the club had of theirs. */
  asideFolderOf(name: string): string {
    return join(this.folderOf(name), 'removed');
  }

  isRemoved(name: string): boolean {
    return kindOfPath(this.asideFolderOf(name)) === 'folder';
  }

  /** Notes a visit, with the key that it came by. A name that has no PIN gets one, if there is room for it. */
  checkIn(name: string, key: string | undefined): Account | undefined {
    const known = this.accountOf(name);
    this.count ??= listFolder(this.folder).length;
    if (!known && this.count >= this.mostOwned) return undefined;
    const keys = [...(known?.keys ?? []).filter((other) => other !== key), ...(key ? [key] : [])].slice(-MOST_KEYS);
    const pin = known?.pin ?? `${randomInt(10 ** (PIN_DIGITS - 1), 10 ** PIN_DIGITS)}`;
    if (!known) this.count++;
    return this.write({ name: known?.name ?? name, keys, pin, lastSeen: new Date().toISOString() });
  }

  checkOut(name: string): void {
    const known = this.accountOf(name);
    if (known) this.write({ ...known, lastSeen: new Date().toISOString() });
  }

  /** Whoever next comes in under the name has it, with its records. */
  free({ name, lastSeen }: Pick<Account, 'name' | 'lastSeen'>): void {
    this.write({ name, keys: [], lastSeen });
  }

  /** At once and whole, so that two logins cannot both find the name free. */
  private write(account: Account): Account {
    const file = join(this.folderOf(account.name), 'guest.json');
    const temporary = join(dirname(file), temporaryName());
    makeFolderFor(file);
    try {
      writeFileSync(temporary, `${JSON.stringify({ version: 1, ...account }, null, 2)}\n`, { mode: 0o600 });
      renameSync(temporary, file);
    } catch (error) {
      failureCode(() => removeFile(temporary));
      throw fileError(error, file, 'write');
    }
    return account;
  }
}

function readAccount(folder: string): Account | undefined {
  const file = join(folder, 'guest.json');
  const text = kindOfPath(folder) === 'folder' ? readUtf8IfPresent(file) : undefined;
  if (text !== undefined) {
    const { success, output } = v.safeParse(ACCOUNT, parseObject(text));
    if (success) return output;
    throw new InputError('this is damaged, or from a newer Mazer; "mazer arcade free NAME" makes it anew', { file });
  }
  if (kindOfPath(folder) !== 'folder') return undefined;
  // Release 1.2 kept a guest's one key and their name in `key`. Of a guest with no key, only the games say the name.
  const [key, spelling] =
    readUtf8IfPresent(join(folder, 'key'))
      ?.split('\n')
      .map((line) => line.trim()) ?? [];
  const name = spelling || new Records(findHome({}, folder)).player;
  if (name === undefined || !folder.endsWith(fingerprint(playerKey(name)))) return undefined;
  return { name, keys: key ? [key] : [], lastSeen: statSync(folder).mtime.toISOString() };
}

/** The host's settings as every guest gets them. Its default map no longer depends on where its config is. */
export function arcadeSetup(host: Setup, club: string): Setup {
  const source = defaultMap(host);
  const listed = listMaps(host.home).find(({ path }) => path === source.path);
  // Finding a club's map by its name reads the whole club, which would hold up everyone.
  const map = listed?.name ?? source.path ?? ('maze' in source ? source.name : listShippedMaps()[0].name);
  return { home: { ...host.home, club }, config: { ...host.config, map } };
}

/** A guest has the host's maps, rules and keys, and their own options and records. */
export function guestSetup({ home: hosts, config }: Setup, folder: string, player: string): Setup {
  const home = { ...findHome({}, folder), maps: hosts.maps, club: hosts.club };
  const stored = attempt(() => parseConfig(readTextIfPresent(home.config) ?? '', home.config).settings);
  const options = stored instanceof InputError ? {} : stored;
  const map = options.map !== undefined && findEntry(options.map, listMaps(home)) ? options.map : config.map;
  return { home, config: { ...config, ...options, map }, player };
}
