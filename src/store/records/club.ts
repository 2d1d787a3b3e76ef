// All that is written to a club is done here, and without waiting on this thread: a club may be on a network that has
// gone. Nothing is queued for writing. What the club lacks is found by comparing it with the replays folder.
import { chmod, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { formatReplay } from '../../mazer/run/replay-text';
import { errorCode, fileError } from '../../system/file-error';
import { kindOfPath } from '../../system/read-text';
import { temporaryName } from '../../system/unique-word';
import { readRecord } from '../../workers/records-reader';
import type { Home } from '../home';
import { readVersioned, textsIn, updateVersioned } from '../versioned-file';
import { hasPlayedHere } from './attempts';
import { OwnRecords } from './own-records';
import { courseKeyInName, recordName } from './record-name';

const READABLE_BY_ALL = 0o644;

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
  if (player === undefined || !isOurs) return undefined;
  return { name: recordName({ ...replay, player }), text: formatReplay({ ...replay, player }) };
}

/** It is hidden until it is whole, and readable whatever this user's umask. */
async function publish(club: string, { name, text }: ClubCopy): Promise<void> {
  const temporary = join(club, temporaryName());
  try {
    await writeFile(temporary, text, { flag: 'wx' });
    await chmod(temporary, READABLE_BY_ALL).catch(ignoring('EPERM', 'ENOTSUP'));
    await rename(temporary, join(club, name));
  } finally {
    await rm(temporary, { force: true });
  }
}

const ignoring =
  (...codes: string[]) =>
  (error: unknown): undefined => {
    if (!codes.includes(errorCode(error) ?? '')) throw error;
  };

const sizeOf = async (path: string): Promise<number> => (await stat(path).catch(ignoring('ENOENT')))?.size ?? 0;

async function publishMissing(home: Home, club: string, present: ReadonlySet<string>): Promise<void> {
  const own = new OwnRecords(home);
  // A copy that is shorter was cut off by a crash or a sync. One that is longer has only had its line ends changed.
  const isWhole = async (name: string, size: number) => present.has(name) && (await sizeOf(join(club, name))) >= size;
  for (const key of own.replays.keys) {
    for (const file of own.replays.filesOf(key)) {
      if (await isWhole(basename(file), await sizeOf(file))) continue;
      const copy = copyFor(home, own, file, key);
      if (copy && !(await isWhole(copy.name, Buffer.byteLength(copy.text)))) await publish(club, copy);
    }
  }
}

/** Only what this account itself removed from its replays is ever removed from a club. */
async function removeWithdrawn(home: Home, club: string): Promise<void> {
  const names = textsIn(readVersioned(home.withdrawn)?.files);
  if (names.length === 0) return;
  for (const name of names) {
    const isGone =
      name === basename(name) && courseKeyInName(name) && kindOfPath(join(home.replays, name)) === 'nothing';
    // In a sticky folder, another user's file of the same name is refused, and is theirs to keep.
    if (isGone) await rm(join(club, name), { force: true }).catch(ignoring('EPERM'));
  }
  await updateVersioned(home.withdrawn, (fields) => ({
    files: textsIn(fields?.files).filter((name) => !names.includes(name)),
  }));
}

/** Notes records that were bettered or renamed, so that they leave the club the next time it can be written. */
export async function withdraw(home: Home, names: readonly string[]): Promise<void> {
  if (!home.club || names.length === 0) return;
  await updateVersioned(home.withdrawn, (fields) => ({ files: [...new Set([...textsIn(fields?.files), ...names])] }));
}

async function bringUpToDate(home: Home, club: string): Promise<string | undefined> {
  try {
    // A missing folder is not made: it may be a disk that is not mounted.
    await publishMissing(home, club, new Set(await readdir(club)));
    await removeWithdrawn(home, club);
    return undefined;
  } catch (error) {
    const known = fileError(error, club, 'write');
    if (known instanceof InputError) return known.reason;
    throw known;
  }
}

const underWay = new WeakMap<Home, Promise<string | undefined>>();

/** Brings the club, if there is one, up to date with this account's records. Gives the reason if it could not. */
export function catchUpClub(home: Home): Promise<string | undefined> {
  const { club } = home;
  if (!club) return Promise.resolve(undefined);
  const done = Promise.resolve(underWay.get(home)).then(() => bringUpToDate(home, club));
  underWay.set(home, done);
  return done;
}
