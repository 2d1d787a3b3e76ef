// The one reader of this account's cleared runs, whichever release stored them.

import { join } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { isSamePlayer, NO_NAME } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import { listFolder } from '../../system/folders';
import type { Home } from '../home';
import { courseKeyInTableName, namelessRunsOf, noteNamelessOwner, removeFromTable, withTable } from './first-release';
import { courseKeyInName } from './keys';
import { type PlayedResult, readResult } from './replay-file';

/** One listing of a folder whose files are named for courses, so that thousands of them are not gone through again. */
function listByCourse(folder: string, keyInName: (name: string) => string | undefined) {
  const names = attempt(() => listFolder(folder));
  const files = new Map<string, string[]>();
  for (const name of names instanceof InputError ? [] : names) {
    const key = keyInName(name);
    if (key !== undefined && !files.get(key)?.push(join(folder, name))) files.set(key, [join(folder, name)]);
  }
  return { files, problem: names instanceof InputError ? names.message : undefined };
}

/** What each file has been found to hold. A replay is never written twice, so this lasts for a launch. */
export type ReadFiles = Map<string, PlayedResult>;

/** The folders as they were when it was made. A course's files are read when they are asked for. */
export class OwnResults {
  /** Why the replays could not be listed. */
  readonly problem: string | undefined;
  private readonly replays: ReadonlyMap<string, string[]>;
  private readonly unsigned: ReadonlyMap<string, string[]>;
  private readonly tables: ReturnType<typeof listByCourse>;

  constructor(
    private readonly home: Home,
    private readonly known: ReadFiles,
  ) {
    ({ files: this.replays, problem: this.problem } = listByCourse(home.replays, courseKeyInName));
    this.unsigned = listByCourse(home.unsigned, courseKeyInName).files;
    this.tables = listByCourse(home.tables, courseKeyInTableName);
  }

  get courseKeys(): string[] {
    return [...this.replays.keys()];
  }

  /** Nothing, for a file that does not play as it claims, or is not of the course that it is named for. */
  read(file: string): PlayedResult | undefined {
    const result = this.known.get(file) ?? attempt(() => readResult(file));
    if (result instanceof InputError || result.course.key !== courseKeyInName(file)) return undefined;
    this.known.set(file, result);
    return result;
  }

  /** Reads many files, while the screen goes on answering. */
  async readAll(files: readonly string[]): Promise<PlayedResult[]> {
    for (const [index, file] of files.entries()) {
      if (index % 50 === 49) await new Promise(setImmediate);
      this.read(file);
    }
    return files.flatMap((file) => this.known.get(file) ?? []);
  }

  readUnsigned(): Promise<PlayedResult[]> {
    return this.readAll([...this.unsigned.values()].flat());
  }

  recordsOn(key: string): Result[] {
    return this.tableOn(key).results;
  }

  /** What could not be read of a course's records. */
  warningsOn(key: string): string[] {
    return this.tables.problem ? [this.tables.problem] : this.tableOn(key).warnings;
  }

  unsignedOn(key: string): Result[] {
    return this.cleared(this.unsigned.get(key));
  }

  /** A way to find a player's runs on a course: their ghosts and medals. */
  runsOf(player: string | undefined): (key: string) => Result[] {
    const ownsNameless = namelessRunsOf(this.home, player);
    const isOurs = ({ file = '', player: name }: Result) => {
      const stored = this.known.get(file);
      return stored && (isSamePlayer(name, player ?? NO_NAME) || (stored.player === undefined && ownsNameless(stored)));
    };
    return (key) => this.recordsOn(key).filter(isOurs);
  }

  noteNamelessOwner(): Promise<void> {
    return noteNamelessOwner(this.home, async () => {
      if (this.problem) throw new InputError(this.problem);
      return (await this.readAll([...this.replays.values()].flat())).filter(({ player }) => player === undefined);
    });
  }

  /** Takes a result that has no speed out of its course's table, if it is in one. */
  async removeRow(key: string, result: Result): Promise<void> {
    const [table] = this.tables.files.get(key) ?? [];
    if (table && !result.speed) await removeFromTable(table, result);
  }

  private tableOn(key: string): { results: Result[]; warnings: string[] } {
    const results = this.cleared(this.replays.get(key));
    const [table] = this.tables.files.get(key) ?? [];
    return table ? withTable(results, table) : { results, warnings: [] };
  }

  private cleared(files: readonly string[] = []): Result[] {
    return files.flatMap((file) => this.read(file) ?? []).filter(({ isCleared }) => isCleared);
  }
}
