import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { isOwnLog, type LogOptions, logChunks, logSize } from '../mario/log/log';
import { errorCode, fileError } from '../system/file-error';
import { writeOutput, writeWhole } from '../system/process/standard-output';
import { kindOfPath } from '../system/read-text';
import { replaceFile } from '../system/write-file';

const UNITS = ['', 'K', 'M', 'G', 'T'];
const BYTES_BETWEEN_YIELDS = 16 * 1024 * 1024;
/** Of each end of a file, to tell whether it is a log. The largest grid and its move fit in it. */
const SAMPLE_BYTES = 2 ** 20;

/** `500MB`, `1.5G` or `64KiB` in bytes; `undefined` if it is no size. */
export function parseSize(text: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?) ?(?:([KMGT])(I)?)?B?$/.exec(text.trim().toUpperCase());
  return match ? Math.floor(Number(match[1]) * (match[3] ? 1024 : 1000) ** UNITS.indexOf(match[2] ?? '')) : undefined;
}

export function formatSize(bytes: number): string {
  const unit = Math.min(UNITS.length - 1, Math.floor((String(bytes).length - 1) / 3));
  return `${Number((bytes / 1000 ** unit).toFixed(1))} ${UNITS[unit]}B`;
}

/** Refuses a log that would be too large, before anything is written. Returns about its size. */
export function checkLogSize(file: string, options: LogOptions, limit: number): number {
  const size = logSize(options, limit);
  if (size <= limit) return size;
  const remedy = options.grids ? 'use --no-grids, or raise --max-size' : 'raise --max-size';
  throw new InputError(`this game's log would be over ${formatSize(limit)}; ${remedy}`, { file });
}

/** A file's lines; of a long one, only the whole lines near each end. */
function linesAtEnds(path: string): string[] {
  const descriptor = openSync(path, 'r');
  const linesFrom = (start: number, length: number) => {
    const bytes = Buffer.alloc(length);
    return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, length, start)).split('\n');
  };
  try {
    const { size } = fstatSync(descriptor);
    if (size <= 2 * SAMPLE_BYTES) return linesFrom(0, size);
    return [...linesFrom(0, SAMPLE_BYTES).slice(0, -1), ...linesFrom(size - SAMPLE_BYTES, SAMPLE_BYTES).slice(1)];
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a log may go to a path: no file is there, or an empty one, or a log of ours. */
export function isFreeForLog(path: string): boolean {
  try {
    const lines = kindOfPath(path) === 'file' ? linesAtEnds(path) : [];
    return lines.join('\n') === '' || isOwnLog(lines);
  } catch (error) {
    throw fileError(error, path, 'write');
  }
}

async function writeToFile(path: string, options: LogOptions, onProgress: (bytes: number) => void): Promise<number> {
  // The file is new or is a device. Truncating it would make ext4 flush it all on closing.
  const descriptor = openSync(path, constants.O_WRONLY);
  try {
    let total = 0;
    let nextYield = BYTES_BETWEEN_YIELDS;
    for (const chunk of logChunks(options)) {
      writeWhole(descriptor, chunk);
      total += chunk.length;
      if (total < nextYield) continue;
      // Synchronous writes are fastest, but signals and the screen need the event loop now and then.
      nextYield = total + BYTES_BETWEEN_YIELDS;
      onProgress(total);
      await new Promise(setImmediate);
    }
    return total;
  } finally {
    closeSync(descriptor);
  }
}

export async function printLog(options: LogOptions): Promise<void> {
  for (const chunk of logChunks(options)) await writeOutput(chunk);
}

/** Streams a game's log to a file, which is replaced only once the log is whole, or to a device. Returns its size. */
export async function writeLog(
  path: string,
  options: LogOptions,
  onProgress = (_bytes: number) => {},
): Promise<number> {
  let size = 0;
  const write = async (target: string) => {
    size = await writeToFile(target, options, onProgress);
  };
  // A log can be made again from its seed, so it is not worth waiting for the disk.
  if (kindOfPath(path) !== 'stream') await replaceFile(path, write, { fsync: false });
  else {
    await write(path).catch((error: unknown) => {
      if (errorCode(error) !== 'EPIPE') throw fileError(error, path, 'write');
    });
  }
  return size;
}
