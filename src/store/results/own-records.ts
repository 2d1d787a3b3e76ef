import { join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import type { Replay } from '../../mazer/race/replay';
import { parseScores, type ScoreEntry } from '../../mazer/results/top-ten';
import { listFolder } from '../../system/folders';
import { readStoredText } from '../../system/read-text';
import type { Home } from '../home';
import { courseKey, courseKeyInName } from './keys';
import { readRecord } from './record-file';
import { tableWarnings } from './top-ten-file';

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

/** One listing of a folder whose files are named for courses, so that thousands of them are not gone through again. */
class CourseFolder {
  /** Why the folder could not be listed. */
  readonly problem: string | undefined;
  readonly isEmpty: boolean;
  private readonly names = new Map<string, string[]>();

  constructor(
    private readonly folder: string,
    keyInName: (name: string) => string | undefined,
  ) {
    const names = attempt(() => listFolder(folder));
    if (names instanceof InputError) this.problem = names.message;
    this.isEmpty = names instanceof InputError || names.length === 0;
    for (const name of names instanceof InputError ? [] : names) {
      const key = keyInName(name);
      if (key !== undefined) this.names.set(key, [...(this.names.get(key) ?? []), name]);
    }
  }

  get keys(): string[] {
    return [...this.names.keys()];
  }

  filesOf(key: string): string[] {
    return (this.names.get(key) ?? []).map((name) => join(this.folder, name));
  }
}

/** This account's replays and per-map tables, as they were when it was made. A course's files are read when asked for. */
export class OwnRecords {
  readonly replays: CourseFolder;
  readonly tables: CourseFolder;
  private readonly unsigned: CourseFolder;
  private readonly runs = new Map<string, StoredRun | undefined>();

  constructor(home: Home) {
    this.replays = new CourseFolder(home.replays, courseKeyInName);
    this.unsigned = new CourseFolder(home.unsigned, courseKeyInName);
    this.tables = new CourseFolder(home.tables, (name) => /-([a-z]+-[0-9a-f]{12})\.txt$/.exec(name)?.[1]);
  }

  /** The replays named for a course that are of that course, and clear it as they claim. */
  runsOf(key: string): StoredRun[] {
    return this.replays.filesOf(key).flatMap((file) => this.read(file, key) ?? []);
  }

  /** The same, of the runs that wait for a name. */
  unsignedRunsOf(key: string): StoredRun[] {
    return this.unsigned.filesOf(key).flatMap((file) => this.read(file, key) ?? []);
  }

  tableOf(key: string): TableRows {
    const [file] = this.tables.filesOf(key);
    if (file === undefined) return { rows: [], warnings: [], problem: this.tables.problem };
    const table = attempt(() => parseScores(readStoredText(file)));
    if (table instanceof InputError) return { rows: [], warnings: [], problem: table.message };
    return { rows: [...table.entries, ...table.beyondTen], warnings: tableWarnings(file, table) };
  }

  /** Who made a run. A replay from the first release goes with the row of its score in the course's table. */
  playerOf({ player, speed, score }: Replay, key: string): string | undefined {
    return player ?? (speed ? undefined : this.tableOf(key).rows.find((row) => row.score === score)?.name);
  }

  private read(file: string, key: string): StoredRun | undefined {
    if (!this.runs.has(file)) {
      const replay = attempt(() => readRecord(file));
      this.runs.set(file, replay instanceof InputError || courseKey(replay) !== key ? undefined : { file, replay });
    }
    return this.runs.get(file);
  }
}
