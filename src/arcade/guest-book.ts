// Each guest has a folder, laid out as a player's own is. The file `key` in it says whose the name is.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import { withoutAccents } from '../core/text';
import { isSamePlayer, LONGEST_NAME, NO_NAME, playerKey, readName } from '../mazer/results/player';
import { parseConfig } from '../store/config/config';
import { defaultMap, type Setup } from '../store/config/load';
import { findHome } from '../store/home';
import { findEntry, listMaps, listShippedMaps } from '../store/library';
import { fileError } from '../system/file-error';
import { listFolder } from '../system/folders';
import { fingerprint } from '../system/ids';
import { readTextIfPresent, readUtf8IfPresent } from '../system/read-text';
import { makeFolderFor } from '../system/write-file';

export interface Owner {
  /** The fingerprint of their SSH key. */
  readonly key: string;
  /** As they first spelt it. */
  readonly name: string;
}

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

  /** It is read each time, so that the host can free a name while the arcade is open. */
  ownerOf(name: string): Owner | undefined {
    const text = readUtf8IfPresent(join(this.folderOf(name), 'key'));
    const [key, spelling] = text?.split('\n').map((line) => line.trim()) ?? [];
    return key ? { key, name: isSamePlayer(spelling, name) ? spelling : name } : undefined;
  }

  /** Tells whether there was room for another name. */
  claim({ key, name }: Owner): boolean {
    this.count ??= listFolder(this.folder).length;
    if (this.count >= this.mostOwned) return false;
    const file = join(this.folderOf(name), 'key');
    makeFolderFor(file);
    try {
      writeFileSync(file, `${key}\n${name}\n`);
    } catch (error) {
      throw fileError(error, file, 'write');
    }
    this.count++;
    return true;
  }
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
