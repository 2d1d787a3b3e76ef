import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { parseMap } from '../../src/mazer/map/check';
import { parseScores } from '../../src/mazer/records/top-ten';
import { STANDARD_RULES } from '../../src/mazer/rules/rules';
import { findHome } from '../../src/store/home';
import { ScoreFile } from '../../src/store/scores';
import { ROOT, scratch } from '../support/cli';
import { mapText, SHORT_MAP } from '../support/maps.js';
import { sleep } from '../support/pty.js';

const STARTER = readFileSync(join(ROOT, 'scores/score.txt'), 'utf8');
const NOBODY = 65534;
const scoresIn = (folder) => readFileSync(join(folder, 'score.txt'), 'utf8');
let addScore = '';

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'mazer-'));
  chmodSync(folder, 0o755);
  addScore = join(folder, 'add-score.cjs');
  for (const path of ['package.json', 'scores']) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const define = { 'import.meta.dirname': '__dirname' };
  buildSync({
    entryPoints: [join(import.meta.dirname, 'add-score.js')],
    outfile: addScore,
    bundle: true,
    platform: 'node',
    define,
  });
  return () => rmSync(folder, { recursive: true });
});

test('ten games that end at once lose no entry, even past a lock that was left behind', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'score.txt.lock'));
  const names = Array.from({ length: 10 }, (_, index) => `Player ${index}`);
  await Promise.all(names.map((name) => promisify(execFile)(process.execPath, [addScore, folder, name])));
  expect(
    parseScores(scoresIn(folder))
      .entries.map(({ name }) => name)
      .sort(),
  ).toEqual(names);
  expect(readdirSync(folder).sort()).toEqual(['recent.json', 'score.txt']);
});

test('a lock dated in the future does not block for ever', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'score.txt.lock'));
  utimesSync(join(folder, 'score.txt.lock'), new Date('2100-01-01'), new Date('2100-01-01'));
  await new ScoreFile(findHome({}, folder)).add({ score: 2000, name: 'A' });
  expect(scoresIn(folder)).toMatch(/^2000 A\n/);
});

test('a kill at any moment leaves a whole table', async () => {
  const killAfter = async (milliseconds) => {
    const folder = scratch();
    const child = spawn(process.execPath, [addScore, folder, 'Busy', 'again']);
    await once(child.stdout, 'data');
    await sleep(milliseconds);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(scoresIn(folder)).toMatch(/^(\d+ +\S.*\n){10}$/);
  };
  await Promise.all([0, 3, 7, 13, 29, 47].map(killAfter));
});

test('a disk that fills in mid-write leaves the old file whole, and says so', () => {
  const old = `${STARTER}${'a note that must be kept\n'.repeat(100)}`;
  const folder = scratch({ 'score.txt': old });
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, addScore, folder, 'A'], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/score\.txt: cannot write: .*free some space/);
  expect([scoresIn(folder), readdirSync(folder)]).toEqual([old, ['score.txt']]);
});

test.each([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
])('so does a read-only %s', (_, folderMode, fileMode) => {
  const folder = scratch({ 'score.txt': STARTER });
  chmodSync(join(folder, 'score.txt'), fileMode);
  chmodSync(folder, folderMode);
  // Root may write anywhere, so it hands the job to a user who may not.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const { stdout } = spawnSync(process.execPath, [addScore, folder, 'A'], { encoding: 'utf8', ...user });
  chmodSync(folder, 0o700);
  expect([stdout, scoresIn(folder)]).toEqual([expect.stringMatching(/cannot write: permission denied/), STARTER]);
});

test('a link is followed, not replaced', async () => {
  const folder = scratch({ 'real.txt': '5 Old\n' });
  symlinkSync('real.txt', join(folder, 'score.txt'));
  await new ScoreFile(findHome({}, folder)).add({ score: 9, name: 'New' });
  expect([lstatSync(join(folder, 'score.txt')).isSymbolicLink(), scoresIn(folder)]).toEqual([
    true,
    '9    New\n5    Old\n',
  ]);
});

test('neither the starter table nor a file that is not text is ever written', async () => {
  const folder = scratch({ 'score.txt': '\0\0\0\0' });
  const entry = { score: 2000, name: 'A' };
  await expect(new ScoreFile(findHome({ scores: join(ROOT, 'scores/score.txt') }, folder)).add(entry)).rejects.toThrow(
    /never written/,
  );
  await expect(new ScoreFile(findHome({}, folder)).add(entry)).rejects.toThrow(/binary/);
  expect(scoresIn(folder)).toBe('\0\0\0\0');
});

test("a map's table is found by its content and rules, not by its name", async () => {
  const home = findHome({}, scratch());
  const course = { name: 'one', board: parseMap(SHORT_MAP, ''), difficulty: 'normal', rules: STANDARD_RULES.normal };
  await new ScoreFile(home, course).add({ score: 7, name: 'A' });
  const sizeFor = (change) => new ScoreFile(home, { ...course, ...change }).read().entries.length;
  const changes = [
    { name: '../other' },
    { board: parseMap(mapText('o+'), '') },
    { rules: { ...course.rules, lives: 9 } },
  ];
  expect(changes.map(sizeFor)).toEqual([1, 0, 0]);
});
