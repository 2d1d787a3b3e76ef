// All that is written to a club is done here, and without waiting on this thread: a club may be on a network that has
// gone. Nothing is queued for writing. What the club lacks is found by comparing it with the replays folder.
import { constants } from 'node:fs';
import { chmod, lstat, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { formatReplay } from '../../mazer/race/replay-text';
import { NO_NAME } from '../../mazer/results/player';
import { errorCode, fileError } from '../../system/file-error';
import { temporaryName } from '../../system/ids';
import { kindOfPath, MOST_TEXT_BYTES } from '../../system/read-text';
import type { Home } from '../home';
import { readVersioned, textsIn, updateVersioned } from '../versioned-file';
import { hasPlayedHere } from './attempts';
import { courseKeyInName, recordName } from './keys';
import { OwnRecords } from './own-records';
import { readRecord } from './record-file';

const READABLE_BY_ALL = 0o644;
const MOST_WITHDRAWN = 2000;

interface ClubCopy {
  readonly name: string;
  readonly text: string;
}

/** A record is ours to share if its player has played on this account. A friend's that was copied in is not. */
function copyFor(home: Home, own: OwnRecords, file: string, key: string): ClubCopy | undefined {
  const replay = attempt(() => readRecord(file));
  if (replay instanceof InputError) return undefined;
  const player = own.playerOf(replay, key);
  const isOurs = replay.player === undefined || hasPlayedHere(home, player);
  if (player === undefined || player === NO_NAME || !isOurs) return undefined;
  return { name: recordName({ ...replay, player }), text: formatReplay({ ...replay, player }) };
}

/** It is hidden until it is whole, and readable whatever this user's umask. */
async function publish(club: string, { name, text }: ClubCopy): Promise<void> {
  const temporary = join(club, temporaryName());
  try {
    await writeFile(temporary, text, { flag: 'wx' });
    // Many disks have no modes, and each refuses in its own way.
    await chmod(temporary, READABLE_BY_ALL).catch(() => {});
    await rename(temporary, join(club, name));
  } finally {
    await rm(temporary, { force: true });
  }
}

/** The text of a small plain file, without the carriage returns that git may have added. */
async function textOf(file: string): Promise<string | undefined> {
  try {
    const stats = await lstat(file);
    if (!stats.isFile() || stats.size > MOST_TEXT_BYTES) return undefined;
    const text = await readFile(file, { encoding: 'utf8', flag: constants.O_RDONLY | constants.O_NONBLOCK });
    return text.replaceAll('\r', '');
  } catch {
    return undefined;
  }
}

/** Copies what is missing or damaged. One record that cannot be written does not hold up the others. */
async function publishRecords(home: Home, club: string, present: ReadonlySet<string>): Promise<void> {
  const own = new OwnRecords(home);
  const holds = async (name: string, text: string | undefined) =>
    present.has(name) && text !== undefined && (await textOf(join(club, name))) === text;
  const failures: unknown[] = [];
  for (const key of own.replays.keys) {
    for (const file of own.replays.filesOf(key)) {
      if (await holds(basename(file), await textOf(file))) continue;
      const copy = copyFor(home, own, file, key);
      if (copy && !(await holds(copy.name, copy.text)))
        await publish(club, copy).catch((error) => failures.push(error));
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Only what this account itself removed from its replays is ever removed from a club. */
async function removeWithdrawn(home: Home, club: string, present: ReadonlySet<string>): Promise<void> {
  for (const name of textsIn(readVersioned(home.withdrawn)?.files)) {
    if (!present.has(name) || !courseKeyInName(name) || kindOfPath(join(home.replays, name)) !== 'nothing') continue;
    await rm(join(club, name), { force: true }).catch((error: unknown) => {
      // In a sticky folder, another user's file of the same name is refused, and is theirs to keep.
      if (errorCode(error) !== 'EPERM') throw error;
    });
  }
}

/**
 * Notes a record that was bettered or renamed, so that it leaves any club that holds it. The note stays, club or no
 * club: a folder that lacks the record today may be an empty mount point, or one club of two.
 */
export const withdraw = (home: Home, name: string): Promise<void> =>
  updateVersioned(home.withdrawn, (fields) => ({
    files: [...new Set(textsIn(fields?.files)).add(name)].slice(-MOST_WITHDRAWN),
  }));

/** Brings a club up to date with this account's records. Gives the reason if it could not. */
export async function updateClub(home: Home, club: string): Promise<string | undefined> {
  try {
    // A missing folder is not made: it may be a disk that is not mounted.
    const present = new Set(await readdir(club));
    await publishRecords(home, club, present);
    await removeWithdrawn(home, club, present);
    return undefined;
  } catch (error) {
    const known = fileError(error, club, 'write');
    if (known instanceof InputError) return known.reason;
    throw known;
  }
}
