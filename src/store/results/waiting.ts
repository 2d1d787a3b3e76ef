// A finished game is first written whole, as a replay called `LAUNCH.NUMBER-RECORDNAME`. It waits in `unsigned/` while
// it has no name, and in `saving/` until all that follows from it has been written. It is its launch's while that lives.

import { statSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Replay } from '../../mazer/race/replay';
import { failureCode, fileError } from '../../system/file-error';
import { listFolder, listFolderIfReadable } from '../../system/folders';
import { uniqueWord } from '../../system/ids';
import { makeFolderFor, removeFile } from '../../system/write-file';
import type { Home } from '../home';
import { readVersioned } from '../versioned-file';
import { recordName } from './keys';

/** Before the name of a run that the player has declined to sign for good. */
const DECLINED = 'declined-';
const FILE_NAME = /^(([a-z0-9]+)\.\d+)-.*\.json$/;
/** A process on another computer cannot be asked, so it is taken to last so long after its latest game. */
const LONGEST_REST_ELSEWHERE = 12 * 3600_000;

/** Later launches sort later. */
export const newLaunch = (): string => Date.now().toString(36) + uniqueWord().slice(0, 4);

export const waitingFile = (home: Home, serial: string, run: Replay): string =>
  join(run.player === undefined ? home.unsigned : home.saving, `${serial}-${recordName(run)}`);

export const serialIn = (file: string): string => FILE_NAME.exec(basename(file))?.[1] ?? '';

const markOf = (home: Home, launch: string): string => join(home.saving, `${launch}.launch`);

/** It matters only while the process lives, so it need not reach the disk. */
export function markAlive(home: Home, launch: string): void {
  makeFolderFor(markOf(home, launch));
  failureCode(() =>
    writeFileSync(markOf(home, launch), JSON.stringify({ version: 1, host: hostname(), pid: process.pid })),
  );
}

export const markEnded = (home: Home, launch: string): void => removeFile(markOf(home, launch));

function isAlive(home: Home, launch: string): boolean {
  const { host, pid } = readVersioned(markOf(home, launch)) ?? {};
  if (typeof pid !== 'number' || pid <= 0) return false;
  const age = Date.now() - (statSync(markOf(home, launch), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (host !== hostname()) return age < LONGEST_REST_ELSEWHERE;
  // A process id is used again after a restart of the computer, or of a container.
  const runsFor = pid === process.pid ? process.uptime() : uptime();
  return age < 1000 * runsFor && failureCode(() => process.kill(pid, 0)) !== 'ESRCH';
}

/** The files in a folder of each launch that has ended: the latest launch first, and its games in their order. */
export function leftIn(home: Home, folder: string): string[][] {
  const launches = new Map<string, string[]>();
  for (const name of listFolderIfReadable(folder)) {
    const launch = FILE_NAME.exec(name)?.[2];
    if (launch && !launches.get(launch)?.push(join(folder, name))) launches.set(launch, [join(folder, name)]);
  }
  return [...launches].flatMap(([launch, files]) => (isAlive(home, launch) ? [] : [files])).reverse();
}

/** Removes what a killed launch left to say that it lived. */
export function removeDeadMarks(home: Home): void {
  const launches = listFolder(home.saving).flatMap((name) => /^(.*)\.launch$/.exec(name)?.[1] ?? []);
  for (const launch of launches) if (!isAlive(home, launch)) markEnded(home, launch);
}

export async function decline(file: string): Promise<void> {
  await rename(file, join(dirname(file), DECLINED + basename(file))).catch((error: unknown) => {
    throw fileError(error, file, 'write');
  });
}
