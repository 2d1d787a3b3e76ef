import { spawn } from 'node:child_process';
import { FATAL_SIGNALS, statusOf } from './signals';

/**
 * Process 1, as in a container, cannot be ended by a signal that it does not handle, and a busy program handles none.
 * So it runs the program as its child, and only passes signals on and the status back.
 */
export function runAsChild(): void {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], { stdio: 'inherit' });
  for (const signal of FATAL_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(signal ? statusOf(signal) : code));
}
