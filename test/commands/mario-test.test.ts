import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { sourceWith } from '../mario/exam/support';
import { call, PROGRAM, QUICKLY, scratch } from '../support/cli';
import { IS_POSIX, linuxTest, posixTest } from '../support/platform';

const NODE = process.execPath;
/** As deaf as an endless loop, but it leaves the processor to the other tests. */
const HANG = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);';

/** A newer Node would keep its own code cache in that folder. */
const withTemporary = (folder) => ({ TMPDIR: folder, TEMP: folder, NODE_DISABLE_COMPILE_CACHE: '1' });

/** Tests a program in a folder of files. `temporary` is what is left in the folder for temporary files. */
async function examine(args, files = {}) {
  const [folder, temporary] = [scratch(files), scratch()];
  const result = await call(['mario', 'test', ...args], { folder, env: withTemporary(temporary) });
  const outcome = args.includes('--json') ? JSON.parse(result.stdout) : undefined;
  return { ...result, outcome, folder, temporary: readdirSync(temporary) };
}

/** Gives a program a fixed seed and padded lines. The exam then asks it for no game of 600 levels. */
const withShortExam = (source) =>
  `let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  ${source.replace('log.join(', "log.map((text) => text.replace(/[.]$/, '.'.padEnd(800))).join(")}`;

/**
 * A program that fails is tried again in each new second, so such programs are tested side by side. Where there is a
 * shell, it runs the same program: it starts far sooner than Node.
 */
async function problemsOf([script, inShell], ...flags) {
  const [runner, source] = IS_POSIX && inShell ? ['sh', inShell] : [NODE, script];
  const [folder, temporary] = [scratch({ 'program.cjs': source }), scratch()];
  const args = [...QUICKLY, PROGRAM, 'mario', 'test', '--json', ...flags, '--', runner, 'program.cjs'];
  const env = { ...process.env, MAZER_HOME: folder, ...withTemporary(temporary) };
  const tester = spawn(NODE, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  return (await json(tester.stdout)).problems;
}

test("Mazer's own mario run passes, even beside a file named mario, and leaves nothing behind", async () => {
  const { status, stdout, temporary } = await examine(['--', NODE, ...QUICKLY, PROGRAM, 'mario', 'run'], { mario: '' });
  expect([status, stdout.split('\n').at(-2), temporary]).toEqual([0, expect.stringMatching(/^PASS/), []]);
});

test('a fault names a log that is kept with its world, and that verify fails in the same way', async () => {
  const source = sourceWith('coins === 20', 'coins === 21').replace('process.argv.slice(2)', "['../in.txt', 'out/o']");
  const { status, outcome } = await examine(
    ['--json', '--world-file', '../in.txt', '--log-file', 'out/o', '--', NODE, 'program.cjs'],
    { 'program.cjs': withShortExam(source) },
  );
  const [{ log, cause, line }] = outcome.problems;
  expect([status, outcome.ok, outcome.problems.length, outcome.rules.coinLife]).toEqual([1, false, 1, 'broken']);
  expect(readdirSync(dirname(log))).toHaveLength(2);
  const verified = await call(['mario', 'verify', log, '--world', log.replace(/log$/, 'world'), '--json']);
  expect(JSON.parse(verified.stdout).problems).toMatchObject([{ cause, line }]);
});

test('--input is typed for a program that asks, {world} may stand within a word, and standard output is read', async () => {
  const asks = "readFileSync(0, 'utf8') === 'world.txt\\nlog.txt\\n'";
  const source = sourceWith('process.argv.slice(2)', `[${asks} && process.argv[2].replace('--in=', ''), 1]`);
  const args = ['--json', '--input', '{world}\\n{log}', NODE, 'program.cjs', '--in={world}'];
  const { outcome } = await examine(args, { 'program.cjs': withShortExam(source) });
  expect(outcome).toMatchObject({ problems: [], rules: { coin: 'held' } });
});

posixTest('a folder that is nested deeper than a path can name is removed', async () => {
  const script =
    'for (let n = 0; n < 90; n++) { require("fs").mkdirSync("d".repeat(60)); process.chdir("d".repeat(60)); }';
  const { outcome, temporary } = await examine(['--json', '--', NODE, 'program.cjs'], { 'program.cjs': script });
  expect([outcome.problems.length, temporary]).toEqual([1, []]);
});

test('each way in which a run can fail is one finding', async () => {
  const write = 'require("fs").writeFileSync';
  const failures = [
    [['throw new RangeError("off the grid")'], { cause: 'status', quote: 'RangeError: off the grid' }],
    [['console.log("Which file?")', 'echo "Which file?"'], { cause: 'no-log', quote: 'Which file?', log: null }],
    [['require("fs").readFileSync(0)'], { cause: 'input', kind: 'unread', runs: 1 }],
    [[`${write}("out.txt", "x")`, 'echo x >out.txt'], { message: expect.stringMatching(/"out.txt".*--log-file/) }],
    [[`${write}(process.argv[3], "hello")`, 'echo hello >"$2"'], { rule: 'readable' }],
    [[HANG, 'sleep 60'], { cause: 'hang' }, '--time-limit', '1'],
    [
      [
        `${write}("a", ""); require("fs").truncateSync("a", 2e8); ${HANG}`,
        'dd of=a bs=1 seek=200000000 count=0; sleep 60',
      ],
      { cause: 'too-large' },
    ],
    ...(IS_POSIX ? [[['', 'kill -SEGV $$'], { message: expect.stringContaining('segmentation') }]] : []),
  ];
  const found = await Promise.all(failures.map(([script, , ...flags]) => problemsOf(script, ...flags)));
  expect(found).toMatchObject(failures.map(([, problem]) => [problem]));
});

describe('children end with their run,', () => {
  /** It notes each child's id in the file that it is given. */
  const parent = (detached, then) => `
    const child = require('child_process').spawn('sleep', ['60'], { detached: ${detached}, stdio: 'inherit' });
    require('fs').appendFileSync(process.argv[2], child.pid + '\\n');
    // A program that waits for input gets only one run.
    require('fs').readFileSync(0);
    ${then}`;
  const idsIn = (folder) => readFileSync(join(folder, 'ids.txt'), 'utf8').split('\n').filter(Boolean);
  const isAlive = (id) => existsSync(`/proc/${id}/cwd`);
  const allEnd = (ids) => vi.waitFor(() => expect(ids.filter(isAlive)).toEqual([]), 10_000);

  linuxTest.each([
    ['after an exit', parent(false, 'process.exit()')],
    ['after a hang, even outside its process group', parent(true, HANG)],
  ])('%s', async (_, script) => {
    const files = { 'program.cjs': script, 'ids.txt': '' };
    const { folder } = await examine(['--time-limit', '2', '--', NODE, 'program.cjs', 'ids.txt'], files);
    expect(idsIn(folder).length).toBeGreaterThan(0);
    await allEnd(idsIn(folder));
  });

  linuxTest('and after Ctrl-C, which also removes the files', async () => {
    const [folder, temporary] = [scratch({ 'program.cjs': parent(false, ''), 'ids.txt': '' }), scratch()];
    const env = { PATH: process.env.PATH, MAZER_HOME: folder, ...withTemporary(temporary) };
    const tester = spawn(NODE, [PROGRAM, 'mario', 'test', '--', NODE, 'program.cjs', 'ids.txt'], { cwd: folder, env });
    await vi.waitFor(() => expect(idsIn(folder)).toHaveLength(1), 20_000);
    tester.kill('SIGINT');
    expect([await once(tester, 'exit'), readdirSync(temporary)]).toEqual([[null, 'SIGINT'], []]);
    await allEnd(idsIn(folder));
  });
});

posixTest('no shell reads the words', async () => {
  const folder = scratch({ echo: '#!/bin/sh\necho "$1"' });
  chmodSync(join(folder, 'echo'), 0o755);
  const { stdout } = await call(['mario', 'test', '--json', '--', './echo', '$HOME; `id` *'], { folder });
  expect(JSON.parse(stdout).problems).toMatchObject([{ quote: '$HOME; `id` *' }]);
});

test.each([
  [['--', 'no-such-program'], 1, /^no-such-program: cannot run: no such program/],
  [['--', './mario in out'], 1, /do not put it in quotes/],
  [['--', 'main.cpp'], 1, /compile it/],
  [[], 2, /missing required argument/],
  [['--jsno', '--', 'x'], 2, /unknown option '--jsno'/],
  [['--log-file', '../../x', '--', 'x'], 2, /a folder of its own/],
  [['--world-file', 'a', '--log-file', 'a', '--', 'x'], 2, /not the same one/],
])('%j is refused', async (args, status, message) => {
  expect(await examine(args, { 'main.cpp': '' })).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
    temporary: [],
  });
});
