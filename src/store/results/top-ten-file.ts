import { InputError, located } from '../../core/input-error';
import { quoted } from '../../core/text';
import {
  formatScores,
  isSameEntry,
  parseScores,
  rankOf,
  type ScoreEntry,
  type ScoreTable,
  withEntry,
  withEntryRenamed,
} from '../../mazer/results/top-ten';
import { shipped } from '../../system/folders';
import { kindOfPath, readStoredText, readUtf8, STANDARD_STREAM } from '../../system/read-text';
import { isSameFile, updateFile } from '../../system/write-file';
import type { Home } from '../home';

const STARTER_TABLE = shipped('scores', 'score.txt');

const tableIn = (text: string | undefined): ScoreTable => parseScores(text ?? readUtf8(STARTER_TABLE));

export function readTopTen({ scores }: Home, readFile = readStoredText): ScoreTable {
  const isMissing = scores !== STANDARD_STREAM && kindOfPath(scores) === 'nothing';
  return tableIn(isMissing ? undefined : readFile(scores));
}

/** A message for each line that is not a score. */
export const tableWarnings = (file: string, { unreadable }: ScoreTable): string[] =>
  unreadable.map(({ line, text }) =>
    located({ file, line }, `${quoted(text.trim(), 24)} is not a score and a name; the line is kept`),
  );

/** Where an entry stands, in the table as it was written. */
export interface Placing {
  readonly rank: number;
  readonly table: ScoreTable;
}

async function changeTopTen(
  { scores }: Home,
  change: (table: ScoreTable) => Placing | undefined,
): Promise<Placing | undefined> {
  if (isSameFile(scores, STARTER_TABLE)) {
    throw new InputError('the starter table is never written; give --scores a copy of it', { file: scores });
  }
  let placing: Placing | undefined;
  await updateFile(scores, (text) => {
    placing = change(tableIn(text));
    return placing && formatScores(placing.table);
  });
  return placing;
}

/** Adds the entry, if it still makes the table: another game may have ended meanwhile. */
export const addToTopTen = (home: Home, entry: ScoreEntry): Promise<Placing | undefined> =>
  changeTopTen(home, (table) => {
    const rank = rankOf(entry.score, table);
    return rank === undefined ? undefined : { rank, table: withEntry(table, entry) };
  });

/** Renames the entry, if it is still in the table. */
export const renameInTopTen = (home: Home, entry: ScoreEntry, name: string): Promise<Placing | undefined> =>
  changeTopTen(home, (table) => {
    const rank = [...table.entries, ...table.beyondTen].findLastIndex((other) => isSameEntry(other, entry)) + 1;
    return rank === 0 ? undefined : { rank, table: withEntryRenamed(table, entry, name) };
  });
