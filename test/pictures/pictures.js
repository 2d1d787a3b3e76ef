// npm run pictures: makes everything in assets/pictures by driving the real program through a pty.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS, Pty, ROOT, sleep } from '../support/pty.js';
import { annotate, paint, writeGif, writePng } from './render.js';

const OUT = join(ROOT, 'assets/pictures');
const folder = join(tmpdir(), 'mazer-pictures');
const PAR_TURNS = JSON.parse(readFileSync(join(ROOT, 'test/golden/replay.json'), 'utf8'))
  .turns.split(' ')
  .map((turn) => turn.split(':'));

const frames = [];
let pty;

async function start(args, wanted, config = '') {
  await pty?.end();
  mkdirSync(join(folder, '.config/mazer'), { recursive: true });
  writeFileSync(join(folder, '.config/mazer/config.toml'), config);
  pty = Pty.mazer(args, { folder, env: { MAZER_HOME: '' } });
  await pty.until(wanted);
}

/** `marks` are the cells, as [column, row], that the tour's numbered notes speak of. */
async function shoot(name, marks = [], settling = 150) {
  await sleep(settling);
  writePng(join(OUT, `${name}.png`), annotate(paint(pty.terminal), marks));
}

async function film(count, delay) {
  for (let frame = 0; frame < count; frame++) {
    const started = performance.now();
    frames.push({ picture: paint(pty.terminal), delay });
    await sleep(delay - (performance.now() - started));
  }
}

/** Follows par's route on the default map, `late` ticks after the start, calling `onTick` as it goes. */
async function drive(late, lastTick, onTick = () => {}) {
  const ticks = () => {
    const [, score, eaten] = /Score: (\d+).*Food: (\d)/.exec(pty.lines[0]) ?? [];
    return score ? 1000 + 100 * eaten - score : Infinity;
  };
  for (let tick = 0; tick <= lastTick; tick++) {
    await pty.until(() => ticks() >= tick);
    const turn = PAR_TURNS.find(([at]) => Number(at) + late === tick);
    if (turn) pty.send(KEYS[turn[1]]);
    onTick(tick);
  }
}

async function mazer() {
  await start([], 'Enter open');
  await film(24, 120);
  await shoot('splash', [
    [27, 10],
    [1, 14],
    [78, 14],
  ]);
  await pty.press('p', 'Score: ');
  await drive(5, 176, (tick) => tick < 70 && frames.push({ picture: paint(pty.terminal), delay: 80 }));
  await pty.until('gold medal');
  await sleep(800);
  await pty.press('Player One', 'Player One');
  await shoot('result', [
    [12, 6],
    [5, 9],
    [19, 12],
    [76, 17],
  ]);
  frames.push({ picture: paint(pty.terminal), delay: 1800 });
  await pty.press(KEYS.enter, 'newest');
  await shoot('top-ten', [
    [29, 2],
    [40, 8],
    [9, 23],
  ]);
  await pty.press('r', 'Score: ');
  await drive(16, 72);
  await shoot('play', [[14, 0], ...['O', 'ooo'].map(markBefore)], 0);

  await start([], 'Enter open');
  await pty.press(`c${KEYS.down.repeat(5)}`, () => !pty.text.includes('…') && pty.text.includes('► whale'));
  await shoot('picker', [
    [52, 0],
    [73, 14],
  ]);
  writeFileSync(join(folder, 'typo.txt'), readFileSync(join(ROOT, 'maps/map.txt'), 'utf8').replace('bob', 'b0b'));
  await pty.press('f', 'Path');
  await pty.press('typo.txt', '│  typo.txt');
  await pty.press(KEYS.enter, 'not a map character');
  await shoot('file-error', [
    [20, 2],
    [74, 20],
  ]);

  await start([], 'Enter open');
  await pty.press(`r${KEYS.left}t7\r`, /seed 7\n.*par \d/);
  await shoot('random-maze');
  await pty.press(`${KEYS.escape}`, 'Enter open');
  await pty.press('o', 'Snake length');
  await shoot('options');
}

function markBefore(text) {
  const row = pty.lines.findIndex((line, y) => y > 0 && line.includes(text));
  return [pty.lines[row].indexOf(text) - 3, row];
}

async function editor() {
  await start(['map', 'edit', 'castle'], 'Pencil');
  const drag = (x1, y1, x2, y2) => `\x1b[<0;${x1};${y1}M\x1b[<32;${x2};${y2}M\x1b[<0;${x2};${y2}m`;
  await pty.press(`\x1b[5~r${drag(26, 2, 32, 4)}p3${drag(29, 3, 29, 3)}1`, 'out of reach');
  await shoot('editor', [
    [34, 2],
    [68, 22],
    [44, 23],
  ]);
}

async function mario() {
  await start(['mario', 'watch', '--seed', '18'], 'seed 18');
  await sleep(1000);
  await film(36, 200);
  await pty.press('ffff', 'Paused');
  await shoot('mario', [
    [4, 21],
    [78, 2],
    [78, 12],
    [78, 15],
  ]);
  await pty.press('\x1b[F', 'the game in');
  await shoot('mario-ending');
  await pty.press('o', 'of 100,000 games');
  await shoot('odds', [
    [74, 3],
    [34, 8],
    [74, 8],
    [8, 23],
  ]);
  await pty.press(KEYS.escape, 'the game in');
  await pty.press(`w${KEYS.down.repeat(3)}`, 'More enemies');
  await shoot('lab');
}

async function themes() {
  await start(['play', 'saucer'], 'Score: ', 'theme = "light"');
  await pty.press(KEYS.left, '·');
  await shoot('theme-light', [], 700);
  await start(['mario', 'watch', 'pocket', '--seed', '3'], 'seed 3', 'theme = "colour-blind"');
  await shoot('theme-colour-blind', [], 900);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
try {
  for (const tour of [mazer, editor, mario, themes]) await tour();
  writeGif(join(OUT, 'demo.gif'), frames);
} finally {
  await pty?.end();
  rmSync(folder, { recursive: true });
}
