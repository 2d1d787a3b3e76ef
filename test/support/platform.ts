import { spawnSync } from 'node:child_process';
import { describe, onTestFinished, test } from 'vitest';

/** Signals, file modes, links, `/dev`, `sh`: Linux and macOS have them, and Windows does not. */
export const IS_POSIX = process.platform !== 'win32';
export const IS_LINUX = process.platform === 'linux';
/** Root may read and write anything, so a test of a refused permission proves nothing. */
export const IS_ROOT = process.getuid?.() === 0;

export const posixTest = test.runIf(IS_POSIX);
export const posixDescribe = describe.runIf(IS_POSIX);
export const linuxTest = test.runIf(IS_LINUX);

/** Whether a command is installed here and works, as in `test.runIf(canRun('g++', '--version'))`. */
export const canRun = (command, ...args) => spawnSync(command, args, { stdio: 'ignore' }).status === 0;

/** Makes `process.platform` say so for the rest of this test. */
export function pretendPlatform(platform) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { ...real, value: platform });
  onTestFinished(() => Object.defineProperty(process, 'platform', real));
}
