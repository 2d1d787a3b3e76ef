import { Pty, sleep } from '../../support/pty.js';
import { median, processorSeconds, report, shown } from '../measure.js';

/** Classic games near the usual length, one won and one lost. */
const GAMES = [
  ['7', '0'],
  ['7', '3'],
];

/** Watches whole classic games at the show's pace, at 80x24. The processor time is that of all the threads. */
export async function show({ folder }) {
  const total = { seconds: 0, processor: 0, bytes: 0 };
  const paused = [];
  for (const [seed, game] of GAMES) {
    const pty = Pty.mazer(['mario', 'watch', 'classic', '--seed', seed, '--game', game], { folder });
    const now = () => ({
      seconds: performance.now() / 1000,
      processor: processorSeconds(pty.child.pid),
      bytes: Buffer.byteLength(pty.output),
    });
    const since = (start) => Object.fromEntries(Object.entries(now()).map(([key, value]) => [key, value - start[key]]));
    await pty.until('Win chance');
    const start = now();
    while (!pty.text.includes('Turning point') && !pty.hasExited) await sleep(250);
    for (const [key, value] of Object.entries(since(start))) total[key] += value;

    await pty.press('n ', 'Paused');
    await sleep(5000);
    for (let second = 0; second < 7; second++) {
      const before = now();
      await sleep(1000);
      paused.push(since(before));
    }
    await pty.end();
  }

  const row = (work, judged, unit, must, aim) =>
    report(work, shown(total.seconds, ' s shown'), '', { judged, unit, must, aim, higherIsBetter: false });
  row("Mario's show, processor", (100 * total.processor) / total.seconds, '%', 10);
  row("Mario's show, output", total.bytes / 1000 / total.seconds, ' KB/s', 20);
  // The median second, because V8 tidies its heap once, some time after a program falls idle.
  row(
    "Mario's show paused, processor",
    100 * median(paused.map(({ processor, seconds }) => processor / seconds)),
    '%',
    0.2,
  );
  row("Mario's show paused, output", Math.max(...paused.map(({ bytes }) => bytes)), ' B/s', 0);
}
