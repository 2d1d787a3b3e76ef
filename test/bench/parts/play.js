import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, Pty, sleep } from '../../support/pty.js';
import { processorSeconds, report, shown } from '../measure.js';

const TICK = 200;
/** One lap: each direction, and for how many ticks. */
const LAP = [
  ['right', 8],
  ['up', 4],
  ['left', 8],
  ['down', 4],
];
/** nSnake as it was measured once, for when it is not there to be measured again. */
const NSNAKE = { bytes: 38, play: 1.3, paused: 0.9 };

/** Bytes a frame, and the percentage of one core, while `activity` runs. */
async function observe(pty, activity) {
  const [started, used, offset] = [performance.now(), processorSeconds(pty.child.pid), pty.output.length];
  let [frames, lastHeard] = [0, 0];
  const listener = pty.child.onData(() => {
    frames += Number(performance.now() - lastHeard > 30);
    lastHeard = performance.now();
  });
  await activity();
  listener.dispose();
  const load = (100_000 * (processorSeconds(pty.child.pid) - used)) / (performance.now() - started);
  return { bytes: Buffer.byteLength(pty.output.slice(offset)) / frames, load };
}

async function laps(pty, count) {
  for (const [direction, ticks] of Array(count).fill(LAP).flat()) {
    pty.send(KEYS[direction]);
    await sleep(ticks * TICK);
  }
}

async function observePaused(pty) {
  pty.send('p');
  await sleep(500);
  const { load } = await observe(pty, () => sleep(5000));
  pty.send('p');
  return load;
}

async function measureNsnake(command, folder) {
  const pty = new Pty([command], { folder });
  await pty.until('Arcade');
  await pty.press(KEYS.enter, 'Score');
  await sleep(1000);
  const { bytes, load } = await observe(pty, () => sleep(10_000));
  const paused = await observePaused(pty);
  await pty.end();
  return { bytes, play: load, paused };
}

/** On a map with as much wall as the default one, and room for laps. The one food is in a corner, where the map's edges lead the snake. */
export async function play({ folder, nsnake }) {
  const field = (row) => ({ 16: 'bbbbo', 23: '+' })[row] ?? '';
  const rows = Array.from({ length: 24 }, (_, row) =>
    row < 2 ? '#'.repeat(80) : field(row).padEnd(32, 'b') + '########bbbb'.repeat(4),
  );
  writeFileSync(join(folder, 'field'), rows.join('\n'));
  const pty = Pty.mazer(['play', 'field'], { folder });
  await pty.until('Score');
  await laps(pty, 1);
  const alone = await observe(pty, () => laps(pty, 4));
  const paused = await observePaused(pty);
  pty.send(KEYS.left);
  await sleep(20 * TICK);
  await pty.press(KEYS.down, 'Your name');
  await pty.press(KEYS.escape, 'R retry');
  await pty.press('r', 'Score: ');
  await sleep(7 * TICK);
  await laps(pty, 1);
  const raced = await observe(pty, () => laps(pty, 2));
  await pty.end();

  const theirs = nsnake ? await measureNsnake(nsnake, folder) : NSNAKE;
  const row = (work, judged, unit, their, must, aim) =>
    report(work, shown(judged / their, 'x'), `nSnake${nsnake ? '' : ', quoted,'} ${shown(their, unit)}`, {
      judged,
      unit,
      must,
      aim,
    });
  row('output a tick', alone.bytes, ' B', theirs.bytes, 120, 38);
  row('output a tick, racing a ghost', raced.bytes, ' B', theirs.bytes, 120, 38);
  row('processor in play', alone.load, '%', theirs.play, 1, 0.3);
  row('processor, paused', paused, '%', theirs.paused, 0.2, 0);
}
