// The first release kept a table of names and scores for each course, and one replay, which named no player or speed.
// `unnamed.json` says whose ghosts and medals such replays are. Until it is written they are the last player's, and
// one that is copied in later is nobody's.

import * as v from 'valibot';
import { attempt, InputError } from '../../core/input-error';
import { isSamePlayer } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import { formatScores, parseScores } from '../../mazer/results/top-ten';
import { readStoredText } from '../../system/read-text';
import { updateFile } from '../../system/write-file';
import type { Home } from '../home';
import { itemsIn, readVersioned, updateVersioned } from '../versioned-file';
import { lastPlayer } from './recent';
import { tableWarnings } from './top-ten-file';

const OWNER = v.object({ name: v.string(), runs: v.array(v.string()) });

export const courseKeyInTableName = (name: string): string | undefined =>
  /-([a-z]+-[0-9a-f]{12})\.txt$/.exec(name)?.[1];

/** A course's replays and the rows of its table, as one list. A row and the replay with its score are one result. */
export function withTable(replays: readonly Result[], file: string): { results: Result[]; warnings: string[] } {
  const table = attempt(() => parseScores(readStoredText(file)));
  if (table instanceof InputError) return { results: [...replays], warnings: [table.message] };
  const unmatched = [...replays];
  const rows = table.entries.map(({ name, score }, row): Result => {
    const at = unmatched.findIndex((run) => !run.speed && run.score === score && (run.player ?? name) === name);
    return { ...(at < 0 ? { id: `row ${row}`, score, isCleared: true } : unmatched.splice(at, 1)[0]), player: name };
  });
  return { results: [...rows, ...unmatched], warnings: tableWarnings(file, table) };
}

export function removeFromTable(file: string, { score, player }: Result): Promise<void> {
  return updateFile(file, (text = '') => {
    const table = parseScores(text);
    const at = table.entries.findLastIndex((entry) => entry.score === score && entry.name === player);
    return at < 0 ? undefined : formatScores({ ...table, entries: table.entries.toSpliced(at, 1) });
  });
}

/** A test of whether a replay that names no player is this one's. */
export function namelessRunsOf(home: Home, player: string | undefined): (result: Result) => boolean {
  const isOurs = (name: string | undefined) => name === undefined || player === undefined || isSamePlayer(name, player);
  const fields = readVersioned(home.unnamed);
  const ownsAll = !fields && isOurs(lastPlayer(home));
  const owned = new Set(itemsIn(fields?.players, OWNER).flatMap(({ name, runs }) => (isOurs(name) ? runs : [])));
  return ({ id }) => ownsAll || owned.has(id);
}

/** Writes down that the nameless replays are the last player's. Call it before the last player changes. */
export async function noteNamelessOwner(home: Home, listNameless: () => Promise<Result[]>): Promise<void> {
  const name = lastPlayer(home);
  if (name === undefined || readVersioned(home.unnamed)) return;
  const runs = (await listNameless()).map(({ id }) => id);
  await updateVersioned(home.unnamed, (fields) => (fields ? undefined : { players: [{ name, runs }] }));
}
