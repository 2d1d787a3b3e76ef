// The server and the host's commands speak through files, which works whoever started either, and on any system.

import { renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Clock } from '../core/tick-loop';
import { readVersioned, textsIn } from '../store/versioned-file';
import { failureCode } from '../system/file-error';

const LOOK_MILLISECONDS = 500;
/** A status that is three times this old is that of a server that was killed. */
const REPORT_MILLISECONDS = 10_000;

const statusFile = (folder: string): string => join(folder, 'status.json');

/** The club that an arcade last used, and who is in it now. */
export function readStatus(folder: string): { club: string; here: string[] } {
  const { club, here, at } = readVersioned(statusFile(folder)) ?? {};
  const isRunning = typeof at === 'number' && Date.now() - at < 3 * REPORT_MILLISECONDS;
  return { club: typeof club === 'string' ? club : join(folder, 'club'), here: isRunning ? textsIn(here) : [] };
}

/** Has the server look at its guests' folders again. */
export const announceChange = (folder: string): void => utimesSync(join(folder, 'guests'), new Date(), new Date());

/** The server's side. */
export class StatusReporter {
  private reportedAt = -Infinity;
  private changedAt: number | undefined;
  private cancel = () => {};

  constructor(
    private readonly folder: string,
    private readonly clock: Clock,
    private readonly status: () => { club: string | undefined; here: string[] },
    private readonly onChange: () => void,
  ) {
    this.look();
  }

  /** A disk that cannot take this has been reported by the saves that it refuses. */
  report(): void {
    const { club, here } = this.status();
    const file = statusFile(this.folder);
    // Its own club goes unnamed, so that the folder can be moved.
    const fields = { version: 1, club: club === join(this.folder, 'club') ? undefined : club, here, at: Date.now() };
    this.reportedAt = this.clock.now();
    failureCode(() => {
      writeFileSync(`${file}.tmp`, JSON.stringify(fields));
      renameSync(`${file}.tmp`, file);
    });
  }

  stop(): void {
    this.cancel();
  }

  private look(): void {
    this.cancel = this.clock.after(LOOK_MILLISECONDS, () => this.look());
    if (this.clock.now() - this.reportedAt >= REPORT_MILLISECONDS) this.report();
    const before = this.changedAt;
    failureCode(() => (this.changedAt = statSync(join(this.folder, 'guests')).ctimeMs));
    if (this.changedAt !== before) this.onChange();
  }
}
