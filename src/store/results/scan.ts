import { lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { attempt, InputError } from '../../core/input-error';
import { remember } from '../../core/remember';
import { errorCode, fileError } from '../../system/file-error';
import { uniqueWord } from '../../system/ids';
import type { KnownCourse } from './keys';
import { type Fault, notPlain, type PlayedResult, RecordError, readResult } from './replay-file';

const DEEPEST_FOLDER = 3;
/** A record is written once, so each scan looks again at only so many of those that it knows, in turn. */
const RECORDS_RECHECKED = 100;
/** Likewise, a folder that seems unchanged is listed every so many scans: one for each 500 names. */
const NAMES_LISTED = 500;
const MOST_FOLDERS_REMEMBERED = 300;
const MISNAMED = 'its name is not UTF-8; rename it';

export interface LeftOut {
  readonly fault: Fault;
  readonly message: string;
}

export interface CourseRecords extends KnownCourse {
  readonly records: readonly PlayedResult[];
}

export interface FolderScan {
  /** It changes when anything in the folder does. */
  readonly revision: string;
  /** By course key. */
  readonly courses: ReadonlyMap<string, CourseRecords>;
  readonly leftOut: readonly LeftOut[];
  /** Why the folder itself could not be read. */
  readonly problem?: { readonly isMissing: boolean; readonly message: string };
}

export interface ScanRequest {
  readonly folder: string;
  /** Others write there, so a link is not followed: it could lead anywhere on this machine. */
  readonly isShared: boolean;
  /** The revision that the asker has. */
  readonly known?: string;
}

/** A scan as it crosses from its thread. Copying thousands of records would hold up the screen, so only what changed does. */
export interface ScanChanges extends FolderScan {
  /** The keys of the courses that are as they were in the known revision. */
  readonly unchanged: readonly string[];
}

type Verdict = PlayedResult | LeftOut;

const isSameList = <Item>(one: readonly Item[], other: readonly Item[]): boolean =>
  one.length === other.length && one.every((item, at) => item === other[at]);

function leftOutFor(error: unknown, file: string): LeftOut {
  const known = fileError(error, file, 'read');
  if (!(known instanceof InputError)) throw known;
  const otherwise = error instanceof InputError ? 'damaged' : 'unreadable';
  return { fault: known instanceof RecordError ? known.fault : otherwise, message: known.message };
}

interface Listed {
  /** Changes when the file does. */
  readonly stamp: string;
  readonly verdict: Verdict;
}

/** Reads every replay in a folder and plays it through. A file that has not changed since the last scan is not read again. */
class RecordScanner {
  /** By folder, and then by name. */
  private readonly listed = new Map<string, Map<string, Listed>>();
  private readonly listings = new Map<string, { mtimeMs: number; names: string[] }>();
  private last: FolderScan | undefined;
  private lastVerdicts: Verdict[] = [];
  private scans = 0;

  constructor(private readonly request: ScanRequest) {}

  scan(): FolderScan {
    const { folder } = this.request;
    const verdicts: Verdict[] = [];
    let problem: FolderScan['problem'];
    this.scans++;
    try {
      this.collect(folder, 0, verdicts);
    } catch (error) {
      problem = { isMissing: errorCode(error) === 'ENOENT', message: leftOutFor(error, folder).message };
    }
    const { last } = this;
    if (last && isSameList(verdicts, this.lastVerdicts) && last.problem?.message === problem?.message) return last;

    const courses = new Map<string, CourseRecords & { records: PlayedResult[] }>();
    for (const verdict of verdicts) {
      if ('course' in verdict && !courses.get(verdict.course.key)?.records.push(verdict)) {
        courses.set(verdict.course.key, { ...verdict.course, records: [verdict] });
      }
    }
    this.lastVerdicts = verdicts;
    this.last = { revision: uniqueWord(), courses, leftOut: verdicts.filter((one) => 'fault' in one), problem };
    return this.last;
  }

  /** Nothing, if the folder is still as it was in the known revision. */
  changesSince(known: string | undefined): ScanChanges | undefined {
    const before = this.last?.revision === known ? this.last : undefined;
    const scan = this.scan();
    if (scan === before) return undefined;
    const courses = new Map(scan.courses);
    for (const [key, { records }] of scan.courses) {
      if (isSameList(records, before?.courses.get(key)?.records ?? [])) courses.delete(key);
    }
    return { ...scan, courses, unchanged: [...scan.courses.keys()].filter((key) => !courses.has(key)) };
  }

  private collect(folder: string, depth: number, verdicts: Verdict[]): void {
    const names = this.namesIn(folder);
    const listed = this.listed.get(folder) ?? new Map<string, Listed>();
    const turns = Math.ceil(names.length / RECORDS_RECHECKED);
    const first = verdicts.length;
    for (const [index, name] of names.entries()) {
      if (name.startsWith('.')) continue;
      const known = listed.get(name);
      const isTrusted = known && 'course' in known.verdict && (index + this.scans) % turns !== 0;
      const entry = isTrusted ? known : this.examine(folder, name, known, depth, verdicts);
      if (entry && entry !== known) listed.set(name, entry);
      if (entry) verdicts.push(entry.verdict);
    }
    if (listed.size > verdicts.length - first) {
      const present = new Set(names);
      for (const name of listed.keys()) if (!present.has(name)) listed.delete(name);
    }
    this.listed.set(folder, listed);
  }

  /** Listing a large folder takes milliseconds, so its date is asked first. Not every disk keeps that up, or not at once. */
  private namesIn(folder: string): string[] {
    const { mtimeMs } = statSync(folder);
    const known = this.listings.get(folder);
    const turns = Math.ceil((known?.names.length ?? 0) / NAMES_LISTED);
    if (known?.mtimeMs === mtimeMs && turns > 1 && this.scans % turns !== 0) return known.names;
    const names = readdirSync(folder).sort();
    this.listings.set(folder, { mtimeMs, names });
    return names;
  }

  /** Gives nothing for what is not meant as a replay. A folder's replays are added to `verdicts`. */
  private examine(
    folder: string,
    name: string,
    known: Listed | undefined,
    depth: number,
    verdicts: Verdict[],
  ): Listed | undefined {
    const path = folder.endsWith(sep) ? folder + name : folder + sep + name;
    const failed = (error: unknown): Listed => {
      const verdict = leftOutFor(error, path);
      return known?.stamp === verdict.message ? known : { stamp: verdict.message, verdict };
    };
    try {
      // Not the listing's own types, which on Windows call every file in OneDrive a link.
      const stats = lstatSync(path);
      if (/\.json$/i.test(name)) return this.check(path, stats, known);
      if (stats.isDirectory() && depth < DEEPEST_FOLDER) this.collect(path, depth + 1, verdicts);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') return failed(error);
      // Node lists a name that is not UTF-8 with this mark in it, and cannot open it by that name.
      if (name.includes('\ufffd')) return failed(new RecordError('not UTF-8', MISNAMED, path));
      // Anything else has been bettered, and removed, since the folder was listed.
    }
    return undefined;
  }

  private check(file: string, entry: Stats, known: Listed | undefined): Listed {
    const followsLinks = !this.request.isShared;
    const stats = followsLinks && entry.isSymbolicLink() ? statSync(file) : entry;
    if (!stats.isFile()) throw notPlain(file);
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    if (known?.stamp === stamp) return known;
    const result = attempt(() => readResult(file, followsLinks));
    if (result instanceof InputError) return { stamp, verdict: leftOutFor(result, file) };
    const lost = () => leftOutFor(new RecordError('not cleared', 'the run does not clear its map', file), file);
    return { stamp, verdict: result.isCleared ? result : lost() };
  }
}

export const scanOnce = (request: ScanRequest): FolderScan => new RecordScanner(request).scan();

type AskForChanges = (request: ScanRequest) => Promise<ScanChanges | undefined>;

/** A way to scan that remembers what it has checked. A screen uses one on a thread of its own. */
export function scanForChanges(): AskForChanges {
  const scanners = new Map<string, RecordScanner>();
  return async (request) => {
    const name = `${request.isShared} ${request.folder}`;
    const scanner = scanners.get(name) ?? new RecordScanner(request);
    remember(scanners, name, scanner, MOST_FOLDERS_REMEMBERED);
    return scanner.changesSince(request.known);
  };
}

/** Gives the `known` scan itself if the folder is still as it was then. */
export type ScanFolder = (folder: string, isShared: boolean, known?: FolderScan) => Promise<FolderScan>;

export const scanWith =
  (ask: AskForChanges): ScanFolder =>
  async (folder, isShared, known) => {
    const changes = await ask({ folder, isShared, known: known?.revision });
    const courses = new Map(changes?.courses);
    for (const key of changes?.unchanged ?? []) courses.set(key, known?.courses.get(key) as CourseRecords);
    return changes ? { ...changes, courses } : (known as FolderScan);
  };
