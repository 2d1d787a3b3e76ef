import { InputError } from '../../core/input-error';
import { type LeaderboardRow, leaderboardOf, type RunRecord, withTableRows } from '../../mazer/records/leaderboard';
import { isSamePlayer } from '../../mazer/records/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Replay } from '../../mazer/run/replay';
import { readRecord, recordOf } from '../../workers/records-reader';
import { courseKey } from '../course-file';
import type { Home } from '../home';
import { OwnRecords } from './own-records';

/** Every record that there is. This account's are there at once; `gather` brings in the club's. */
export class RecordBook {
  private readonly own: OwnRecords;

  constructor(home: Home) {
    this.own = new OwnRecords(home);
  }

  async gather(): Promise<void> {}

  /** Without a speed, all speeds together, with the runs whose speed was not recorded. */
  leaderboard(course: Course, speed?: Speed): LeaderboardRow[] {
    const key = courseKey(course);
    const runs = this.own.runsOf(key).map(({ file, replay }) => recordOf(replay, file));
    return leaderboardOf(withTableRows(runs, this.own.tableOf(key).rows), speed);
  }

  /** A player's place on a leaderboard, and how many it has. */
  placeOf(player: string, course: Course, speed: Speed): { rank: number; of: number } | undefined {
    const rows = this.leaderboard(course, speed);
    const row = rows.find((other) => isSamePlayer(other.player, player));
    return row && { rank: row.rank, of: rows.length };
  }
}

/** The replay of a row, under the row's name. An `InputError` if it has none, or its file has gone since. */
export function replayOf({ file, player }: RunRecord): Replay {
  if (file === undefined) throw new InputError('Only the score of this run was kept, not its moves.');
  return { ...readRecord(file), player };
}
