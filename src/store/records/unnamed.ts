// A replay that names no player is from before replays had players, or its name was skipped, or it is a stranger's.
// The first two kinds are somebody's ghosts and medals, and `unnamed.json` says whose. It is first written with the
// first run that has a name, and takes in every such replay there is then. One that is copied in later is nobody's.
import { InputError } from '../../core/input-error';
import { isSamePlayer } from '../../mazer/records/player';
import type { Replay } from '../../mazer/run/replay';
import type { Home } from '../home';
import { type Fields, objectsIn, readVersioned, textsIn, updateVersioned } from '../versioned-file';
import { OwnRecords } from './own-records';
import { runFingerprint } from './record-name';

export interface Keeper {
  readonly name: string;
  /** The fingerprints of their runs. */
  readonly runs: readonly string[];
}

const keepersIn = (fields: Fields): Keeper[] =>
  objectsIn(fields.players).flatMap(({ name, runs }) =>
    typeof name === 'string' ? [{ name, runs: textsIn(runs) }] : [],
  );

/** `undefined` while the replays have not been given to anyone. */
export function readKeepers(home: Home): Keeper[] | undefined {
  const fields = readVersioned(home.unnamed);
  return fields && keepersIn(fields);
}

/** Gives all the unnamed replays to a player, unless that has been done. Tells whether it did. */
export async function settleUnnamed(home: Home, name: string): Promise<boolean> {
  if (readKeepers(home)) return false;
  const own = new OwnRecords(home);
  if (own.replays.problem) throw new InputError(own.replays.problem);
  const runs: string[] = [];
  for (const key of own.replays.keys) {
    for (const { replay } of own.runsOf(key)) if (replay.player === undefined) runs.push(runFingerprint(replay));
    // There may be thousands, and the screen must go on answering.
    await new Promise(setImmediate);
  }
  let isSettledHere = false;
  await updateVersioned(home.unnamed, (fields) => {
    isSettledHere = fields === undefined;
    return isSettledHere ? { players: [{ name, runs }] } : undefined;
  });
  return isSettledHere;
}

export function keepUnnamed(home: Home, name: string, replay: Replay): Promise<void> {
  return updateVersioned(home.unnamed, (fields = {}) => {
    const keepers = keepersIn(fields);
    const keeper = keepers.find((other) => isSamePlayer(other.name, name));
    const runs = [...new Set(keeper?.runs).add(runFingerprint(replay))];
    return { players: [...keepers.filter((other) => other !== keeper), { name, runs }] };
  });
}

export function renameKeeper(home: Home, from: string, to: string): Promise<void> {
  return updateVersioned(home.unnamed, (fields = {}) => ({
    players: keepersIn(fields).map((keeper) => (keeper.name === from ? { ...keeper, name: to } : keeper)),
  }));
}
