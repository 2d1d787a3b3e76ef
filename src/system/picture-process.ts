import { fork } from 'node:child_process';
import { availableParallelism, loadavg } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../core/input-error';
import { clamp } from '../core/numbers';
import { shipped } from './folders';
import { leaveDeletedFolder } from './typed-path';

// A picture is read in a process of its own. A thread would not do: nothing bounds its Buffers, or stops it in zlib.

/** With the program's own share, a picture is read or refused within 6 s and 1 GB. A busy machine is given longer. */
const MOST_MILLISECONDS = 5000;
const MOST_SLOWDOWN = 6;
const MOST_BYTES = 920 * 2 ** 20;
const MILLISECONDS_BETWEEN_CHECKS = 5;

type Reply<Result> = { readonly result: Result } | { readonly refusal: string } | { readonly bug: unknown };

/** Has `threads/picture.ts` work on a request about a file. Aborting the signal ends it. */
export function inPictureProcess<Result>(file: string, request: object, signal?: AbortSignal): Promise<Result> {
  leaveDeletedFolder();
  // The decoders print warnings, which would land on the screen.
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'] as const;
  const options = { stdio: [...stdio], serialization: 'advanced' as const, execArgv: [] };
  const child = fork(shipped('dist', 'picture-worker.cjs'), [JSON.stringify(request)], options);
  const stop = () => child.kill('SIGKILL');
  const slowdown = clamp(loadavg()[0] / availableParallelism(), 1, MOST_SLOWDOWN);
  const deadline = setTimeout(stop, slowdown * MOST_MILLISECONDS);
  signal?.addEventListener('abort', stop);
  return new Promise((resolve, reject) => {
    const refuse = (reason: string) => reject(new InputError(reason, { file }));
    child.on('error', ({ message }) => refuse(`cannot start the process that reads pictures: ${message}`));
    child.on('message', (reply: Reply<Result>) => {
      stop();
      if ('result' in reply) resolve(reply.result);
      else if ('refusal' in reply) refuse(reply.refusal);
      else reject(reply.bug);
    });
    child.on('close', () => {
      clearTimeout(deadline);
      refuse('this picture is damaged, or takes too much time or memory; save it again, smaller');
    });
  });
}

/** The other end. A thread does the work, so that this one is free to watch its memory, and to end with the program. */
export async function servePictureRequest<Request>(work: (request: Request) => Promise<unknown>): Promise<void> {
  if (parentPort) {
    const failed = (error: unknown) => (error instanceof InputError ? { refusal: error.reason } : { bug: error });
    parentPort.postMessage(await work(workerData).then((result) => ({ result }), failed));
    return;
  }
  // An orderly exit would wait for the thread.
  const die = () => process.kill(process.pid, 'SIGKILL');
  process.on('disconnect', die);
  setInterval(() => process.memoryUsage.rss() > MOST_BYTES && die(), MILLISECONDS_BETWEEN_CHECKS);
  const [, script, request] = process.argv;
  new Worker(script, { workerData: JSON.parse(request) }).on('message', (reply) => process.send?.(reply));
}
