// All that is written to a club is done here, and without waiting on this thread: a club may be on a network that has
// gone. Nothing is queued for writing. What the club lacks is found by comparing it with the replays folder.

import { constants } from 'node:fs';
import { chmod, lstat, opendir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../core/input-error';
import { parseObject } from '../../core/json';
import { formatReplay } from '../../mazer/race/replay-text';
import { NO_NAME } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import { errorCode, fileError } from '../../system/file-error';
import { temporaryName } from '../../system/ids';
import { kindOfPath, MOST_TEXT_BYTES } from '../../system/read-text';
import { removeFile } from '../../system/write-file';
import type { Home } from '../home';
import { readVersioned, textsIn, updateVersioned } from '../versioned-file';
import { hasPlayedHere } from './attempts';
import { courseKeyInName, type KnownCourse, recordName, runKeyInName } from './keys';
import type { OwnResults } from './own-results';
import { replaysOf } from './replay-file';

/** In an arcade's club, it lists the keys of the maps whose authors were removed. No record on them is copied in. */
export const SET_ASIDE = '.set-aside.json';
const READABLE_BY_ALL = 0o644;
const MOST_WITHDRAWN = 2000;

interface ClubCopy {
  readonly name: string;
  readonly text: string;
}

/** A record is ours to share if its player has played on this account. A friend's that was copied in is not. */
async function copyFor(home: Home, record: Result): Promise<ClubCopy | undefined> {
  const { file, player, speed } = record;
  if (!file || player === undefined || player === NO_NAME || (speed && !hasPlayedHere(home, player))) return undefined;
  const text = speed && runKeyInName(file) ? await textOf(file) : undefined;
  if (text) return { name: basename(file), text };
  // The file may have a name of the player's choosing, or not say whose run it is.
  return replaysOf([record]).map((replay) => ({ name: recordName(replay), text: formatReplay(replay) }))[0];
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
async function publishRecords(home: Home, club: string, own: OwnResults): Promise<void> {
  const failures: unknown[] = [];
  const setAside = textsIn(parseObject((await textOf(join(club, SET_ASIDE))) ?? '')?.maps);
  for (const key of own.courseKeys) {
    for (const record of own.recordsOn(key)) {
      if (setAside.includes((record.course as KnownCourse | undefined)?.mapKey ?? '')) continue;
      const copy = await copyFor(home, record);
      if (copy && (await textOf(join(club, copy.name))) !== copy.text)
        await publish(club, copy).catch((error) => failures.push(error));
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Only what this account itself removed from its replays is ever removed from a club. */
async function removeWithdrawn(home: Home, club: string): Promise<void> {
  for (const name of textsIn(readVersioned(home.withdrawn)?.files)) {
    if (basename(name) !== name || !courseKeyInName(name) || kindOfPath(join(home.replays, name)) !== 'nothing')
      continue;
    await rm(join(club, name), { force: true }).catch((error: unknown) => {
      // In a sticky folder, another user's file of the same name is refused, and is theirs to keep.
      if (errorCode(error) !== 'EPERM') throw error;
    });
  }
}

/**
 * Removes a record, and notes it so that it leaves any club that holds it. The note stays, club or no club: a folder
 * that lacks the record today may be an empty mount point, or one club of two.
 */
export async function withdraw(home: Home, file: string, clubName = basename(file)): Promise<void> {
  removeFile(file);
  await updateVersioned(home.withdrawn, (fields) => ({
    files: [...new Set(textsIn(fields?.files)).add(clubName)].slice(-MOST_WITHDRAWN),
  }));
}

/** Brings a club up to date with this account's records. Gives the reason if it could not. */
export async function updateClub(home: Home, club: string, own: OwnResults): Promise<string | undefined> {
  try {
    // A missing folder is not made: it may be a disk that is not mounted.
    await (await opendir(club)).close();
    await publishRecords(home, club, own);
    await removeWithdrawn(home, club);
    return undefined;
  } catch (error) {
    const known = fileError(error, club, 'write');
    if (known instanceof InputError) return known.reason;
    throw known;
  }
}
