import { lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { Board } from '../../core/board';
import { attempt, InputError } from '../../core/input-error';
import type { RunRecord } from '../../mazer/records/leaderboard';
import type { Course } from '../../mazer/rules/course';
import type { Replay } from '../../mazer/run/replay';
import type { CheckedMaps } from '../../mazer/run/replay-text';
import { errorCode, fileError } from '../../system/file-error';
import { courseKey, mapKey } from './keys';
import { type Fault, notPlain, RecordError, readRecord, recordOf } from './record-file';

const DEEPEST_FOLDER = 3;
const LONGEST_MAP_NAME = 100;
const MISNAMED = 'its name is not UTF-8; rename it';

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

/** Reads every replay in a folder and plays it through. A file that has not changed since the last scan is not read again. */
class RecordScanner {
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
    for (const name of readdirSync(folder).sort()) {
      if (name.startsWith('.')) continue;
      const path = folder.endsWith(sep) ? folder + name : folder + sep + name;
      try {
        // Not the listing's own types, which on Windows call every file in OneDrive a link.
        const stats = lstatSync(path);
        if (/\.json$/i.test(name)) yield this.verdictOn(path, stats);
        else if (stats.isDirectory() && depth < DEEPEST_FOLDER) yield* this.verdictsIn(path, depth + 1);
      } catch (error) {
        if (errorCode(error) !== 'ENOENT') yield leftOutFor(error, path);
        // Node lists a name that is not UTF-8 with this mark in it, and cannot open it by that name.
        else if (name.includes('\ufffd')) yield leftOutFor(new RecordError('not UTF-8', MISNAMED, path), path);
        // Anything else has been bettered, and removed, since the folder was listed.
      }
    }
  }

  private verdictOn(file: string, entry: Stats): Verdict {
    const followsLinks = !this.request.isShared;
    const stats = followsLinks && entry.isSymbolicLink() ? statSync(file) : entry;
    if (!stats.isFile()) throw notPlain(file);
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    const known = this.verdicts.get(file);
    if (known?.stamp === stamp) return known.verdict;
    const replay = attempt(() => readRecord(file, this.checkedMaps, followsLinks));
    const verdict =
      replay instanceof InputError
        ? leftOutFor(replay, file)
        : { course: this.courseOf(replay), record: recordOf(replay, file) };
    this.verdicts.set(file, { stamp, verdict });
    return verdict;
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

export type ScanFolder = (request: ScanRequest) => Promise<FolderScan>;

/** A way to scan that remembers what it has checked. A screen uses one on a thread of its own. */
export function scanOnThisThread(): ScanFolder {
  const scanners = new Map<string, RecordScanner>();
  return async (request) => {
    const name = JSON.stringify(request);
    const scanner = scanners.get(name) ?? new RecordScanner(request);
    scanners.set(name, scanner);
    return scanner.scan();
  };
}
