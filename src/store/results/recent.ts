import { isRecord } from '../../core/json';
import { NO_NAME, tidyName } from '../../mazer/results/player';
import type { ScoreEntry } from '../../mazer/results/top-ten';
import type { Home } from '../home';
import { type Fields, readVersioned, updateVersioned } from '../versioned-file';

/** The key of the overall top ten. That of a leaderboard is its course's. */
export const OVERALL = 'overall';

const MOST_REMEMBERED = 100;

const newestIn = (fields: Fields | undefined): Fields => (isRecord(fields?.newest) ? fields.newest : {});

/** The last name that somebody gave on this account. */
export function lastPlayer(home: Home): string | undefined {
  const stored = readVersioned(home.recent)?.name;
  const name = typeof stored === 'string' ? tidyName(stored) : '';
  return name === '' || name === NO_NAME ? undefined : name;
}

/** The entry that was last added to a table from this account. */
export function newestEntry(home: Home, table: string): ScoreEntry | undefined {
  const entry = newestIn(readVersioned(home.recent))[table];
  const { score, name } = isRecord(entry) ? entry : ({} as Fields);
  return typeof score === 'number' && typeof name === 'string' ? { score, name } : undefined;
}

/** Notes the name, and that the entry is the newest of these tables. */
export function noteRecent(home: Home, entry: ScoreEntry, tables: readonly string[]): Promise<void> {
  return updateVersioned(home.recent, (fields) => {
    const others = Object.entries(newestIn(fields)).filter(([table]) => !tables.includes(table));
    const newest = [...others.slice(-MOST_REMEMBERED), ...tables.map((table) => [table, entry])];
    return { name: entry.name, newest: Object.fromEntries(newest) };
  });
}
