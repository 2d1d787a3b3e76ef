import type { Worker } from 'node:worker_threads';
import type { FolderScan, ScanRequest } from './records-scan';
import { startWorker } from './start-worker';

let worker: Worker | undefined;
/** The thread answers in the order that it was asked. */
const waiting: ((scan: FolderScan) => void)[] = [];

function onScan(scan: FolderScan): void {
  waiting.shift()?.(scan);
  if (waiting.length === 0) worker?.unref();
}

/** Scans a folder of replays on another thread, which stays, to remember what it has checked. */
export function scanFolder(request: ScanRequest): Promise<FolderScan> {
  worker ??= startWorker('records').on('message', onScan);
  worker.ref();
  worker.postMessage(request);
  return new Promise((resolve) => waiting.push(resolve));
}
