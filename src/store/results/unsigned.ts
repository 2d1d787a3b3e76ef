// A run that has no name yet is a plain replay in the unsigned folder, called `LAUNCH.NUMBER-RECORDNAME`.
import { rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { checkReplay } from '../../mazer/race/replay';
import { parseReplay } from '../../mazer/race/replay-text';
import type { FinishedRun } from '../../mazer/results/signing';
import { fileError } from '../../system/file-error';
import { listFolder } from '../../system/folders';
import { readUtf8 } from '../../system/read-text';
import type { Home } from '../home';
import { recordName } from './keys';

/** Before the name of a run that the player has declined to sign for good. */
const DECLINED = 'declined-';
const FILE_NAME = /^(?:declined-)?(([a-z0-9]+)\.\d+)-.*\.json$/;

export interface UnsignedRun {
  /** `LAUNCH.NUMBER`. Later runs sort later. */
  readonly id: string;
  readonly launch: string;
  readonly file: string;
  readonly run: FinishedRun;
  readonly isCleared: boolean;
}

export const unsignedFile = (home: Home, id: string, run: FinishedRun): string =>
  join(home.unsigned, `${id}-${recordName(run)}`);

/** Oldest first, of the files whose names are wanted. One that does not play as it claims is passed over. */
export function readUnsigned(home: Home, isWanted: (fileName: string) => boolean): UnsignedRun[] {
  const names = attempt(() => listFolder(home.unsigned));
  const runs = (names instanceof InputError ? [] : names).filter(isWanted).flatMap((name): UnsignedRun[] => {
    const [, id, launch] = FILE_NAME.exec(name) ?? [];
    const file = join(home.unsigned, name);
    const replay = id ? attempt(() => parseReplay(readUtf8(file), file)) : undefined;
    if (!replay || replay instanceof InputError) return [];
    const { speed, date } = replay;
    const { isCleared, problem } = checkReplay(replay);
    if (problem || !speed || !date) return [];
    return [{ id, launch, file, run: { ...replay, speed, date }, isCleared }];
  });
  return runs.sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** The runs of other launches that have not been declined. */
export const readSignable = (home: Home, thisLaunch: string): UnsignedRun[] =>
  readUnsigned(home, (name) => !name.startsWith(DECLINED) && !name.startsWith(`${thisLaunch}.`));

export async function decline(file: string): Promise<void> {
  await rename(file, join(dirname(file), DECLINED + basename(file))).catch((error: unknown) => {
    throw fileError(error, file, 'write');
  });
}
