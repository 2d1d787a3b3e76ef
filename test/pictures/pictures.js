// npm run pictures: makes everything in assets/pictures by driving the real program through a pty.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillClub } from '../bench/parts/club-fixture.mjs';
import { KEYS, Pty, ROOT, sleep } from '../support/pty.js';
import { SshGuest } from '../support/ssh-guest.js';
import { paint, writeGif, writePng } from './render.js';

const OUT = join(ROOT, 'assets/pictures');
const MAPS = join(ROOT, 'maps');
const folder = join(tmpdir(), 'mazer-pictures');
const WAYS = ['up', 'down', 'left', 'right'];
const PLAYERS = 'Otter Lynx Heron Gecko Marten Puffin Badger Wren Ibex Newt'.split(' ');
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
  pty = Pty.mazer(['--player', PLAYERS[0], ...args], { folder, env: { MAZER_HOME: '' }, ...size });
  await pty.until(wanted);
}

async function shoot(name, settling = 400) {
  await sleep(settling);
  writePng(join(OUT, `${name}.png`), paint(pty.terminal));
}

const addFrame = (delay) => frames.push({ picture: paint(pty.terminal), delay });

async function film(count, delay) {
  for (let frame = 0; frame < count; frame++) {
    const started = performance.now();
    addFrame(delay);
    await sleep(delay - (performance.now() - started));
  }
}

const cellsOf = (file) => readFileSync(join(MAPS, file), 'utf8').replaceAll('\n', '');

/** A direction for each tick. */
function parRoute(file) {
  return JSON.parse(readFileSync(join(ROOT, 'dist/pars.json'), 'utf8'))[cellsOf(file)]['3,1000,100,1'].route;
}

/** With a few steps taken back and made again early on. */
function fumbled(route) {
  const steps = route.slice(2, 5);
  return route.toSpliced(5, 0, ...steps.toReversed().map((way) => way ^ 1), ...steps);
}

/** Steers by the score on a player's screen. A gap in the route is a tick of standing still at the start. */
async function drive(player, route, onTick) {
  const ticks = () => {
    // At the start, a notice may hide the food count.
    const [, score, eaten = 0] = /Score: (\d+)(?:.*Food: (\d+))?/.exec(player.text) ?? [];
    return score ? 1000 + 100 * eaten - score : -1;
  };
  for (const [tick, way] of route.entries()) {
    await player.until({ test: () => ticks() >= tick });
    if (way !== route[tick - 1]) player.send(KEYS[WAYS[way]]);
    await onTick?.(tick);
  }
}

async function mazer() {
  await start(['play', 'saturn', '--speed', 'slow'], 'Score: ');
  await pty.press('g', 'Ghost: Par');
  await drive(pty, fumbled(parRoute('18-saturn.txt')), async (tick) => {
    if (tick > 20 && tick < 90) addFrame(80);
    if (tick === 84) await shoot('play', 0);
  });
  await pty.until('gold medal');
  await sleep(1500);
  addFrame(2000);
  await pty.press('m', '→ par');
  await shoot('result');
  addFrame(2000);

  await start([], 'Enter open', LARGE);
  await pty.press(`c${KEYS.down.repeat(17)}`, '18/32');
  await shoot('picker', 900);
  await start([], 'Enter open', LARGE);
  await pty.press('tf', PLAYERS[1]);
  await shoot('top-ten', 900);
}

/** Three guests and a ghost. The picture is of the guest who is second. */
async function race() {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--club', 'club'];
  await start(['serve', ...flags], 'Ctrl-C closes it', { config: 'map = "volcano"' });
  const port = Number(/ssh -p (\d+)/.exec(pty.text)[1]);
  const guests = [];
  for (const name of PLAYERS.slice(0, 3)) {
    const guest = await SshGuest.enter(port, name, { window: { cols: LARGE.columns, rows: LARGE.rows } });
    await guest.until('Enter open');
    await guest.press('v', 'Lobby');
    await guest.press(KEYS.enter, 'Race on volcano');
    guests.push(guest);
  }
  // The ghosts come once the club has been read.
  await sleep(1500);
  for (const guest of guests) guest.send(KEYS.enter);
  const route = parRoute('30-volcano.txt');
  const lateBy = (ticks) => [...Array(ticks), ...route].slice(0, 100);
  await Promise.all([14, 0, 36].map((ticks, seat) => drive(guests[seat], lateBy(ticks))));
  writePng(join(OUT, 'race.png'), paint(guests[0].terminal));
  for (const { client } of guests) client.end();
}

async function maps() {
  await start(['map', 'edit', 'butterfly'], 'Pencil', LARGE);
  await pty.press('g', '→');
  await shoot('editor', 1200);
  writeFileSync(join(folder, 'drawn.txt'), DRAWN_MAZE);
  await start(['play', 'drawn.txt'], 'Stretched');
  await shoot('import');
}

async function mario() {
  await start(['mario', 'watch', '--seed', '18'], 'seed 18');
  await film(70, 150);
  await start(['mario', 'watch', '--seed', '18'], 'seed 18', LARGE);
  await pty.press(' g70\r', /Move +70/);
  await shoot('mario', 2500);
  await pty.press(`w${KEYS.down.repeat(6)}`, 'by the Koopa share');
  await shoot('lab', 3000);
}

async function options() {
  await start([], 'Enter open', { config: 'theme = "light"' });
  await pty.press('o', 'Snake length');
  await shoot('options', 700);
}

/** The benchmark's made-up records, under their maps' real names. */
function makeClub(club) {
  fillClub(club, PLAYERS.slice(1), 32);
  const names = new Map(readdirSync(MAPS).map((file) => [cellsOf(file), file.replace(/^\d+-|\.txt$/g, '')]));
  for (const file of readdirSync(club)) {
    const replay = JSON.parse(readFileSync(join(club, file), 'utf8'));
    writeFileSync(join(club, file), JSON.stringify({ ...replay, name: names.get(replay.map.join('')) }));
  }
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
makeClub(join(folder, 'club'));
try {
  for (const tour of [mazer, race, maps, mario, options]) await tour();
  writeGif(join(OUT, 'demo.gif'), frames);
} finally {
  await pty?.end();
  rmSync(folder, { recursive: true });
}
