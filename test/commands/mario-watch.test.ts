import { expect, onTestFinished, test } from 'vitest';
import { call, PROGRAM, QUICKLY, scratch } from '../support/cli';
import { posixTest } from '../support/platform';
import { Pty } from '../support/pty.js';

const WORLD = '4\n5\n3\n20\n20\n20\n20\n20\n';
const logOf = async (folder) => (await call(['mario', 'run', 'pocket', '-', '--seed', '3'], { folder })).stdout;

function started(command, folder) {
  const pty = new Pty(command, { folder });
  onTestFinished(() => pty.end());
  return pty;
}

const watch = (files, ...args) =>
  started([process.execPath, ...QUICKLY, PROGRAM, 'mario', 'watch', ...args], scratch(files));

test('a file is a world or a log by what it holds, whatever its name', async () => {
  const log = await logOf();
  await watch({ 'a.log': `${WORLD}Mario collected a coin, I hope.\n` }, 'a.log').until(/Level 1\/4[\s\S]*Win chance/);
  // This program echoes its world before it plays.
  const pty = watch({ 'world.txt': WORLD + log }, 'world.txt');
  await pty.until('log world.txt');
  await pty.press('\x1b[F', log.split('\n').at(-2));
});

posixTest.each([
  ['world', () => WORLD, 'Win chance'],
  ['log', logOf, 'Before the first move'],
])('a %s can come from a pipe, which is read only once', async (_, text, shown) => {
  const line = 'mkfifo pipe; cat file > pipe & exec "$0" "$@" mario watch pipe';
  await started(['sh', '-c', line, process.execPath, ...QUICKLY, PROGRAM], scratch({ file: await text() })).until(
    shown,
  );
});

test.each([
  [['bad'], /^bad:\d+: .*sum to 101.* Nor is it a log: /],
  [['log', '--seed', '3'], /this file is a log/],
  [['log', '--world', 'bad'], /^bad:\d+: .*sum to 101/],
  [['classic', '--world', 'pocket'], /--world says which world a log/],
])('%j is refused with its cause', async (args, cause) => {
  const folder = scratch({ bad: WORLD.replace('20', '21'), log: await logOf() });
  const { status, stderr } = await call(['mario', 'watch', ...args], { folder });
  expect([status > 0, stderr]).toEqual([true, expect.stringMatching(cause)]);
});
