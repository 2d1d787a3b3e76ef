// npm run pictures: makes everything in assets/pictures by driving the real program through a pty.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillClub } from '../bench/parts/club-fixture.mjs';
import { KEYS, Pty, ROOT, sleep } from '../support/pty.js';
import { annotate, paint, writeGif, writePng } from './render.js';

const OUT = join(ROOT, 'assets/pictures');
const folder = join(tmpdir(), 'mazer-pictures');
const WAYS = ['up', 'down', 'left', 'right'];
const LARGE = { columns: 120, rows: 35 };
const DRAWN_MAZE = `
+--+--+--+--+--+--+--+--+
S     |        |        |
+--+  +  +--+  +  +--+  +
|     |  |     |     |  |
+  +--+  +  +--+--+  +  +
|        |           |  |
+  +--+--+--+--+  +--+  +
|              |  |     E
+--+--+--+--+--+--+--+--+
`;

const frames = [];
let pty;

async function start(args, wanted, { config = '', ...size } = {}) {
  await pty?.end();
  mkdirSync(join(folder, '.config/mazer'), { recursive: true });
  writeFileSync(join(folder, '.config/mazer/config.toml'), `club = "~/club"\n${config}`);
  pty = Pty.mazer(['--player', 'Player One', ...args], { folder, env: { MAZER_HOME: '' }, ...size });
  await pty.until(wanted);
}

/** The cell just after a text on the screen. */
function after(text) {
  const row = pty.lines.findIndex((line) => line.search(text) >= 0);
  if (row < 0) throw new Error(`no ${text} on the screen:\n${pty.text}`);
  const { index, 0: found } = pty.lines[row].match(text);
  return [Math.min(index + found.length + 1, pty.terminal.cols - 2), row];
}

/** `marks` are the texts that the tour's numbered notes speak of. */
async function shoot(name, marks = [], settling = 400) {
  await sleep(settling);
  writePng(join(OUT, `${name}.png`), annotate(paint(pty.terminal), marks.map(after)));
}

const addFrame = (delay) => frames.push({ picture: paint(pty.terminal), delay });

async function film(count, delay) {
  for (let frame = 0; frame < count; frame++) {
    const started = performance.now();
    addFrame(delay);
    await sleep(delay - (performance.now() - started));
  }
}

/** Par's route, a direction a tick, with a few steps taken back and made again early on. */
function fumbledRoute(file) {
  const cells = readFileSync(join(ROOT, 'maps', file), 'utf8').replaceAll('\n', '');
  const { route } = JSON.parse(readFileSync(join(ROOT, 'dist/pars.json'), 'utf8'))[cells]['3,1000,100,1'];
  const steps = route.slice(2, 5);
  return route.toSpliced(5, 0, ...steps.toReversed().map((way) => way ^ 1), ...steps);
}

async function drive(route, onTick) {
  const ticks = () => {
    const [, score, eaten] = /Score: (\d+).*Food: (\d+)/.exec(pty.lines[0]) ?? [];
    return score ? 1000 + 100 * eaten - score : Infinity;
  };
  for (const [tick, way] of route.entries()) {
    await pty.until(() => ticks() >= tick);
    if (way !== route[tick - 1]) pty.send(KEYS[WAYS[way]]);
    await onTick(tick);
  }
}

async function mazer() {
  await start([], 'Enter open');
  await film(16, 120);
  await shoot('splash');
  await start(['play', 'saturn', '--speed', 'slow'], 'Score: ');
  await pty.press('g', 'ghost: Par');
  await drive(fumbledRoute('18-saturn.txt'), async (tick) => {
    if (tick > 20 && tick < 90) addFrame(80);
    if (tick === 64) await shoot('play', [/ \+6 /, /gold/], 0);
  });
  await pty.until('gold medal');
  await shoot('result', [/medal +new/, /Par {2}/, /food 1\./], 1500);
  addFrame(2000);

  await start([], 'Enter open', LARGE);
  await pty.press(`c${KEYS.down.repeat(17)}`, '18/32');
  await shoot('picker', [], 900);
  await start([], 'Enter open', LARGE);
  await pty.press('t', 'Player One');
  await shoot('top-ten');
  await pty.press(`\t${KEYS.right.repeat(2)}`, 'Player Two');
  await shoot('leaderboard');
  await pty.press('\t', 'All the shipped maps');
  await shoot('standings');

  await start(['daily', '--date', '2026-12-01'], 'Daily maze', LARGE);
  await shoot('daily', [], 900);
  await start(['versus', 'orchard'], 'Food');
  pty.send(`a${KEYS.right}`);
  await shoot('versus', [], 1500);
}

async function maps() {
  await start(['map', 'edit', 'butterfly'], 'pencil', LARGE);
  await pty.press('gm', 'left-right');
  await shoot('editor', [], 1200);
  writeFileSync(join(folder, 'drawn.txt'), DRAWN_MAZE);
  await start(['play', 'drawn.txt'], 'stretched');
  await shoot('import');
}

async function mario() {
  await start(['mario', 'watch', '--seed', '18'], 'seed 18');
  await film(70, 150);
  await start(['mario', 'watch', '--seed', '18'], 'seed 18', LARGE);
  await pty.press(' g70\r', /Move +70/);
  await shoot('mario', [/Princess/, /Win chance \d+%/], 2500);
  await pty.press('\x1b[F', 'Turning point');
  await shoot('mario-ending', [], 1500);
  await pty.press('o', 'of 100,000 games');
  await shoot('odds');
  await pty.press(KEYS.escape, 'Turning point');
  await pty.press(`w${KEYS.down.repeat(6)}`, 'by the Koopa share');
  await shoot('lab', [], 3000);
}

async function themes() {
  await start([], 'Enter open', { config: 'theme = "light"' });
  await pty.press('o', 'Snake length');
  await shoot('theme-light', [], 700);
  await start(['mario', 'watch', 'pocket', '--seed', '3'], 'seed 3', { config: 'theme = "colour-blind"' });
  await pty.press(' vff', 'Paused');
  await shoot('theme-colour-blind', [], 900);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
fillClub(join(folder, 'club'), ['Player Two', 'Player Three', 'Player Four', 'Player Five'], 32);
try {
  for (const tour of [mazer, maps, mario, themes]) await tour();
  writeGif(join(OUT, 'demo.gif'), frames);
} finally {
  await pty?.end();
  rmSync(folder, { recursive: true });
}
