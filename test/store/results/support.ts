import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RIGHT, UP } from '../../../src/core/direction';
import { parseMap } from '../../../src/mazer/map/check';
import { formatReplay } from '../../../src/mazer/race/replay-text';
import { STANDARD_RULES, scoreAt } from '../../../src/mazer/rules/rules';
import { findHome } from '../../../src/store/home';
import { Records } from '../../../src/store/results/results';
import { ROOT, scratch } from '../../support/cli';
import { SHORT_MAP } from '../../support/maps.js';

export const SHORT = {
  name: 'short',
  board: parseMap(SHORT_MAP, ''),
  difficulty: 'normal',
  rules: STANDARD_RULES.normal,
};

/** Clears the short map after standing for `delay` ticks: 1097 points less the delay. */
export function clearing(delay, fields = {}) {
  const run = { ...SHORT, speed: 'normal', date: '2027-01-02', ...fields };
  return { turns: [[delay, RIGHT]], ticks: delay + 3, score: scoreAt(run.rules, delay + 3, 1), ...run };
}

/** Loses its three lives at once, with 997 points. */
export const CRASH = { ...clearing(0), turns: [0, 1, 2].map((tick) => [tick, UP]), score: 997 };

/** As the first release stored it. */
export const unnamed = (delay) => clearing(delay, { speed: undefined, date: undefined });

export const newHome = (flags = {}) => findHome(flags, scratch());

/** A folder of the first release's, where Zoë Q. has a best of 1097 on the short map. */
export function firstReleaseFolder() {
  const folder = scratch();
  cpSync(join(ROOT, 'test/golden/home'), folder, { recursive: true });
  return folder;
}

/** The records of one launch. `await launch.saved()` waits for its writes, and for the club however slow it is. */
export function launch(home, player, options = {}) {
  let writes = Promise.resolve();
  const records = new Records(home, { ...options, player, queue: (write) => (writes = writes.then(write)) });
  return Object.assign(records, { saved: () => writes.then(() => records.updateClub()) });
}

/** A launch that plays one game. */
export async function file(home, run, name) {
  const records = launch(home, name);
  const saved = records.saves.add(run);
  records.saves.close();
  await records.saved();
  return saved;
}

export function putReplay(folder, name, run) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), formatReplay(run));
}

export const bestScore = (home, player, speed = 'normal') =>
  new Records(home, { player }).bests().on(SHORT, speed)?.score;

export async function gathered(home) {
  const records = new Records(home);
  await records.rescan();
  return records.book;
}

/** `Ann 1097` for each row. */
export const rowsIn = (book, speed) =>
  book.leaderboard(SHORT, speed).map(({ player = 'Anonymous', score }) => `${player} ${score}`);

/** The same for each replay in a folder. */
export const replaysIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
    .map(({ player, score }) => `${player} ${score}`)
    .sort();
