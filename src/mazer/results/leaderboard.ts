import type { Speed } from '../rules/rules';
import { bestFirst, type ScoreAndTime } from './best';
import { NO_NAME, playerKey } from './player';

/** A cleared run, as a leaderboard knows it. */
export interface RunRecord extends ScoreAndTime {
  readonly player?: string;
  readonly date?: string;
  readonly pauses?: number;
  /** Where its replay is. A row of a per-map table may have none. */
  readonly file?: string;
}

export interface LeaderboardRow extends RunRecord {
  readonly rank: number;
  readonly name: string;
  /** Of all the player's runs here, which is what their medal and their standing go by. */
  readonly fewestTicks?: number;
}

const inOrder = (one = '', other = ''): number => Number(one > other) - Number(one < other);

/** Of equal runs the earlier is listed first. The name settles the rest, so that every member of a club sees one order. */
export const byMerit = (one: RunRecord, other: RunRecord): number =>
  bestFirst(one, other) || inOrder(one.date, other.date) || inOrder(one.date && one.player, other.date && other.player);

/** The leaderboard of one course at a speed, or at all speeds together. Runs equal in score and time share a rank. */
export function leaderboardOf(records: readonly RunRecord[], speed?: Speed): LeaderboardRow[] {
  const rows = new Map<string, LeaderboardRow>();
  let above: LeaderboardRow | undefined;
  for (const [index, record] of records.toSorted(byMerit).entries()) {
    const { player: name = NO_NAME, score, ticks, file } = record;
    if (speed && record.speed !== speed) continue;
    // Runs of unknown speed may be of different speeds, so only their copies are merged.
    const key = `${record.speed ?? (file === undefined ? `row ${index}` : score)} ${playerKey(name)}`;
    const own = rows.get(key);
    if (!own) {
      const rank = above && bestFirst(above, record) === 0 ? above.rank : rows.size + 1;
      above = { ...record, rank, name, fewestTicks: ticks };
      rows.set(key, above);
    } else if (ticks && own.fewestTicks && ticks < own.fewestTicks) rows.set(key, { ...own, fewestTicks: ticks });
  }
  return [...rows.values()];
}

/** A per-map table's rows with the replays that go with them: one of no known speed, and of that name and score. */
export function withTableRows(
  replays: readonly RunRecord[],
  rows: readonly { readonly name: string; readonly score: number }[],
): RunRecord[] {
  const unmatched = [...replays];
  const joined = rows.map(({ name, score }): RunRecord => {
    const index = unmatched.findIndex((run) => !run.speed && run.score === score && (run.player ?? name) === name);
    return { ...(index < 0 ? { score } : unmatched.splice(index, 1)[0]), player: name };
  });
  return [...joined, ...unmatched];
}
