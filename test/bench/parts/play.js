import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, Pty, sleep } from '../../support/pty.js';
import { answerTime, median, processorSeconds, report, shown } from '../measure.js';

const TICK = 200;
const SIZES = [
  [80, 24],
  [200, 50],
];
/** One lap: each direction, and for how many ticks. */
const LAP = [
  ['right', 8],
  ['up', 4],
  ['left', 8],
  ['down', 4],
];

/** Bytes a tick of `period` milliseconds, and the percentage of one core, while `activity` runs. */
async function observe(pty, activity, period = TICK) {
  const [started, used, offset] = [performance.now(), processorSeconds(pty.child.pid), pty.output.length];
  await activity();
  const elapsed = performance.now() - started;
  const load = (100_000 * (processorSeconds(pty.child.pid) - used)) / elapsed;
  return { bytes: Buffer.byteLength(pty.output.slice(offset)) / (elapsed / period), load };
}

async function laps(pty, count, dash = '') {
  for (const [direction, ticks] of Array(count).fill(LAP).flat()) {
    pty.send(KEYS[direction] + dash);
    await sleep((ticks * TICK) / (dash ? 2 : 1));
  }
}

async function observePaused(pty) {
  pty.send('p');
  await sleep(500);
  const { load } = await observe(pty, () => sleep(5000));
  pty.send('p');
  return load;
}

/** As much wall as the default map, and room for laps. The one food is in a corner, where the map's edges lead the snake. */
function writeField(folder) {
  const field = (row) => ({ 16: 'bbbbo', 23: '+' })[row] ?? '';
  const rows = Array.from({ length: 24 }, (_, row) =>
    row < 2 ? '#'.repeat(80) : field(row).padEnd(32, 'b') + '########bbbb'.repeat(4),
  );
  writeFileSync(join(folder, 'field'), rows.join('\n'));
}

/** Laps alone, a pause, and then laps behind the ghost of the first ones. */
async function measureLaps(folder, [columns, rows]) {
  const pty = Pty.mazer(['play', 'field', '--player', `Bench ${columns}`], { folder, columns, rows });
  await pty.until('Score');
  await laps(pty, 1);
  const alone = await observe(pty, () => laps(pty, 6));
  const paused = await observePaused(pty);
  pty.send(KEYS.left);
  await sleep(20 * TICK);
  await pty.press(KEYS.down, () => /Map cleared|Top ten/.test(pty.text));
  await pty.press('r', 'Score: ');
  pty.send(' ');
  await sleep(10 * TICK);
  const raced = await observe(pty, () => laps(pty, 6));
  const dashed = await observe(pty, () => laps(pty, 6, 'f'), TICK / 2);
  await pty.end();
  return { alone, raced, dashed, paused };
}

export async function play({ folder }) {
  writeField(folder);
  for (const size of SIZES) {
    const { paused, ...runs } = await measureLaps(folder, size);
    const isSmall = size === SIZES[0];
    const row = (work, judged, unit, must) =>
      report(`${work}, ${size.join('x')}`, shown(judged, unit), '', { judged, unit, must });
    for (const [how, { bytes, load }] of Object.entries(runs)) {
      row(`output a tick, ${how}`, bytes, ' B', isSmall ? 400 : 800);
      row(`processor, ${how}`, load, '%', isSmall ? 2 : 4);
    }
    row('processor, paused', paused, '%', 0.2);
  }
}

/** On castle, which has 16 food for the splits to cover, and beside par's ghost. */
export async function keys({ folder, rounds }) {
  for (const [columns, rows] of SIZES) {
    const pty = Pty.mazer(['play', 'castle', '--speed', 'slow', '--player', 'Bench'], { folder, columns, rows });
    await pty.until('Score');
    pty.send('g');
    const times = { turn: [], retry: [] };
    for (let round = 0; round < 2 * rounds; round++) {
      pty.send(KEYS.up);
      await sleep(100);
      times.turn.push(await answerTime(pty, KEYS.right, true));
      times.retry.push(await answerTime(pty, 'r', true));
    }
    await pty.end();
    const row = (work, all) =>
      report(`${work}, ${columns}x${rows}`, shown(median(all), ' ms'), `slowest ${shown(Math.max(...all), ' ms')}`, {
        judged: median(all),
        unit: ' ms',
        must: 30,
      });
    row('key to screen', times.turn);
    row('retry to board', times.retry);
  }
}
