import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandLine, withPlainSeed } from '../../../src/system/process/shell-words';
import { posixTest, pretendPlatform } from '../../support/platform';

const lineFor = (seed) => commandLine(['mario', 'watch', '--seed', seed, '--game', '1']);

posixTest('a shell gives every seed back as it was', () => {
  const awkward = [
    '',
    ' ',
    "it's",
    '$HOME `id`',
    '--config',
    '--seed-hex',
    'a\nb\n',
    '\x1b[31m',
    'a\\b',
    '~',
    '*',
    '李',
  ];
  const seeds = [...awkward, ...fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 50 })];
  seeds.push(...fc.sample(fc.string(), { seed: 1, numRuns: 200 }));
  const script = [String.raw`mazer() { printf '%s\0' "$@"; echo; }`, ...seeds.map(lineFor)].join('\n');
  const lines = spawnSync('sh', { input: script, encoding: 'utf8' }).stdout.split('\0\n').slice(0, -1);
  const seedIn = (line) => {
    const words = withPlainSeed(line.split('\0')).slice(2, -2);
    return words.length === 2 && words[0] === '--seed' ? words[1] : words.join(' ').replace(/^--seed=/, '');
  };
  expect(lines.map(seedIn)).toEqual(seeds);
});

test.each([
  ['7', '--seed 7'],
  ["it's late", `--seed "it's late"`],
  ['1,2', '--seed "1,2"'],
  ['-x', '--seed=-x'],
  ['%PATH%', '--seed-hex 255041544825'],
  ['$a', '--seed-hex 2461'],
  ['"', '--seed-hex 22'],
  ['a\\', '--seed-hex 615c'],
])('on Windows, the seed %s is written %s, which cmd and PowerShell read alike', (seed, words) => {
  pretendPlatform('win32');
  expect(lineFor(seed)).toBe(`mazer mario watch ${words} --game 1`);
});

test('a seed in hexadecimal is checked, and the words of another program are left alone', () => {
  expect(() => withPlainSeed(['--seed-hex', 'abc'])).toThrow(/pairs of hexadecimal digits/);
  expect(withPlainSeed(['test', '--', '--seed-hex', '41'])).toEqual(['test', '--', '--seed-hex', '41']);
});
