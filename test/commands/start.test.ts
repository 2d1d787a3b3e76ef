import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROGRAM, QUICKLY, ROOT, scratch } from '../support/cli';
import { SHORT_MAP } from '../support/maps.js';
import { canRun, posixDescribe, posixTest } from '../support/platform';
import { KEYS, Pty } from '../support/pty.js';
import { WORLD } from '../support/workplace';

/** Runs a shell script in which `mazer` is the built program. */
function shell(script, folder = scratch()) {
  const args = ['-c', `mazer() { "$NODE" "$FLAG" "$PRELOAD" "$PROGRAM" "$@"; }; ${script}`];
  const [FLAG, PRELOAD] = QUICKLY;
  const env = { PATH: process.env.PATH, MAZER_HOME: folder, NODE: process.execPath, FLAG, PRELOAD, PROGRAM };
  return spawnSync('sh', args, { cwd: folder, env, encoding: 'utf8', timeout: 40_000 });
}

function started(pty) {
  onTestFinished(() => pty.end());
  return pty;
}

posixDescribe('with the current folder deleted', () => {
  const GONE = 'mkdir gone; cd gone; rmdir ../gone;';

  test.each(['mario odds classic --games 10', 'map list', 'scores', 'mario run classic "$MAZER_HOME/log"'])(
    '%s works',
    (line) => expect(shell(`${GONE} mazer ${line}`)).toMatchObject({ status: 0, stderr: '' }),
  );

  test.each(['mario run classic log', 'map new a.txt', 'map check a/b.txt'])('%s fails in one line', (line) => {
    const folder = scratch();
    expect(shell(`${GONE} mazer ${line}`, folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.+\n$/),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  test('under a game, it is still finished and saved', async () => {
    const home = scratch({ 'short.txt': SHORT_MAP, 'config.toml': 'map = "short.txt"' });
    const folder = join(home, 'gone');
    mkdirSync(folder);
    const pty = started(Pty.mazer(['--player', 'Ann'], { folder, env: { MAZER_HOME: home } }));
    await pty.until('Quit');
    rmdirSync(folder);
    await pty.press('p', 'Score: ');
    await pty.press(KEYS.right, 'R retry');
    pty.send('\x03');
    await pty.exited;
    expect(pty.text.trim()).toBe('');
    expect(readFileSync(join(home, 'score.txt'), 'utf8')).toMatch(/^10\d\d /m);
  });
});

const UNSHARE = ['unshare', '--map-root-user', '--pid', '--fork', '--kill-child'];

describe.runIf(canRun(...UNSHARE, 'true'))('as process 1', () => {
  const first = (...args) => started(new Pty([...UNSHARE, process.execPath, PROGRAM, ...args], { folder: scratch() }));

  test('Ctrl-C ends the menu', async () => {
    const pty = first();
    await pty.until('Quit');
    pty.send('\x03');
    expect(await pty.exited).toMatchObject({ exitCode: 130 });
  });

  test('SIGTERM ends a command that is too busy to listen', async () => {
    const pty = first('mario', 'verify', '-');
    const childOf = (pid) => Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'), 10);
    // The first process listens from just after it has started the second.
    const listens = (pid) => /SigCgt:.*7$/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
    await pty.until(() => childOf(pty.child.pid) > 0 && listens(childOf(pty.child.pid)));
    process.kill(childOf(pty.child.pid), 'SIGTERM');
    expect(await pty.exited).toMatchObject({ exitCode: 143 });
  });
});

posixTest.each([
  'mario run marathon -',
  'map new -',
  'mario odds classic --games 100',
  'mario odds classic --games 9 --sweep lives=1..30 --csv',
  '--help',
])('output of %s that is cut short is an error', (line) => {
  expect(shell(`ulimit -f 1; mazer ${line} > out`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^\(standard output\): cannot write: .*size limit.*\n$/),
  });
});

describe('under npm start', () => {
  /** As npm runs it: in the package's folder, with these variables. */
  const start = (line, folder, kept = {}) =>
    spawnSync(process.execPath, [...QUICKLY, PROGRAM, ...line.split(' ').filter(Boolean)], {
      cwd: ROOT,
      encoding: 'utf8',
      env: { MAZER_HOME: folder, npm_lifecycle_event: 'start', npm_package_name: 'mazer', INIT_CWD: folder, ...kept },
    });

  test('paths are taken from where it was typed', () => {
    const folder = scratch({ 'w.txt': WORLD });
    expect(start('mario run w.txt game.log', folder).status).toBe(0);
    expect(readdirSync(folder).sort()).toEqual(['game.log', 'w.txt']);
  });

  test('a command to paste begins with npm start', () => {
    expect(start('mario odds classic --games 9', scratch()).stdout).toMatch(/ npm start "?--"? mario watch classic/);
  });

  test.each([
    ['mario odds classic', { npm_config_json: 'true' }, '--json'],
    ['mario run classic -', { npm_config_grids: '' }, '--no-grids'],
    ['', { npm_config_player: 'Ann' }, '--player'],
  ])('"%s" does not run without a flag that npm kept, as when PowerShell drops the --', (line, kept, flag) => {
    expect(start(line, scratch(), kept)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`npm kept ${flag} for itself`),
    });
  });
});

posixTest.each([
  ['a pipe', 'cat w.txt | mazer mario odds -', '--config'],
  ['a file that is then changed', 'mazer mario odds w.txt', "it's\n\x1b"],
])('a printed command gives the same game, for a world from %s', (_, odds, seed) => {
  const folder = scratch({ 'w.txt': WORLD, seed });
  const report = shell(`${odds} --games 200 --seed="$(cat seed)"`, folder).stdout;
  const command = /the longest +(.*)/.exec(report)[1].replace('watch', 'run');
  expect(shell(`echo changed > w.txt; ${command} log`, folder).stdout).toContain(
    `in ${/most (\d+)/.exec(report)[1]} moves`,
  );
});
