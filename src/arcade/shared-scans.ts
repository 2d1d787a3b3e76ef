import { setImmediate } from 'node:timers/promises';
import type { FolderScan, ScanFolder } from '../store/results/results';
import { pause } from '../system/clock';

const REST_MILLISECONDS = 400;

/** Guests who ask about the club at about the same time share one scan of it, and one copy of what it found. */
export function sharingClubScans(scan: ScanFolder): ScanFolder {
  let latest: FolderScan | undefined;
  let next: Promise<void> | undefined;
  let rested: Promise<unknown> = Promise.resolve();
  let answered = Promise.resolve();
  return async (folder, isShared, known) => {
    if (!isShared) return scan(folder, isShared, known);
    if (!next) {
      // It begins after the question was asked, so it misses nothing that the asker has written.
      next = rested.then(async () => {
        next = undefined;
        latest = await scan(folder, isShared, latest);
      });
      rested = next.catch(() => {}).then(() => pause(REST_MILLISECONDS));
    }
    await next;
    if (known && latest === known) return known;
    // Each who hears of a change draws a screen again. They hear one at a time, so that ticks can run in between.
    answered = answered.then(() => setImmediate());
    await answered;
    return latest as FolderScan;
  };
}
