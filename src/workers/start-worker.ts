import type { Worker } from 'node:worker_threads';
import { shipped } from '../system/shipped';

/** Starts the bundle of `threads/NAME.ts`. The module is loaded only here, to keep it out of start-up. */
export function startWorker(name: 'par' | 'odds'): Worker {
  const threads = process.getBuiltinModule('node:worker_threads');
  return new threads.Worker(shipped('dist', `${name}-worker.cjs`), {
    // Its garbage is all short-lived, and by default the space for that would grow with the length of the run.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}
