import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import type { Board } from '../core/board';
import { attempt, InputError } from '../core/input-error';
import type { RunRecord } from '../mazer/records/leaderboard';
import type { Course } from '../mazer/rules/course';
import type { Replay } from '../mazer/run/replay';
import type { CheckedMaps } from '../mazer/run/replay-text';
import { decodeText } from '../system/encoding';
import { errorCode, fileError } from '../system/file-error';
import { BINARY_REASON, MOST_TEXT_BYTES } from '../system/read-text';
import { courseKey, mapKey } from './records-key';
import { type Fault, parseRecord, RecordError, recordOf } from './records-reader';

const DEEPEST_FOLDER = 3;
const LONGEST_MAP_NAME = 100;

/** A course that has records. Its map is in any of their files. */
export interface ScannedCourse extends Omit<Course, 'board'> {
  readonly key: string;
  readonly mapKey: string;
}

export interface LeftOut {
  readonly fault: Fault;
  readonly message: string;
}

export interface FolderScan {
  readonly courses: readonly (ScannedCourse & { readonly records: RunRecord[] })[];
  readonly leftOut: readonly LeftOut[];
  /** Why the folder itself could not be read. */
  readonly problem?: { readonly isMissing: boolean; readonly message: string };
}

export interface ScanRequest {
  readonly folder: string;
  /** Others write there, so a link is not followed: it could lead anywhere on this machine. */
  readonly isShared: boolean;
}

type Verdict = { readonly course: ScannedCourse; readonly record: RunRecord } | LeftOut;

function leftOutFor(error: unknown, file: string): LeftOut {
  const known = fileError(error, file, 'read');
  if (!(known instanceof InputError)) throw known;
  const otherwise = error instanceof InputError ? 'damaged' : 'unreadable';
  return { fault: known instanceof RecordError ? known.fault : otherwise, message: known.message };
}

function readOpenFile(descriptor: number, { size }: Stats, file: string): string {
  if (size > MOST_TEXT_BYTES) throw new RecordError('too large', 'the file is over 1 MB', file);
  const bytes = Buffer.allocUnsafe(size);
  const text = decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
  if (text === undefined) throw new InputError(BINARY_REASON, { file });
  return text;
}

const notPlain = (file: string) => new RecordError('not a plain file', 'this is not a plain file', file);

/** Reads every replay in a folder and plays it through. A file that has not changed since the last scan is not read again. */
export class RecordScanner {
  private readonly verdicts = new Map<string, { stamp: string; verdict: Verdict }>();
  private readonly checkedMaps: CheckedMaps = new Map();
  private readonly courses = new WeakMap<Board, Map<string, ScannedCourse>>();

  constructor(private readonly request: ScanRequest) {}

  scan(): FolderScan {
    const { folder } = this.request;
    const leftOut: LeftOut[] = [];
    const courses = new Map<string, FolderScan['courses'][number]>();
    try {
      for (const verdict of this.verdictsIn(folder, 0)) {
        if ('fault' in verdict) leftOut.push(verdict);
        else if (!courses.get(verdict.course.key)?.records.push(verdict.record)) {
          courses.set(verdict.course.key, { ...verdict.course, records: [verdict.record] });
        }
      }
    } catch (error) {
      const problem = { isMissing: errorCode(error) === 'ENOENT', message: leftOutFor(error, folder).message };
      return { courses: [], leftOut: [], problem };
    } finally {
      this.checkedMaps.clear();
    }
    return { courses: [...courses.values()], leftOut };
  }

  private *verdictsIn(folder: string, depth: number): Generator<Verdict> {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      const path = folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name;
      try {
        if (/\.json$/i.test(entry.name)) yield this.verdictOn(path, entry);
        else if (entry.isDirectory() && depth < DEEPEST_FOLDER) yield* this.verdictsIn(path, depth + 1);
      } catch (error) {
        // A record that was bettered, and removed, since the folder was listed is no fault.
        if (errorCode(error) !== 'ENOENT') yield leftOutFor(error, path);
      }
    }
  }

  private verdictOn(file: string, entry: Dirent): Verdict {
    const { isShared } = this.request;
    if (!entry.isFile() && (isShared || !entry.isSymbolicLink())) throw notPlain(file);
    // It may have been swapped since, for a pipe that would never answer.
    const descriptor = openSync(
      file,
      constants.O_RDONLY | constants.O_NONBLOCK | (isShared ? constants.O_NOFOLLOW : 0),
    );
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) throw notPlain(file);
      const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
      const known = this.verdicts.get(file);
      if (known?.stamp === stamp) return known.verdict;
      const replay = attempt(() => parseRecord(readOpenFile(descriptor, stats, file), file, this.checkedMaps));
      const verdict =
        replay instanceof InputError
          ? leftOutFor(replay, file)
          : { course: this.courseOf(replay), record: recordOf(replay, file) };
      this.verdicts.set(file, { stamp, verdict });
      return verdict;
    } finally {
      closeSync(descriptor);
    }
  }

  /** Thousands of records share a few courses, and a key costs more than playing a replay. */
  private courseOf(replay: Replay): ScannedCourse {
    const { board, name, difficulty, rules } = replay;
    const ofBoard = this.courses.get(board) ?? new Map<string, ScannedCourse>();
    const setting = `${difficulty} ${Object.values(rules)}`;
    const course = ofBoard.get(setting) ?? {
      name: name.slice(0, LONGEST_MAP_NAME).trim() || 'no name',
      difficulty,
      rules,
      key: courseKey(replay),
      mapKey: mapKey(board),
    };
    this.courses.set(board, ofBoard.set(setting, course));
    return course;
  }
}
