import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, Pty, sleep } from '../../support/pty.js';
import { median, report } from '../measure.js';

const MAPS = 3000;
/** No player presses a key sooner after a new screen. */
const REACTION_MILLISECONDS = 200;
const RULES = { lives: 3, startingScore: 1000, foodBonus: 100, decay: 1 };
const nameOf = (number) => `own${String(number).padStart(4, '0')}`;

/** Each map is an open field with its number in wall, and has a replay that runs along its one row of food. */
function fillHome(folder) {
  for (const name of ['maps', 'replays']) mkdirSync(join(folder, name));
  for (let number = 1; number <= MAPS; number++) {
    const name = nameOf(number);
    const marked = { 4: number.toString(2).replaceAll('0', 'b').replaceAll('1', '#'), 12: `o${'bbbbb+'.repeat(12)}` };
    const map = Array.from({ length: 24 }, (_, row) => (marked[row] ?? '').padEnd(80, 'b'));
    const text = `${map.join('\n')}\n`;
    const key = createHash('sha256')
      .update(text + Object.values(RULES).join(' '))
      .digest('hex')
      .slice(0, 12);
    const run = { name, difficulty: 'normal', rules: RULES, score: 2128, ticks: 72, turns: '0:right', map };
    writeFileSync(join(folder, 'maps', `${name}.txt`), text);
    writeFileSync(
      join(folder, 'replays', `${name}-normal-${key}.json`),
      JSON.stringify({ format: 'mazer-replay', version: 1, ...run }),
    );
  }
}

/** Milliseconds from a key to the screen that answers it. */
async function timed(pty, key, wanted) {
  const pressed = performance.now();
  await pty.press(key, wanted);
  return performance.now() - pressed;
}

async function visit(folder, columns, rows) {
  const pty = Pty.mazer([], { folder, columns, rows });
  await pty.until('Top ten');
  const opening = await timed(pty, 'c', 'orchard');
  await sleep(REACTION_MILLISECONDS);
  const rowOf = (number) => new RegExp(`► ${nameOf(number)} .*(0:14\\.4|2128)`);
  const moves = [await timed(pty, '\x1b[F', rowOf(MAPS))];
  for (let step = 1, number = MAPS; step <= 30; step++) {
    number -= step % 2 ? 1 : 8;
    moves.push(await timed(pty, step % 2 ? KEYS.up : '\x1b[5~', rowOf(number)));
  }
  await pty.end();
  // In a small window the first move reads the first of the player's own files, which starts the encoding detector.
  return { opening, firstMove: moves[0], slowestMove: Math.max(...moves.slice(1)) };
}

/** With 3,000 maps of the player's own, and a replay of each. */
export async function picker({ folder, rounds }) {
  fillHome(folder);
  for (const [columns, rows] of [
    [80, 24],
    [200, 50],
  ]) {
    const visits = [];
    while (visits.length < rounds) visits.push(await visit(folder, columns, rows));
    const row = (work, field, must) =>
      report(`picker ${work}, ${columns}x${rows}`, '', '', {
        judged: median(visits.map((one) => one[field])),
        unit: ' ms',
        must,
      });
    row('opens', 'opening', 500);
    row('first move', 'firstMove', 150);
    row('later moves, at worst', 'slowestMove', 50);
  }
}
