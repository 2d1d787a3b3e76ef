import { attempt, InputError, located } from '../core/input-error';
import { isRecord, parseObject } from '../core/json';
import { quoted } from '../core/text';
import {
  formatScores,
  parseScores,
  rankOf,
  type ScoreEntry,
  type ScoreTable,
  withEntry,
} from '../mazer/records/top-ten';
import type { Course } from '../mazer/rules/course';
import { kindOfPath, readStoredText, readText, readTextIfPresent, STANDARD_STREAM } from '../system/read-text';
import { shipped } from '../system/shipped';
import { isSameFile, updateFile } from '../system/write-file';
import { courseKey } from '../workers/records-key';
import { courseFile } from './course-file';
import type { Home } from './home';

const STARTER_TABLE = shipped('scores', 'score.txt');

/** The overall top ten or, given a course, the top ten of its cleared runs. */
export class ScoreFile {
  readonly path: string;
  private readonly key: string;

  constructor(
    private readonly home: Home,
    readonly course?: Course,
  ) {
    this.path = course ? courseFile(home.tables, course, '.txt') : home.scores;
    this.key = course ? courseKey(course) : 'overall';
  }

  read(readFile = readStoredText): ScoreTable {
    const isMissing = this.path !== STANDARD_STREAM && kindOfPath(this.path) === 'nothing';
    return this.tableIn(isMissing ? undefined : readFile(this.path));
  }

  /** A message for each line that is not a score. */
  warnings({ unreadable }: ScoreTable): string[] {
    return unreadable.map(({ line, text }) =>
      located({ file: this.path, line }, `${quoted(text.trim(), 24)} is not a score and a name; the line is kept`),
    );
  }

  /** Where the entry that was added last stands in the table, or -1. */
  newestIn({ entries }: ScoreTable): number {
    const newest = readRecent(this.home).newest[this.key];
    return isRecord(newest)
      ? entries.findLastIndex(({ score, name }) => score === newest.score && name === newest.name)
      : -1;
  }

  /** Adds the entry, if it still makes the table: another game may have ended meanwhile. */
  async add(entry: ScoreEntry): Promise<void> {
    if (isSameFile(this.path, STARTER_TABLE)) {
      throw new InputError('the starter table is never written; give --scores a copy of it', { file: this.path });
    }
    await updateFile(this.path, (text) => {
      const table = this.tableIn(text);
      return rankOf(entry.score, table) ? formatScores(withEntry(table, entry)) : undefined;
    });
    // The score is safe by now, and the rest is only a convenience.
    await updateFile(this.home.recent, (text) => {
      const newest = { ...parseRecent(text).newest, [this.key]: entry };
      return `${JSON.stringify({ version: 1, name: entry.name, newest }, null, 2)}\n`;
    }).catch(() => {});
  }

  private tableIn(text: string | undefined): ScoreTable {
    return parseScores(text ?? (this.course ? '' : readText(STARTER_TABLE)));
  }
}

function parseRecent(text: string | undefined): { name: string; newest: Record<string, unknown> } {
  const { name, newest } = parseObject(text ?? '') ?? {};
  return { name: typeof name === 'string' ? name : '', newest: isRecord(newest) ? newest : {} };
}

function readRecent(home: Home): ReturnType<typeof parseRecent> {
  const text = attempt(() => readTextIfPresent(home.recent));
  return parseRecent(text instanceof InputError ? undefined : text);
}

export const lastNameUsed = (home: Home): string => readRecent(home).name;
