import { fstatSync, writeSync } from 'node:fs';
import { errorCode, fileError } from '../file-error';

const STANDARD_OUTPUT = 1;

/** One write may take only a part, as when the disk fills. The next then fails, with the cause. */
export function writeWhole(descriptor: number, bytes: Uint8Array, position?: number): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position === undefined ? null : position + done);
  }
}

/** A pipe that its reader has closed, as `head` does, is no error. */
function endOver(error: unknown): never {
  if (errorCode(error) === 'EPIPE') process.exit();
  console.error((fileError(error, '(standard output)', 'write') as Error).message);
  process.exit(1);
}

/** Writes a command's result to standard output, and ends the program if that fails. */
export async function writeOutput(data: string | Uint8Array): Promise<void> {
  try {
    // To a file, Node's own stream writes once and ignores the count.
    if (fstatSync(STANDARD_OUTPUT).isFile())
      writeWhole(STANDARD_OUTPUT, typeof data === 'string' ? Buffer.from(data) : data);
    else await new Promise<void>((done, fail) => process.stdout.write(data, (error) => (error ? fail(error) : done())));
  } catch (error) {
    endOver(error);
  }
}

export const print = (line: string): void => void writeOutput(`${line}\n`);
