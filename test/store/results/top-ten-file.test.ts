import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseScores } from '../../../src/mazer/results/top-ten';
import { findHome } from '../../../src/store/home';
import { TopTenFile } from '../../../src/store/results/top-ten-file';
import { ROOT, scratch } from '../../support/cli';
import { IS_ROOT, posixDescribe, posixTest } from '../../support/platform';
import { sleep } from '../../support/pty.js';

const STARTER = readFileSync(join(ROOT, 'scores/score.txt'), 'utf8');
const fileIn = (folder) => join(folder, 'score.txt');
const scoresIn = (folder) => readFileSync(fileIn(folder), 'utf8');
const namesIn = (folder) => parseScores(scoresIn(folder)).entries.map(({ name }) => name);
const addToTopTen = (home, { score, name }) => new TopTenFile(home).enter('a.1', { score, player: name });
let addScore = '';

const add = (folder, name, options = {}) =>
  promisify(execFile)(process.execPath, [addScore, fileIn(folder), name], options);

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'mazer-'));
  chmodSync(folder, 0o755);
  addScore = join(folder, 'add-score.cjs');
  for (const path of ['package.json', 'scores']) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  // These files are plain ASCII, and the real detector would take most of each process's time.
  writeFileSync(join(folder, 'detector.js'), "export const detect = () => ({ encoding: 'ascii' });");
  const define = { 'import.meta.dirname': '__dirname' };
  buildSync({
    entryPoints: [join(import.meta.dirname, 'add-score.js')],
    outfile: addScore,
    bundle: true,
    platform: 'node',
    define,
    alias: { jschardet: join(folder, 'detector.js') },
  });
  return () => rmSync(folder, { recursive: true });
});

test('ten games that end at once lose no entry, whatever their clocks say, past a lock that was left behind', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'score.txt.lock'));
  const names = Array.from({ length: 10 }, (_, index) => `Player ${index}`);
  await Promise.all(
    names.map((name, index) => add(folder, name, { env: { SKEW: `${(index - 5) * 4000}`, HURRY: '1' } })),
  );
  expect(namesIn(folder).sort()).toEqual(names);
  expect(readdirSync(folder)).toEqual(['score.txt']);
});

posixDescribe.each([
  ['of our own', 0o644],
  ['that others may write', 0o666],
])('a file %s', (_, mode) => {
  const folderWith = (text) => {
    const folder = scratch({ 'score.txt': text });
    chmodSync(fileIn(folder), mode);
    return folder;
  };

  test('is whole after a kill at any moment', async () => {
    const killAfter = async (milliseconds) => {
      const folder = folderWith(STARTER);
      const { dev, ino } = statSync(fileIn(folder));
      const child = spawn(process.execPath, [addScore, fileIn(folder), 'Busy', 'Infinity']);
      await once(child.stdout, 'data');
      await sleep(milliseconds);
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(`/tmp/mazer-${dev}-${ino}.lock`, { recursive: true, force: true });
      expect(scoresIn(folder)).toMatch(/^(\d+ +\S.*\n){10}\n*$/);
    };
    await Promise.all([0, 7, 13, 29].map(killAfter));
  });

  test.each([
    ['grows', 'A'.repeat(60), 512 - STARTER.length - 5],
    ['shrinks', 'A', 2000],
  ])('stays as it was if the disk fills as it %s, and says so', (_, name, extra) => {
    const old = `${STARTER}${'n'.repeat(extra)}\n`;
    const folder = folderWith(old);
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, addScore, fileIn(folder), name];
    // Some shells count that limit in blocks of 1,024.
    const { stdout } = spawnSync('sh', limited, { encoding: 'utf8', env: { ...process.env, POSIXLY_CORRECT: '1' } });
    expect(stdout).toMatch(/score\.txt: cannot write: .*free some space/);
    expect([scoresIn(folder), readdirSync(folder)]).toEqual([old, ['score.txt']]);
  });
});

posixTest('a read-only file is left alone, with the reason', async () => {
  const folder = scratch({ 'score.txt': STARTER });
  chmodSync(fileIn(folder), 0o444);
  chmodSync(folder, 0o777);
  // Root may write anywhere, so it hands the job to a user who may not.
  const { stdout } = await add(folder, 'A', IS_ROOT ? { uid: 65534, gid: 65534 } : {}).catch((failure) => failure);
  expect([stdout, scoresIn(folder)]).toEqual([expect.stringMatching(/cannot write: permission denied/), STARTER]);
});

describe.runIf(IS_ROOT)('a file that two users may write', () => {
  const CLASS = 61000;
  const ANN = { uid: 61001, gid: 61001 };
  const BOB = { uid: 61002, gid: CLASS };
  const permissionsIn = (folder) => ['uid', 'gid', 'mode'].map((field) => statSync(fileIn(folder))[field]);

  function sharedFolder(folderMode, fileMode) {
    const folder = scratch({ 'score.txt': '' });
    for (const path of [fileIn(folder), folder]) chownSync(path, ANN.uid, CLASS);
    chmodSync(fileIn(folder), fileMode);
    chmodSync(folder, folderMode);
    return folder;
  }

  test.each([
    ['a sticky folder', 0o1777, 0o666],
    ['a read-only folder', 0o555, 0o666],
    ['a folder that only one of them may write', 0o755, 0o666],
    ['a group folder', 0o770, 0o660],
  ])('takes the scores of both in %s, and keeps its owner, group and mode', async (_, folderMode, fileMode) => {
    const folder = sharedFolder(folderMode, fileMode);
    const [before, isSticky] = [permissionsIn(folder), folderMode > 0o777];
    await Promise.all([ANN, BOB, ANN, BOB].map((user, index) => add(folder, `P${index}`, user)));
    expect(namesIn(folder).sort()).toEqual(['P0', 'P1', 'P2', 'P3']);
    // In a sticky folder, the last to leave the other's lock cannot remove it. An empty one keeps nobody waiting.
    const left = readdirSync(folder, { recursive: true }).filter((name) => !isSticky || name !== 'score.txt.lock');
    expect([permissionsIn(folder), left]).toEqual([before, ['score.txt']]);
  });

  test("is not blocked by the other's dead lock in a sticky folder", async () => {
    const blocked = async (mode) => {
      const folder = sharedFolder(0o1777, 0o666);
      const lock = join(folder, 'score.txt.lock');
      mkdirSync(lock);
      writeFileSync(join(lock, '1-a.token'), '');
      chownSync(lock, ANN.uid, ANN.gid);
      chmodSync(lock, mode);
      await add(folder, 'Bob', { ...BOB, env: { HURRY: '1' } });
      return namesIn(folder);
    };
    expect(await Promise.all([0o777, 0o755, 0o700].map(blocked))).toEqual([['Bob'], ['Bob'], ['Bob']]);
  });
});

test('a score that others have pushed out meanwhile takes no place', async () => {
  const folder = scratch({ 'score.txt': STARTER });
  expect(await addToTopTen(findHome({}, folder), { score: 101, name: 'Late' })).toBeUndefined();
  expect(scoresIn(folder)).toBe(STARTER);
});

test('the starter table is never written', async () => {
  const home = findHome({ scores: join(ROOT, 'scores/score.txt') }, scratch());
  await expect(addToTopTen(home, { score: 2000, name: 'A' })).rejects.toThrow(/never written/);
});

test.each([
  ['binary', '\0\0\0\0'],
  ['rich text', '{\\rtf1\\ansi\n\\f0 1200 Ann\\\n900 Bob}'],
])('nor is a file that is %s', async (kind, text) => {
  const folder = scratch({ 'score.txt': text });
  await expect(addToTopTen(findHome({}, folder), { score: 2000, name: 'A' })).rejects.toThrow(kind);
  expect(scoresIn(folder)).toBe(text);
});
