import { fstatSync, writeSync } from 'node:fs';
import { errorCode, fileError } from '../file-error';

/** One write may take only a part, as when the disk fills. The next then fails, with the cause. */
export function writeWhole(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(descriptor, bytes, done);
}

/** Makes every failed write to standard output end the program, after `report` has been given the cause. */
export function guardStandardOutput(report: (error: unknown) => void): void {
  const { stdout, stderr } = process;
  // To a file, Node writes once and ignores the count.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (bytes: Uint8Array, _encoding, done) => {
      try {
        writeWhole(stdout.fd, bytes);
      } catch (error) {
        fail(error);
      }
      done();
    };
  }
  const fail = (error: unknown) => {
    // The app itself handles a closed terminal. A pipe that its reader has closed, as `head` does, is no error.
    if (stdout.isTTY) return;
    if (errorCode(error) !== 'EPIPE') report(fileError(error, '(standard output)', 'write'));
    process.exit();
  };
  stdout.on('error', fail);
  stderr.on('error', () => {});
}
