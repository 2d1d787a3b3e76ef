import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, sleep } from '../support/pty.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs a command to its end, in a bare environment: some variables slow Node's own start. */
export function run(command, folder, expectedStatus = 0) {
  const started = performance.now();
  const env = { PATH: process.env.PATH, MAZER_HOME: folder };
  const { status, output, error } = spawnSync(command[0], command.slice(1), {
    cwd: folder,
    env,
    stdio: Array(4).fill('pipe'),
  });
  if (status !== expectedStatus) throw new Error(`${command.join(' ')} failed: ${error ?? output[2] + output[1]}`);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(output[3]) / 1024,
    stdout: String(output[1]),
  };
}

export const mazer = (line, folder, expectedStatus) =>
  run(
    [process.execPath, '--require', join(import.meta.dirname, 'peak-memory.cjs'), PROGRAM, ...line.split(' ')],
    folder,
    expectedStatus,
  );

/** Takes turns between the tasks, so that a busy moment hits them alike. Gives each one's median time. */
export function compare(rounds, ...tasks) {
  const results = Array.from({ length: rounds }, () => tasks.map((task) => task?.()));
  return tasks.map(
    (task, index) =>
      task && {
        seconds: median(results.map((round) => round[index].seconds)),
        megabytes: Math.max(...results.map((round) => round[index].megabytes)),
      },
  );
}

/** The processor time that all of a process's threads have used, in seconds. NaN where there is no /proc. */
export function processorSeconds(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  const nanoseconds = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' ')[0]);
  return readdirSync(`/proc/${pid}/task`).reduce((total, thread) => total + nanoseconds(thread) / 1e9, 0);
}

/** Milliseconds from a key to the last byte of the answer. With a clock running, it is sent just after a tick. */
export async function answerTime(pty, key, isTicking = false) {
  const { length } = pty.output;
  if (isTicking) await pty.until(() => pty.output.length > length);
  await sleep(40);
  let answered = Number.NaN;
  const listener = pty.child.onData(() => {
    answered = performance.now();
  });
  const sent = performance.now();
  pty.send(key);
  await sleep(150);
  listener.dispose();
  return answered - sent;
}

export const shown = (value, unit) => (Number.isFinite(value) ? `${Number(value.toPrecision(3))}${unit}` : '-');

/** Prints a row. `judged` is the figure that the limit `must` applies to. */
export function report(work, ours, yardstick, { judged, unit, must, higherIsBetter = false }) {
  const isMet = higherIsBetter ? judged >= must : judged <= must;
  const verdict =
    Number.isFinite(judged) && must !== undefined ? `limit ${must}${unit} ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(
    `${work.padEnd(38)} ${ours.padEnd(13)} ${yardstick.padEnd(25)} ${shown(judged, unit).padEnd(12)} ${verdict}`,
  );
}
