import type { Worker } from 'node:worker_threads';
import { shipped } from '../system/shipped';

/** Starts the bundle that the build makes of `threads/NAME.ts`. */
export function startWorker(name: string): Worker {
  // Loaded only here, to keep it out of start-up.
  const threads = process.getBuiltinModule('node:worker_threads');
  return new threads.Worker(shipped('dist', `${name}-worker.cjs`), {
    execArgv: ['--require', shipped('dist', 'thread-preload.cjs')],
    // Its garbage is all short-lived, and by default the space for that would grow with the length of the run.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}
