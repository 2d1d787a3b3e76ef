import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '../../player-model/load.js';
import { KEYS, PROGRAM, ROOT, sleep } from '../../support/pty.js';
import { logIn, newKey, openShell, SshGuest } from '../../support/ssh-guest.js';
import { processorSeconds, report, shown } from '../measure.js';
import { fillClub } from './club-fixture.mjs';

const TICK = 200;
const SECONDS = 40;
const RESULT_MILLISECONDS = 4000;
const WAYS = ['up', 'down', 'left', 'right'];
const VISITS = { warmUp: 300, counted: 1000, atOnce: 10 };
const [QUESTION, ANSWER] = ['\x1b[5n', '\x1b[0n'];

async function serve(folder) {
  const flags = ['--port', '0', '--max-players', '2000'];
  const child = spawn(process.execPath, [PROGRAM, 'serve', ...flags], {
    env: { MAZER_HOME: folder },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const welcome = await new Promise((done) => child.stdout.once('data', done));
  child.stdout.on('data', (text) => / error /.test(text) && console.error(String(text)));
  const megabytes = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
  const stop = () => new Promise((done) => child.on('close', done).kill());
  return { pid: child.pid, port: Number(/-p (\d+)/.exec(welcome)[1]), megabytes, stop };
}

/** Par's route on the map that Play starts. */
function parRoute() {
  const cells = readFileSync(join(ROOT, 'maps/map.txt'), 'utf8').replace(/\s/g, '');
  return JSON.parse(readFileSync(join(ROOT, 'dist/pars.json'), 'utf8'))[cells]['3,1000,100,1'].route;
}

/**
 * A guest with no emulator, who answers each frame, steers par's route by counting them, and retries when it is cleared.
 * `onTick` is given how late each tick's frame was, against the earliest that its run's beat has been seen to allow.
 */
async function player(port, name, route, onTick, isRacer = false) {
  const client = await logIn(port, name);
  const channel = (await openShell(client)).setEncoding('utf8');
  let [tick, beat, turnedAt] = [undefined, Infinity, -Infinity];
  const steer = () => (route[tick] !== undefined && route[tick] !== route[tick - 1] ? KEYS[WAYS[route[tick]]] : '');
  const begin = async (key) => {
    channel.write(key);
    await sleep(300 + Math.random() * TICK);
    [tick, beat] = [0, Infinity];
    channel.write(steer());
  };
  channel.on('data', (text) => {
    for (let questions = text.split(QUESTION).length - 1; questions > 0; questions--) {
      if (tick === undefined) {
        channel.write(ANSWER);
        // A race's first frame is its countdown, in which the first move is chosen.
        if (isRacer && beat === Infinity && text.includes('Score')) void begin('');
      } else if (performance.now() - turnedAt < TICK / 2) {
        // This frame only shows the turn: half a tick had gone by when its key arrived.
        channel.write(ANSWER);
        turnedAt = -Infinity;
      } else {
        const start = performance.now() - ++tick * TICK;
        beat = Math.min(beat, start);
        onTick(start - beat);
        channel.write(ANSWER + steer());
        if (steer()) turnedAt = performance.now();
        // After a stall the game takes up a new beat, and does not hurry to catch up.
        if (start - beat > TICK / 4) beat = start;
        if (tick < route.length) continue;
        tick = undefined;
        if (!isRacer) setTimeout(() => channel.writable && begin('r'), RESULT_MILLISECONDS);
      }
    }
  });
  await new Promise((done) => channel.once('data', done));
  if (isRacer) channel.write('v\r');
  else await begin('p');
  return Object.assign(client, { channel });
}

async function watcher(port, name) {
  const client = await logIn(port, name);
  const channel = (await openShell(client)).setEncoding('utf8');
  channel.on('data', (text) => text.includes(QUESTION) && channel.write(ANSWER)).write('m');
  return client;
}

/** So many in play, and so many more who watch Mario. */
async function crowd(folder, count, watchers = 0) {
  const server = await serve(folder);
  const route = parRoute();
  let lateness = [];
  const arrivals = Array.from({ length: watchers }, (_, index) => watcher(server.port, `Watcher ${index}`));
  // They come over the length of a run, so that runs end, and are saved, at a steady rate.
  for (let index = 0; index < count; index++, await sleep((route.length * TICK + RESULT_MILLISECONDS) / count)) {
    arrivals.push(player(server.port, `Guest ${index}`, route, (late) => lateness.push(late)));
  }
  const clients = await Promise.all(arrivals);
  lateness = [];
  const before = processorSeconds(server.pid);
  await sleep(SECONDS * 1000);
  const load = (100 * (processorSeconds(server.pid) - before)) / SECONDS;
  const [megabytes, late] = [server.megabytes(), lateness.sort((a, b) => a - b)[Math.floor(lateness.length * 0.99)]];
  for (const client of clients) client.end();
  await server.stop();
  return { load, megabytes, late, records: readdirSync(join(folder, 'arcade/club')).length };
}

/** Each visit logs in with a key, starts a game, and drops its connection. */
async function memoryGrowth(folder) {
  const server = await serve(folder);
  const privateKey = newKey();
  let visits = 0;
  const visit = async () => {
    const client = await logIn(server.port, `Visitor ${visits++}`, { privateKey });
    const channel = (await openShell(client)).resume();
    await new Promise((done) => channel.once('data', done));
    channel.write(`p${KEYS.left}`);
    await sleep(250);
    client.end();
  };
  const upTo = async (count) => {
    const sizes = [];
    while (visits < count) {
      await Promise.all(Array.from({ length: VISITS.atOnce }, visit));
      sizes.push(server.megabytes());
    }
    return Math.min(...sizes.slice(-15));
  };
  const sizes = [await upTo(VISITS.warmUp), await upTo(VISITS.warmUp + VISITS.counted)];
  await server.stop();
  return sizes;
}

export async function arcade({ folder }) {
  const { load, megabytes, late, records } = await crowd(join(folder, 'hundred'), 100);
  report('arcade of 100, processor', `${records} records`, '', { judged: load, unit: '%', must: 35 });
  report('arcade of 100, memory', '', '', { judged: megabytes, unit: ' MB', must: 300 });
  report('arcade of 100, 99% of ticks within', '', '', { judged: late, unit: ' ms', must: 20 });
  const [first, last] = await memoryGrowth(join(folder, 'visits'));
  report('arcade, growth over 1,000 visits', shown(last, ' MB'), `from ${shown(first, ' MB')}`, {
    judged: last - first,
    unit: ' MB',
    must: 20,
  });
}

/** A hundred in one room, from the start of a race to its end, when all their runs are saved. */
export async function race({ folder }) {
  const server = await serve(folder);
  const route = parRoute();
  const [clients, lateness] = [[], []];
  for (let index = 0; index < 100; index++) {
    clients.push(await player(server.port, `Guest ${index}`, route, (late) => lateness.push(late), true));
    await sleep(50);
  }
  for (const client of clients.slice(1)) client.channel.write('\r');
  await sleep(2000);
  clients[0].channel.write('\r');
  while (lateness.length === 0) await sleep(50);
  const [before, seconds] = [processorSeconds(server.pid), (route.length * TICK) / 1000 + 3];
  await sleep(seconds * 1000);
  const load = (100 * (processorSeconds(server.pid) - before)) / seconds;
  const late = lateness.sort((a, b) => a - b)[Math.floor(lateness.length * 0.99)];
  const records = readdirSync(join(folder, 'arcade/club')).length;
  report('race of 100, processor', `${records} records`, '', { judged: load, unit: '%', must: 35 });
  report('race of 100, memory', '', '', { judged: server.megabytes(), unit: ' MB', must: 300 });
  report('race of 100, 99% of ticks within', '', '', { judged: late, unit: ' ms', must: 20 });
  for (const client of clients) client.end();
  await server.stop();
}

/** With 20,000 records in the club, ten play while another guest opens table after table. */
export async function tables({ folder }) {
  fillClub(
    join(folder, 'arcade/club'),
    Array.from({ length: 500 }, (_, index) => `Player ${index}`),
    40,
  );
  const server = await serve(folder);
  const reader = await SshGuest.enter(server.port, 'Reader', { window: { cols: 120, rows: 35 } });
  await sleep(10_000);
  let latest = 0;
  const route = parRoute();
  const clients = [reader.client];
  for (let index = 0; index < 10; index++) {
    clients.push(await player(server.port, `Guest ${index}`, route, (late) => (latest = Math.max(latest, late))));
  }
  latest = 0;
  for (let round = 0; round < 5; round++) {
    for (const [keys, wanted] of [
      ['t', 'Player '],
      [`\t${KEYS.right}`, '◄ map ►'],
      [KEYS.escape, 'Watch Mario'],
    ]) {
      await reader.press(keys, wanted);
      await sleep(1000);
    }
  }
  for (const client of clients) client.end();
  await server.stop();
  report('club of 20,000, latest tick beside T', '', '', { judged: latest, unit: ' ms', must: 50 });
}

export async function mixed({ folder }) {
  const { load, late } = await crowd(folder, 20, 80);
  report('20 play, 80 watch Mario: 99% within', shown(load, '%'), '', { judged: late, unit: ' ms' });
}

/** A hundred more each time, until their ticks are late. The clients share the machine. */
export async function capacity({ folder }) {
  for (let count = 200, isOnTime = true; isOnTime || count <= 300; count += 100) {
    const { load, megabytes, late } = await crowd(join(folder, `${count}`), count);
    report(`arcade of ${count}, 99% of ticks within`, shown(load, '%'), shown(megabytes, ' MB'), {
      judged: late,
      unit: ' ms',
      must: count === 300 ? 20 : undefined,
    });
    isOnTime = late <= 20;
  }
}

export async function lag() {
  const { campaignFiles, lagRates } = await loadModel();
  const files = campaignFiles(join(ROOT, 'maps'));
  for (const speed of ['normal', 'fast']) {
    const [local, lagged] = lagRates(files, 300, speed, [0.1, 150]).map((share) => 100 * share);
    report(`clears lost at 150 ms, ${speed}`, shown(lagged, '%'), `${shown(local, '%')} locally`, {
      judged: local - lagged,
      unit: ' points',
      must: speed === 'normal' ? 2 : undefined,
    });
  }
}
