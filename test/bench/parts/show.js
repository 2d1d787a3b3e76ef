import { KEYS, Pty, sleep } from '../../support/pty.js';
import { median, processorSeconds, report } from '../measure.js';

/** Classic games near the usual length, one won and one lost. */
const GAMES = [
  ['7', '0'],
  ['7', '3'],
];

const atMost = (work, judged, unit, must) => report(work, '', '', { judged, unit, must, higherIsBetter: false });

/** Gives a function that tells the seconds, the processor time of all threads and the bytes since this call. */
function meter(pty) {
  const now = () => [performance.now() / 1000, processorSeconds(pty.child.pid), Buffer.byteLength(pty.output)];
  const start = now();
  return () => now().map((value, index) => value - start[index]);
}

function reportCost(work, [seconds, processor, bytes]) {
  atMost(`${work}, processor`, (100 * processor) / seconds, '%', 10);
  atMost(`${work}, output`, bytes / 1000 / seconds, ' KB/s', 20);
}

/** Watches whole classic games at the show's pace, and then leaves one paused. */
export async function show({ folder }) {
  for (const [columns, rows] of [
    [80, 24],
    [200, 50],
  ]) {
    let total = [0, 0, 0];
    const paused = [];
    for (const [seed, game] of GAMES) {
      const pty = Pty.mazer(['mario', 'watch', 'classic', '--seed', seed, '--game', game], { folder, columns, rows });
      await pty.until('Win chance');
      const spent = meter(pty);
      while (!pty.text.includes('Fights won') && !pty.hasExited) await sleep(250);
      total = spent().map((value, index) => value + total[index]);

      await pty.press('n ', 'Paused');
      await sleep(5000);
      for (let second = 0; second < 4; second++) {
        const spentPaused = meter(pty);
        await sleep(1000);
        paused.push(spentPaused());
      }
      await pty.end();
    }
    reportCost(`Show ${columns}x${rows}`, total);
    // The median second, because V8 tidies its heap once, some time after a program falls idle.
    atMost('Paused, processor', 100 * median(paused.map(([seconds, processor]) => processor / seconds)), '%', 0.2);
    atMost('Paused, output', Math.max(...paused.map(([, , bytes]) => bytes)), ' B/s', 0);
  }
}

/** Milliseconds from a key to a text on the screen. */
async function timeOf(pty, keys, wanted) {
  const started = performance.now();
  await pty.press(keys, wanted);
  return performance.now() - started;
}

/** How soon the lab answers, with no thread started and then on each change. */
export async function lab({ folder, rounds }) {
  const [opening, changes] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const pty = Pty.mazer([], { folder });
    await pty.until('Watch Mario');
    await sleep(500);
    opening.push(await timeOf(pty, 'l', 'He wins'));
    await pty.press(KEYS.down.repeat(6), 'by the Koopa share');
    for (const koopas of [9, 11, 12, 13, 14]) {
      const keys = KEYS.right.repeat(koopas === 11 ? 2 : 1);
      changes.push(await timeOf(pty, keys, new RegExp(`-${koopas}-12[^]*He wins`)));
    }
    await pty.end();
  }
  atMost('Lab, first estimate on opening', median(opening), ' ms', 100);
  atMost('Lab, first estimate after a change', median(changes), ' ms', 100);
}
