// `score.txt` holds a score and a name and no more, so the rest of what is known of each row is kept beside it.

import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { failureOf, InputError, located } from '../../core/input-error';
import { quoted } from '../../core/text';
import { isDate } from '../../mazer/race/replay-text';
import { halfTickMilliseconds, millisecondsOf } from '../../mazer/race/time';
import { isSamePlayer, NO_NAME } from '../../mazer/results/player';
import type { Result } from '../../mazer/results/result';
import type { Row } from '../../mazer/results/tables';
import {
  formatScores,
  parseScores,
  rankOf,
  type ScoreEntry,
  type ScoreTable,
  TABLE_SIZE,
  withEntry,
} from '../../mazer/results/top-ten';
import { DIFFICULTIES, SPEEDS } from '../../mazer/rules/rules';
import { failureCode } from '../../system/file-error';
import { shipped } from '../../system/folders';
import { fingerprint } from '../../system/ids';
import { kindOfPath, readStoredText, readTextIfPresent, readUtf8, STANDARD_STREAM } from '../../system/read-text';
import { copyPermissions } from '../../system/replace-file';
import { isSameFile, updateFile } from '../../system/write-file';
import type { Home } from '../home';
import { itemsIn, readVersioned, updateVersioned } from '../versioned-file';

const STARTER_TABLE = shipped('scores', 'score.txt');

/** A row is named by its score, its name, and how many rows ahead of it have both the same. */
const DETAILS = v.object({
  score: v.number(),
  name: v.string(),
  twinsAhead: v.number(),
  map: v.string(),
  course: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  speed: v.picklist(SPEEDS),
  date: v.custom<string>(isDate),
  cleared: v.boolean(),
  changedRules: v.array(v.string()),
  /** The game's serial number and its time, which rows from release 1.1 lack. */
  run: v.optional(v.string()),
  milliseconds: v.optional(v.pipe(v.number(), v.safeInteger())),
  /** Its id, which rows from 1.2 lack too. */
  result: v.optional(v.string()),
});
type Details = v.InferOutput<typeof DETAILS>;

interface Entry extends ScoreEntry {
  readonly details?: Details;
}

/** A message for each line that is not a score. */
export const tableWarnings = (file: string, { unreadable }: ScoreTable): string[] =>
  unreadable.map(({ line, text }) =>
    located({ file, line }, `${quoted(text.trim(), 24)} is not a score and a name; the line is kept`),
  );

const isTwin = (one: ScoreEntry, other: ScoreEntry): boolean => one.score === other.score && one.name === other.name;

const twinsAhead = (entries: readonly ScoreEntry[], at: number): number =>
  entries.slice(0, at).filter((other) => isTwin(other, entries[at])).length;

const withDetails = (entries: readonly ScoreEntry[], known: readonly Details[]): Entry[] =>
  entries.map(({ score, name }, at) => ({
    score,
    name,
    details: known.find((details) => isTwin(details, entries[at]) && details.twinsAhead === twinsAhead(entries, at)),
  }));

function entryOf(serial: string, result: Result): Entry {
  const { id, score, player: name = NO_NAME, course, speed, date, isCleared = false } = result;
  if (!course || !speed || !date) return { score, name };
  const { name: map, key, difficulty, changedRules = [] } = course;
  const game = { map, course: key, difficulty, speed, date, cleared: isCleared, changedRules: [...changedRules] };
  const ids = { run: serial, milliseconds: millisecondsOf(result), result: id };
  return { score, name, details: { score, name, twinsAhead: 0, ...game, ...ids } };
}

/** A row that does not say which record it is goes with the one that matches it. */
function resultIn({ score, name: player, details }: Entry, row: number, recordsOn: (key: string) => Result[]): Result {
  if (!details) return { id: `row ${row}`, score, player };
  const { map: name, course: key, difficulty, changedRules, speed, date, cleared: isCleared, milliseconds } = details;
  const matches = (record: Result) =>
    isSamePlayer(record.player, player) &&
    record.speed === speed &&
    record.date === date &&
    (milliseconds === undefined ? record.score === score : millisecondsOf(record) === milliseconds);
  const record = recordsOn(key).find((one) => isCleared && (details.result ? one.id === details.result : matches(one)));
  const halfTicks = milliseconds === undefined ? undefined : milliseconds / halfTickMilliseconds(speed);
  const course = { key, name, difficulty, changedRules };
  return { id: details.result ?? `row ${row}`, halfTicks, ...record, score, player, course, isCleared, speed, date };
}

export class TopTenFile {
  /** Where details go: beside the table or, if its folder may not be written, at home. */
  private readonly detailFiles: readonly string[];

  /** Without `hasStarter`, the made-up names of the starter table are left out. */
  constructor(
    private readonly home: Home,
    private readonly hasStarter = true,
  ) {
    this.detailFiles = [`${home.scores}.details.json`, join(home.details, `${fingerprint(resolve(home.scores))}.json`)];
  }

  /** Its ten rows, and a warning for each line that is not one. An unreadable table is an `InputError`. */
  read(
    recordsOn: (key: string) => Result[] = () => [],
    readFile = readStoredText,
  ): { rows: Row[]; warnings: string[] } {
    const { scores } = this.home;
    const table = this.parse(
      scores !== STANDARD_STREAM && kindOfPath(scores) === 'nothing' ? undefined : readFile(scores),
    );
    const rows = table.entries
      .slice(0, TABLE_SIZE)
      .map((entry, at) => ({ ...resultIn(entry, at, recordsOn), rank: at + 1 }));
    return { rows, warnings: tableWarnings(scores, table) };
  }

  /**
   * Adds a game if it makes the table, or gives its row a new name, and tells its rank. `earlierName` is one under
   * which it may be there already, by a save that ended before it could write the row's details.
   */
  async enter(serial: string, result: Result, earlierName?: string, mayAdd = true) {
    const entry = entryOf(serial, result);
    const isThisGame = ({ score, name, details }: Entry) =>
      details ? details.run === serial : score === entry.score && name === earlierName;
    const changed = await this.change((entries) => {
      const at = entries.findLastIndex(isThisGame);
      if (at >= 0) return entries.with(at, entry);
      return mayAdd && rankOf(entry.score, entries) ? withEntry(entries, entry) : undefined;
    });
    return changed && changed.indexOf(entry) + 1;
  }

  /** The row may have moved since it was shown, if the table is shared. */
  async remove({ rank, score, player: name = NO_NAME }: Row): Promise<void> {
    await this.change((entries) => {
      const isIt = (entry: Entry | undefined) => entry && isTwin(entry, { score, name });
      const at = isIt(entries[rank - 1]) ? rank - 1 : entries.findLastIndex(isIt);
      return at < 0 ? undefined : entries.toSpliced(at, 1);
    });
  }

  private parse(text: string | undefined): ScoreTable & { entries: Entry[] } {
    const table = parseScores(text ?? readUtf8(STARTER_TABLE));
    const known = this.detailFiles.toReversed().flatMap((path) => itemsIn(readVersioned(path)?.rows, DETAILS));
    const madeUp = this.hasStarter ? [] : parseScores(readUtf8(STARTER_TABLE)).entries;
    const isReal = (entry: Entry) => entry.details || !madeUp.some((other) => isTwin(other, entry));
    return { ...table, entries: withDetails(table.entries, known).filter(isReal) };
  }

  private async change(change: (entries: Entry[]) => Entry[] | undefined): Promise<Entry[] | undefined> {
    const { scores } = this.home;
    let [before, after]: (Entry[] | undefined)[] = [];
    const changeText = (text: string | undefined) => {
      const table = this.parse(text);
      [before, after] = [table.entries, change(table.entries)];
      return after && formatScores({ ...table, entries: after });
    };
    // Most games change nothing, and need neither the lock nor the right to write.
    if (changeText(readTextIfPresent(scores)) === undefined) return undefined;
    if (isSameFile(scores, STARTER_TABLE)) {
      throw new InputError('the starter table is never written; give --scores a copy of it', { file: scores });
    }
    await updateFile(scores, changeText);
    if (before && after && [...before, ...after].some(({ details }) => details)) await this.saveDetails(before, after);
    return after;
  }

  /** Another launch may have added a row meanwhile, so details that were not there before are kept. */
  private async saveDetails(before: readonly Entry[], after: readonly Entry[]): Promise<void> {
    const ours = after.flatMap(({ details }, at) => (details ? { ...details, twinsAhead: twinsAhead(after, at) } : []));
    const isNew = (stored: Details) => !before.some(({ details }) => isDeepStrictEqual(details, stored));
    const saveIn = (path: string) =>
      updateVersioned(path, (fields) => {
        const { entries } = parseScores(readStoredText(this.home.scores));
        const known = [...ours, ...itemsIn(fields?.rows, DETAILS).filter(isNew)];
        return { rows: withDetails(entries, known).flatMap(({ details }) => details ?? []) };
      });
    const [beside, atHome] = this.detailFiles;
    const isFirst = kindOfPath(beside) === 'nothing';
    if (await failureOf(() => saveIn(beside))) await saveIn(atHome);
    // Whoever may write the table may write its details.
    else if (isFirst) failureCode(() => copyPermissions(statSync(this.home.scores), beside));
  }
}
