// Earlier releases put replays that name no player in the replays folder, and `unnamed.json` says whose ghosts and
// medals they are. Until that file is written they are the last player's. One that is copied in later is nobody's.
import { InputError } from '../../core/input-error';
import type { Home } from '../home';
import { objectsIn, readVersioned, textsIn, updateVersioned } from '../versioned-file';
import { runKey } from './keys';
import { OwnRecords } from './own-records';
import { lastPlayer } from './recent';

export interface NamelessOwner {
  readonly name: string;
  /** The keys of their runs. */
  readonly runs: readonly string[];
}

/** `undefined` while the replays have not been given to anyone. */
export function readNamelessOwners(home: Home): NamelessOwner[] | undefined {
  const fields = readVersioned(home.unnamed);
  if (!fields) return undefined;
  return objectsIn(fields.players).flatMap(({ name, runs }) =>
    typeof name === 'string' ? [{ name, runs: textsIn(runs) }] : [],
  );
}

/** Writes down that the nameless replays are the last player's. Call it before the last player changes. */
export async function recordNamelessOwner(home: Home): Promise<void> {
  const name = lastPlayer(home);
  if (name === undefined || readNamelessOwners(home)) return;
  const own = new OwnRecords(home);
  if (own.replays.problem) throw new InputError(own.replays.problem);
  const runs: string[] = [];
  for (const key of own.replays.keys) {
    for (const { replay } of own.runsOf(key)) if (replay.player === undefined) runs.push(runKey(replay));
    // There may be thousands, and the screen must go on answering.
    await new Promise(setImmediate);
  }
  await updateVersioned(home.unnamed, (fields) => (fields ? undefined : { players: [{ name, runs }] }));
}
