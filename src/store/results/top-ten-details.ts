// `score.txt` holds a score and a name and no more, so the rest of what is known of each row is kept beside it.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDate } from '../../mazer/race/replay-text';
import { isSameEntry, type ScoreEntry, type ScoreTable } from '../../mazer/results/top-ten';
import { DIFFICULTIES, type Difficulty, SPEEDS, type Speed } from '../../mazer/rules/rules';
import { failureCode } from '../../system/file-error';
import { fingerprint } from '../../system/ids';
import { kindOfPath } from '../../system/read-text';
import { copyPermissions } from '../../system/replace-file';
import type { Home } from '../home';
import { type Fields, objectsIn, readVersioned, updateVersioned } from '../versioned-file';
import { failureOf } from './failure';
import { readTopTen } from './top-ten-file';

export interface GameDetails {
  readonly map: string;
  /** The key of its course. */
  readonly course: string;
  readonly difficulty: Difficulty;
  readonly speed: Speed;
  readonly date: string;
  readonly cleared: boolean;
  /** The rules that were not the difficulty's own, in words. */
  readonly changedRules: readonly string[];
  /** The id of the run, and its time. Rows from release 1.1 have neither. */
  readonly run?: string;
  readonly milliseconds?: number;
}

/** Names a row: of the rows with this score and name, the one with so many ahead of it. Rows leave from the end. */
export interface RowId extends ScoreEntry {
  readonly twinsAhead: number;
}

export function rowIdAt({ entries, beyondTen }: ScoreTable, index: number): RowId {
  const all = [...entries, ...beyondTen];
  return { ...all[index], twinsAhead: all.slice(0, index).filter((other) => isSameEntry(other, all[index])).length };
}

const isSameRow = (one: Fields | RowId, other: RowId): boolean =>
  one.score === other.score && one.name === other.name && one.twinsAhead === other.twinsAhead;

const isDetails = (fields: Fields): fields is Fields & GameDetails =>
  typeof fields.map === 'string' &&
  typeof fields.course === 'string' &&
  DIFFICULTIES.some((difficulty) => difficulty === fields.difficulty) &&
  SPEEDS.some((speed) => speed === fields.speed) &&
  isDate(fields.date) &&
  typeof fields.cleared === 'boolean' &&
  (fields.milliseconds === undefined || Number.isSafeInteger(fields.milliseconds)) &&
  Array.isArray(fields.changedRules) &&
  fields.changedRules.every((rule) => typeof rule === 'string');

const besideTable = ({ scores }: Home): string => `${scores}.details.json`;

/** For a shared table whose folder this user may not write. */
const atHome = (home: Home): string => join(home.details, `${fingerprint(resolve(home.scores))}.json`);

/** For each of the ten rows, its details if it has any. */
export function readDetails(home: Home, table: ScoreTable): (GameDetails | undefined)[] {
  const known = [atHome(home), besideTable(home)].flatMap((path) => objectsIn(readVersioned(path)?.rows));
  return table.entries.map((_, index) =>
    known.filter((fields) => isSameRow(fields, rowIdAt(table, index))).find(isDetails),
  );
}

/** Notes a row's details, and forgets those of rows that have gone. */
export async function saveDetails(home: Home, row: RowId, details: GameDetails): Promise<void> {
  const saveIn = (path: string) =>
    updateVersioned(path, (fields) => {
      const table = readTopTen(home);
      const others = table.entries.map((_, index) => rowIdAt(table, index)).filter((other) => !isSameRow(other, row));
      const kept = objectsIn(fields?.rows).filter((old) => others.some((other) => isSameRow(old, other)));
      return { rows: [...kept, { ...row, ...details }] };
    });
  const beside = besideTable(home);
  const isNew = kindOfPath(beside) === 'nothing';
  if (await failureOf(() => saveIn(beside))) await saveIn(atHome(home));
  // Whoever may write the table may write its details.
  else if (isNew) failureCode(() => copyPermissions(statSync(home.scores), beside));
}
