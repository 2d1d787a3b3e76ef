import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, Pty, sleep } from '../../support/pty.js';
import { median, processorSeconds, report, shown } from '../measure.js';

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
/** nSnake as it was measured once, for when it is not there to be measured again. */
const NSNAKE = { bytes: 38, play: 1.3, paused: 0.9 };

/** Bytes a tick of `period` milliseconds, or else a frame, and the percentage of one core, while `activity` runs. */
async function observe(pty, activity, period) {
  const [started, used, offset] = [performance.now(), processorSeconds(pty.child.pid), pty.output.length];
  let [frames, lastHeard] = [0, 0];
  const listener = pty.child.onData(() => {
    frames += Number(performance.now() - lastHeard > 30);
    lastHeard = performance.now();
  });
  await activity();
  listener.dispose();
  const elapsed = performance.now() - started;
  const load = (100_000 * (processorSeconds(pty.child.pid) - used)) / elapsed;
  return { bytes: Buffer.byteLength(pty.output.slice(offset)) / (period ? elapsed / period : frames), load };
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
  const alone = await observe(pty, () => laps(pty, 6), TICK);
  const paused = await observePaused(pty);
  pty.send(KEYS.left);
  await sleep(20 * TICK);
  await pty.press(KEYS.down, 'Map cleared');
  await pty.press('r', 'Score: ');
  pty.send(' ');
  await sleep(10 * TICK);
  const raced = await observe(pty, () => laps(pty, 6), TICK);
  await pty.end();
  return { alone, raced, paused };
}

export async function play({ folder, nsnake }) {
  writeField(folder);
  const theirs = nsnake ? await measureNsnake(nsnake, folder) : NSNAKE;
  const row = (work, judged, unit, their, must, aim) =>
    report(work, shown(judged / their, 'x'), `nSnake${nsnake ? '' : ', quoted,'} ${shown(their, unit)}`, {
      judged,
      unit,
      must,
      aim,
    });
  for (const size of SIZES) {
    const { alone, raced, paused } = await measureLaps(folder, size);
    const at = size.join('x');
    row(`output a tick, ${at}`, alone.bytes, ' B', theirs.bytes, 120, 60);
    row(`output a tick with a ghost, ${at}`, raced.bytes, ' B', theirs.bytes, 120, 60);
    row(`processor in play, ${at}`, alone.load, '%', theirs.play, 1, 0.3);
    row(`processor with a ghost, ${at}`, raced.load, '%', theirs.play, 1, 0.3);
    row(`processor, paused, ${at}`, paused, '%', theirs.paused, 0.2, 0);
  }
}

/** Milliseconds from a key to the last byte of the answer. It is sent just after a tick, so that no tick answers for it. */
async function answerTime(pty, key) {
  const { length } = pty.output;
  await pty.until(() => pty.output.length > length);
  await sleep(40);
  let answered = Number.NaN;
  const listener = pty.child.onData(() => {
    answered = performance.now();
  });
  const sent = performance.now();
  pty.send(key);
  await sleep(200);
  listener.dispose();
  return answered - sent;
}

/** On castle, which has 16 food for the splits and the medal in reach to cover, and beside par's ghost. */
export async function keys({ folder, rounds }) {
  for (const [columns, rows] of SIZES) {
    const pty = Pty.mazer(['play', 'castle', '--speed', 'slow', '--player', 'Bench'], { folder, columns, rows });
    await pty.until('Score');
    pty.send('g');
    const times = { turn: [], retry: [] };
    for (let round = 0; round < 2 * rounds; round++) {
      pty.send(KEYS.up);
      await sleep(100);
      times.turn.push(await answerTime(pty, KEYS.right));
      times.retry.push(await answerTime(pty, 'r'));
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
