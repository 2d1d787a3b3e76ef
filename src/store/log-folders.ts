import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, InputError } from '../core/input-error';
import type { VerifyOptions } from '../mario/verify/check/conventions';
import type { Report } from '../mario/verify/report/report';
import type { FolderLogs } from '../mario/verify/report/summary';
import { refusedReport, verifyLog } from '../mario/verify/verify';
import { listFolder } from '../system/folders';
import { displayName, kindOfPath, readStream, STANDARD_STREAM } from '../system/read-text';
import { loadWorld } from './library';

/** A student's folder also holds sources, a world, the program, and a README that may quote a log. */
const MAY_BE_LOG = /^(?!readme)(?:[^.]*|.*\.(?:log|txt|out))$/i;
/** An unreadable file is reported as a failed log if it has such a name, and skipped otherwise. */
const MEANT_AS_LOG = /log|output|^out\b/i;
const NO_LOGS = 'this is a folder with no log in it; logs end in .log, .txt or .out';

/** Verifies the logs that some paths stand for, and keeps them by the folder that holds them. */
export class LogFinder {
  /** In the order in which they were given. */
  readonly reports: Report[] = [];
  /** Files in folders that turned out to be neither logs nor worlds. */
  readonly skipped: string[] = [];
  private readonly byFolder = new Map<string, Report[]>();
  private readonly visited = new Set<string>();

  constructor(private readonly options: VerifyOptions) {}

  get folders(): FolderLogs[] {
    return [...this.byFolder].map(([folder, reports]) => ({ folder, reports }));
  }

  add(path: string): void {
    if (path === STANDARD_STREAM) this.keep(displayName(path), this.verify(path));
    else if (kindOfPath(path) !== 'folder') this.keep(dirname(path), this.verify(path));
    else if (!this.search(path, true)) this.refuse(path, new InputError(NO_LOGS));
  }

  /** Tells whether the folder, or one within it, gave a report. */
  private search(folder: string, isGiven: boolean): boolean {
    const names = attempt(() => listFolder(folder));
    if (names instanceof InputError) {
      this.refuse(folder, names);
      return true;
    }
    // A link may lead back up, and a folder may be given along with its parent.
    const real = realpathSync(folder);
    if (this.visited.has(real)) return true;
    this.visited.add(real);

    const before = this.reports.length;
    const paths = names.map((name) => join(folder, name));
    for (const path of paths) if (MAY_BE_LOG.test(basename(path)) && kindOfPath(path) === 'file') this.tryFile(path);
    const hasOwn = this.reports.length > before;
    const inner = paths.filter((path) => kindOfPath(path) === 'folder');
    const empty = inner.filter((path) => !this.search(path, false));
    // In a class's folder, a student who handed in no log must not go unnoticed.
    const isClass = isGiven && !hasOwn && inner.length - empty.length > 1;
    if (isClass) for (const path of empty) this.refuse(path, new InputError(NO_LOGS));
    return hasOwn || empty.length < inner.length;
  }

  private tryFile(path: string): void {
    const report = this.verify(path);
    if (report.readable || MEANT_AS_LOG.test(basename(path))) this.keep(dirname(path), report);
    else if (attempt(() => loadWorld(path)) instanceof InputError) this.skipped.push(path);
  }

  private verify(path: string): Report {
    return verifyLog(readStream(path), displayName(path), this.options);
  }

  private refuse(folder: string, error: InputError): void {
    this.keep(join(folder, '.'), refusedReport(folder, error));
  }

  private keep(folder: string, report: Report): void {
    this.reports.push(report);
    const reports = this.byFolder.get(folder);
    if (reports) reports.push(report);
    else this.byFolder.set(folder, [report]);
  }
}
