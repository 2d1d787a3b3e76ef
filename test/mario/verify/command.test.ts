import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { csvLine } from '../../../src/core/table';
import { verifyLog } from '../../../src/mario/verify/verify';
import { readStream } from '../../../src/system/read-text';
import { call, mazer, scratch } from '../../support/cli';
import { corrupt } from './corrupt';
import { play } from './player';
import { BUSY, firstLog, ownLog, verify, world } from './support';
import { write } from './writer';

const good = ownLog(BUSY, 0);
const bad = corrupt(good, 'coins', 0, 0);
const run = (args, files) => call(['mario', 'verify', ...args], { folder: scratch(files) });
const objectsIn = (stdout) => stdout.trimEnd().split('\n').map(JSON.parse);

describe('however a log was saved, it reads the same', () => {
  // Several pieces long, with a fault near the end to show that lines are still counted right.
  const long = firstLog(
    (game) => ownLog(world('4 12 50 25 47 8 8 12'), game),
    (log) => log.length > 150_000,
  );
  const text = `Partie de René\n${corrupt(long, 'coins', -2, 0).text.replaceAll('| Lives', '| René | Lives')}`;
  const reportOn = (bytes) => verifyLog(readStream(join(scratch({ log: bytes }), 'log')), 'game.log');

  test.each([
    ['UTF-8', text],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${text}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['UTF-16 BE without a mark', Buffer.from(text, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
    ['trailing spaces', text.replaceAll('\n', ' \t\n')],
    ['no final newline', text.trimEnd()],
  ])('%s', (_, bytes) => {
    expect(reportOn(bytes)).toEqual(verify(text));
  });

  test.each([
    ['a byte order mark before a grid', `\ufeff${good}`],
    ['no empty lines', good.replaceAll('\n\n', '\n')],
    ['an empty line after every line', good.replaceAll('\n', '\n\n')],
  ])('%s', (_, bytes) => {
    expect({ ...reportOn(bytes), firstMove: 0, lastMoveLine: 0 }).toEqual({
      ...verify(good),
      firstMove: 0,
      lastMoveLine: 0,
    });
  });
});

test('a good log on standard input passes', () => {
  const folder = scratch({ 'world.txt': '3 5 3 20 20 20 20 20' });
  const { status, stdout, stderr } = mazer(['mario', 'verify', '-', '--world', 'world.txt'], { folder, input: good });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^PASS {2}\(standard input\): \d+ moves?, no problems\n/);
  expect(stdout).toContain('too little data');
});

test('a fault is shown with its place, within 80 columns, and file names stay text', async () => {
  const { status, stdout } = await run(['bad.log', '\x1b[31m.log'], { 'bad.log': bad.text, '\x1b[31m.log': good });
  expect(status).toBe(1);
  expect(stdout).toContain(`bad.log:${bad.line}: `);
  expect(stdout).toContain('PASS  \\x1b[31m.log');
  expect(stdout).toContain('2 logs: 1 passed, 1 failed');
  expect(stdout).not.toMatch(/.{81}/);
});

test('the first three problems fit on a screen, under the first move as it was read, and --all gives the rest', async () => {
  const rules = { startPower: 1, keeps: 'c', coinsForLife: 10, bossDamage: 1, edge: 'stop' };
  const files = { log: write(play(world('6 6 20 35 5 25 25 10'), 0, rules)) };
  const [brief, all] = [(await run(['log'], files)).stdout, (await run(['log', '--all'], files)).stdout];
  expect(brief).toMatch(/^FAIL.*\nMove 1 \(line \d+\) was read as: level 1, \(\d,\d\), PL1, /);
  expect(brief.split('\n').length).toBeLessThanOrEqual(24);
  expect([brief, all].map((text) => text.match(/^rule /gm).length)).toEqual([3, 5]);
});

test('--json gives one object a log, going on past those that cannot be read', async () => {
  const folder = scratch({ good, bad: bad.text, empty: '', binary: Buffer.alloc(5000) });
  mkdirSync(join(folder, 'folder'));
  const files = ['missing', 'folder', 'binary', 'empty', 'bad', 'good'];
  const { status, stdout, stderr } = await call(['mario', 'verify', '--json', ...files], { folder });
  const refused = (file, cause) => ({
    file,
    ok: false,
    moves: 0,
    problems: [{ message: expect.stringMatching(cause) }],
  });
  expect(status).toBe(1);
  expect(objectsIn(stdout)).toMatchObject([
    refused('missing', /no such file/),
    refused('folder', /a folder/),
    refused('binary', /binary/),
    refused('empty', /empty/),
    { file: 'bad', ok: false, problems: [{ line: bad.line }] },
    { file: 'good', ok: true, moves: verify(good).moves, problems: [], statistics: { ok: true } },
  ]);
  expect(stderr.trimEnd().split('\n')).toHaveLength(4);
});

test('--world takes a shipped name', async () => {
  expect((await run(['good', '--world', 'classic'], { good })).stdout).toMatch(/not of the world's size/);
});

test('standard input cannot be named twice', async () => {
  expect((await run(['-', '-'], {})).status).toBe(2);
});

test('--strict fails a log without grids, which otherwise passes', async () => {
  const files = { bare: ownLog(BUSY, 0, false) };
  expect([(await run(['bare'], files)).status, (await run(['--strict', 'bare'], files)).status]).toEqual([0, 1]);
});

test('a wildcard that the shell left alone is expanded', async () => {
  const { status, stdout } = await run(['--json', '*.txt'], { 'a.txt': good, 'b.txt': good, 'c.log': bad.text });
  expect([status, objectsIn(stdout).map(({ file }) => file)]).toEqual([0, ['a.txt', 'b.txt']]);
});

describe('a class', () => {
  const leansUp = (seed) =>
    write(play(world('1 9 3 0 100 0 0 0'), seed, { ways: ['up', 'up', 'up', 'down', 'left', 'right'] }));
  const files = {
    'class/ada/1.log': good,
    'class/ada/runs/2.txt': ownLog(BUSY, 1),
    'class/ada/README.txt': 'How to build it',
    'class/ada/main.cpp': 'int main() {}',
    'class/=cmd()/1.log': bad.text,
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => [`class/cy/${seed}.log`, leansUp(seed)])),
  };

  function verified(...args) {
    const folder = scratch();
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    mkdirSync(join(folder, 'class/dee'));
    return call(['mario', 'verify', ...args], { folder });
  }

  test('a folder stands for the logs in it and below it', async () => {
    const { status, stdout } = await verified('--json', 'class/ada');
    const names = objectsIn(stdout).map(({ file }) => file);
    expect([status, names]).toEqual([0, [join('class/ada/1.log'), join('class/ada/runs/2.txt')]]);
  });

  test("--summary has a row for each student, and one's odds do not touch another's", async () => {
    const { status, stdout } = await verified('--summary', 'class');
    expect(status).toBe(1);
    expect(stdout).toMatch(/ada +PASS +1\/1 .*\n.*runs +PASS.*\n.*cy +FAIL +8\/8 .* DIFFER .*\n.*dee +FAIL .* no log/);
    expect(stdout).toMatch(/dee +FAIL +0\/1 +0 +- +\? .*5 folders: 2 passed, 3 failed\nThese are leads, not marks/s);
  });

  test('a NUL in a grid is a cell that was never filled, and the file is not binary', async () => {
    const folder = scratch({ 'a.log': ownLog(BUSY, 0).replace('x', '\0') });
    expect((await call(['mario', 'verify', 'a.log'], { folder })).stdout).toMatch(/never\s+filled/);
  });

  test('--csv has the same rows, and a name is no formula', async () => {
    const [head, first, ...rest] = (await verified('--summary', '--csv', 'class')).stdout.trimEnd().split('\n');
    expect([head.slice(0, 15), first, rest.length]).toEqual(['folder,verdict,', expect.stringContaining('fail'), 4]);
    expect(csvLine(['=cmd()', 'a,"b"', -1])).toBe(`'=cmd(),"a,""b""",-1`);
  });
});
