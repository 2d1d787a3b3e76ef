import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pty, ROOT } from '../../support/pty.js';
import { compare, mazer, median, processorSeconds, report } from '../measure.js';
import { fillClub } from './club-fixture.mjs';

const PLAYERS = Array.from({ length: 100 }, (_, index) => `Player ${index}`);
const DEFAULT_MAP = readFileSync(join(ROOT, 'maps/map.txt'), 'utf8');
const RECORDS_EACH = 40;
/** Long enough that Node's one tidying of its memory, about 0.1 s of work, is not most of the figure. */
const IDLE_SECONDS = 60;

/** With a map's top ten open: the share of a core while nothing happens, and how soon a new record shows. */
async function watch(pty, folder) {
  await pty.press('\t\x1b[C', '◄ map ►');
  await sleep(5000);
  const before = processorSeconds(pty.child.pid);
  await sleep(IDLE_SECONDS * 1000);
  const idle = (100 * (processorSeconds(pty.child.pid) - before)) / IDLE_SECONDS;
  const [best] = mazer('scores --map map --speed normal --json --club club', folder).stdout.split('\n');
  const record = readdirSync(join(folder, 'club'))
    .map((name) => JSON.parse(readFileSync(join(folder, 'club', name), 'utf8')))
    .find(
      ({ map, difficulty, score }) =>
        difficulty === 'normal' && `${map.join('\n')}\n` === DEFAULT_MAP && score === JSON.parse(best).score,
    );
  const arrival = join(folder, 'club', 'new.json');
  writeFileSync(arrival, JSON.stringify({ ...record, player: 'Newcomer' }));
  const written = performance.now();
  await pty.until('Newcomer');
  const delay = (performance.now() - written) / 1000;
  rmSync(arrival);
  return { idle, delay };
}

/** Turns the page back and forth while the club is read. Gives the time until it is in, and the slowest key's. */
async function onScreen(folder, watches) {
  const pty = Pty.mazer(['--club', 'club'], { folder, columns: 120, rows: 35 });
  await pty.until('Top ten');
  const started = performance.now();
  let slowestKey = 0;
  await pty.press('t', 'MAZER  Players');
  while (!pty.text.includes('Player ')) {
    for (const [key, wanted] of [
      ['\t', 'MAZER  Top ten'],
      ['\t', 'MAZER  Players'],
    ]) {
      const pressed = performance.now();
      await pty.press(key, wanted);
      slowestKey = Math.max(slowestKey, performance.now() - pressed);
    }
  }
  const seconds = (performance.now() - started) / 1000;
  const watched = watches && (await watch(pty, folder));
  await pty.end();
  return { seconds, slowestKey, ...watched };
}

/** 100 players and 4,000 records, none of them seen before. */
export async function club({ folder, rounds }) {
  fillClub(join(folder, 'club'), PLAYERS, RECORDS_EACH);
  const limits = { unit: ' s', must: 1 };
  for (const [work, line] of [
    ['club, a leaderboard', 'scores --map spiral'],
    ['club, the standings', 'standings'],
  ]) {
    const printed = () => {
      const result = mazer(`${line} --json --club club`, folder);
      if (result.stdout.trim().split('\n').length !== PLAYERS.length) throw new Error(`${line} left players out`);
      return result;
    };
    report(work, '', '', { ...limits, judged: compare(rounds, printed)[0].seconds });
  }
  const visits = [];
  while (visits.length < rounds) visits.push(await onScreen(folder, visits.length === 0));
  report('club, the standings on screen', '', '', { ...limits, judged: median(visits.map(({ seconds }) => seconds)) });
  const slowest = median(visits.map(({ slowestKey }) => slowestKey));
  report('club, the slowest key meanwhile', '', '', { judged: slowest, unit: ' ms', must: 150 });
  report('club, an open table at rest', '', '', { judged: visits[0].idle, unit: '% of a core', must: 1 });
  report('club, a new record on screen', '', '', { judged: visits[0].delay, unit: ' s', must: 2 });
}
