import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, Pty, sleep } from '../../support/pty.js';
import { answerTime, compare, mazer, median, processorSeconds, report, shown } from '../measure.js';

const [ROWS, COLUMNS] = [200, 400];
const STYLES = ['corridors', 'rooms', 'caves'];
const WINDOWS = [
  [80, 24],
  [200, 50],
];

/** The largest map, with no walls, the start in its middle, 500 food, and whatever `tileAt` adds. */
function writeOpenMap(path, tileAt = () => undefined) {
  const cellAt = (row, column) => {
    if (row === ROWS / 2 && column === COLUMNS / 2) return 'o';
    return row % 10 === 0 && (column + row) % 16 === 3 ? '+' : (tileAt(row, column) ?? 'b');
  };
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => cellAt(row, column)),
  );
  writeFileSync(path, `size ${ROWS}x${COLUMNS}\n${rows.map((row) => row.join('')).join('\n')}\n`);
}

const warpAt = (row, column) =>
  column % 44 === 20 ? { 5: '123456789', 195: '987654321' }[row]?.[(column - 20) / 44] : undefined;
const gateAt = (row, column) =>
  row % 2 === 1 && (row * COLUMNS + column) % 7 === 3 ? '^>v<'[(row + column) % 4] : undefined;

function reportKeys(work, times) {
  report(work, shown(median(times), ' ms'), `slowest ${shown(Math.max(...times), ' ms')}`, {
    judged: median(times),
    unit: ' ms',
    must: 30,
  });
}

async function measurePlay(folder, [columns, rows], rounds) {
  const pty = Pty.mazer(['play', 'tiled', '--speed', 'slow', '--player', 'Bench'], { folder, columns, rows });
  await pty.until('♠ ace');
  const times = { turn: [], retry: [] };
  await pty.press('g', 'Ghost: ');
  for (let round = 0; round < 2 * rounds; round++) {
    pty.send(KEYS.left);
    await sleep(100);
    times.turn.push(await answerTime(pty, KEYS.right, true));
    times.retry.push(await answerTime(pty, 'r', true));
  }
  await pty.end();
  for (const [work, all] of Object.entries(times)) reportKeys(`largest map, ${work}, ${columns}x${rows}`, all);
}

/** A long straight at normal speed, on which every tick moves the view. */
async function measureScrolling(folder, [columns, rows]) {
  const pty = Pty.mazer(['play', './lane', '--player', 'Bench'], { folder, columns, rows });
  await pty.until('♠ ace');
  pty.send(KEYS.right);
  // By then the view has begun to move, and the thread that found par has gone.
  await sleep(35_000);
  const [used, offset] = [processorSeconds(pty.child.pid), pty.output.length];
  await sleep(10_000);
  const [load, bytes] = [10 * (processorSeconds(pty.child.pid) - used), Buffer.byteLength(pty.output.slice(offset))];
  await pty.end();
  report(`largest map, scrolling, ${columns}x${rows}`, shown(load, '% of a core'), shown(bytes / 10_000, ' KB/s'), {});
}

/** The caves, with the start at the end of a lane that crosses them. */
function writeLane(folder) {
  const lines = readFileSync(join(folder, 'caves'), 'utf8').replace('o', 'b').split('\n');
  lines[ROWS / 2] = `#o${lines[ROWS / 2].slice(2).replaceAll('#', 'b')}`;
  writeFileSync(join(folder, 'lane'), lines.join('\n'));
}

async function measureEditor(folder, [columns, rows], rounds) {
  const pty = Pty.mazer(['map', 'edit', './caves'], { folder, columns, rows });
  await pty.until('Arrows move');
  await sleep(3000);
  const times = [];
  for (let round = 0; round < 2 * rounds; round++) times.push(await answerTime(pty, round % 2 ? 'b' : '#'));
  await pty.end();
  reportKeys(`largest map, painting, ${columns}x${rows}`, times);
}

/** Maps of 200×400 with 500 food. */
export async function large({ folder, rounds }) {
  for (const style of STYLES) mazer(`map new ${style} --size ${ROWS}x${COLUMNS} --style ${style} --seed 1`, folder);
  writeLane(folder);
  writeOpenMap(join(folder, 'open'));
  writeOpenMap(join(folder, 'tiled'), (row, column) => warpAt(row, column) ?? gateAt(row, column));
  for (const map of [...STYLES, 'open', 'tiled']) {
    const [check] = compare(rounds, () => mazer(`map check ./${map}`, folder));
    report(`largest map, check, ${map}`, '', '', { judged: check.seconds, unit: ' s', must: 3 });
  }
  for (const window of WINDOWS) {
    await measurePlay(folder, window, rounds);
    await measureScrolling(folder, window);
    await measureEditor(folder, window, rounds);
  }
}
