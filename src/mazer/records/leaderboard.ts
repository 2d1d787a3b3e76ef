import type { Speed } from '../rules/rules';
import { bestFirst, type ScoreAndTicks } from './best';
import { NO_NAME, playerKey } from './player';

/** A cleared run, as a leaderboard knows it. */
export interface RunRecord extends ScoreAndTicks {
  readonly player?: string;
  readonly speed?: Speed;
  readonly date?: string;
  readonly pauses?: number;
  /** Where its replay is. A row of a per-map table may have none. */
  readonly file?: string;
}

export interface LeaderboardRow extends RunRecord {
  readonly rank: number;
  readonly name: string;
}

const inOrder = (one = '', other = ''): number => Number(one > other) - Number(one < other);

/** Of equal runs the earlier is ahead. The name settles the rest, so that every member of a club sees one order. */
const byMerit = (one: RunRecord, other: RunRecord): number =>
  bestFirst(one, other) || inOrder(one.date, other.date) || inOrder(one.date && one.player, other.date && other.player);

/** Each player's best at each speed. Runs of unknown speed may be of different speeds, so only their copies go. */
function bestOfEach(records: readonly RunRecord[]): RunRecord[] {
  const seen = new Set<string>();
  return records.toSorted(byMerit).filter(({ player = NO_NAME, speed, score, file }, index) => {
    const key = `${speed ?? (file === undefined ? `row ${index}` : score)} ${playerKey(player)}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** The leaderboard of one course at a speed, or at all speeds together. */
export function leaderboardOf(records: readonly RunRecord[], speed?: Speed): LeaderboardRow[] {
  return bestOfEach(speed ? records.filter((record) => record.speed === speed) : records).map((record, index) => ({
    ...record,
    rank: index + 1,
    name: record.player ?? NO_NAME,
  }));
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
