import { attempt, InputError } from '../../core/input-error';
import { parseScores, type ScoreEntry } from '../../mazer/records/top-ten';
import type { Replay } from '../../mazer/run/replay';
import type { CheckedMaps } from '../../mazer/run/replay-text';
import { readStoredText } from '../../system/read-text';
import { courseKey } from '../../workers/records-key';
import { readRecord } from '../../workers/records-reader';
import type { Home } from '../home';
import { tableWarnings } from '../top-ten-file';
import { CourseFolder } from './course-folder';
import { courseKeyInName } from './record-name';

export interface StoredRun {
  readonly file: string;
  readonly replay: Replay;
}

export interface TableRows {
  readonly rows: readonly ScoreEntry[];
  readonly warnings: readonly string[];
  /** Why a table could not be read at all. */
  readonly problem?: string;
}

/** This account's replays and per-map tables, as they were when it was made. A course's files are read when asked for. */
export class OwnRecords {
  readonly replays: CourseFolder;
  readonly tables: CourseFolder;
  private readonly runs = new Map<string, StoredRun[]>();
  private readonly checkedMaps: CheckedMaps = new Map();

  constructor(home: Home) {
    this.replays = new CourseFolder(home.replays, courseKeyInName);
    this.tables = new CourseFolder(home.tables, (name) => /-([a-z]+-[0-9a-f]{12})\.txt$/.exec(name)?.[1]);
  }

  /** The replays named for a course that are of that course, and clear it as they claim. */
  runsOf(key: string): StoredRun[] {
    const runs =
      this.runs.get(key) ??
      this.replays.filesOf(key).flatMap((file) => {
        const replay = attempt(() => readRecord(file, this.checkedMaps));
        return replay instanceof InputError || courseKey(replay) !== key ? [] : [{ file, replay }];
      });
    this.runs.set(key, runs);
    return runs;
  }

  tableOf(key: string): TableRows {
    const [file] = this.tables.filesOf(key);
    if (file === undefined) return { rows: [], warnings: [], problem: this.tables.problem };
    const table = attempt(() => parseScores(readStoredText(file)));
    if (table instanceof InputError) return { rows: [], warnings: [], problem: table.message };
    return { rows: [...table.entries, ...table.beyondTen], warnings: tableWarnings(file, table) };
  }

  /** Who made a run. A replay from before they had players goes with the row of its score in the course's table. */
  playerOf({ player, speed, score }: Replay, key: string): string | undefined {
    return player ?? (speed ? undefined : this.tableOf(key).rows.find((row) => row.score === score)?.name);
  }
}
