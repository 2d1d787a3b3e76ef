import { join } from 'node:path';
import { Pty } from '../../support/pty.js';
import { compare, mazer, median, report } from '../measure.js';
import { fillClub } from './club-fixture.mjs';

const PLAYERS = Array.from({ length: 100 }, (_, index) => `Player ${index}`);
const RECORDS_EACH = 40;

/** Turns the page back and forth while the club is read. Gives the time until it is in, and the slowest key's. */
async function onScreen(folder) {
  const pty = Pty.mazer(['--club', 'club'], { folder, columns: 120, rows: 35 });
  await pty.until('Top ten');
  const started = performance.now();
  let slowestKey = 0;
  await pty.press('t\t\t', 'All the shipped maps');
  while (!pty.text.includes('Player ')) {
    for (const [key, wanted] of [
      ['\x1b[Z', 'MAZER  Leaderboards'],
      ['\t', 'MAZER  Standings'],
    ]) {
      const pressed = performance.now();
      await pty.press(key, wanted);
      slowestKey = Math.max(slowestKey, performance.now() - pressed);
    }
  }
  const seconds = (performance.now() - started) / 1000;
  await pty.end();
  return { seconds, slowestKey };
}

/** 100 players and 4,000 records, none of them seen before. */
export async function club({ folder, rounds }) {
  fillClub(join(folder, 'club'), PLAYERS, RECORDS_EACH);
  const limits = { unit: ' s', must: 1, aim: 0.5 };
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
  while (visits.length < rounds) visits.push(await onScreen(folder));
  report('club, the standings on screen', '', '', { ...limits, judged: median(visits.map(({ seconds }) => seconds)) });
  const slowest = median(visits.map(({ slowestKey }) => slowestKey));
  report('club, the slowest key meanwhile', '', '', { judged: slowest, unit: ' ms', must: 150, aim: 50 });
}
