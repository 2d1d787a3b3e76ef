import { rmdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { absolutePath, nameStart, shortPath, typedPath } from '../../src/system/typed-path';
import { ROOT, scratch } from '../support/cli';
import { posixTest } from '../support/platform';

const posix = { isWindows: false, home: '/home/ann', exists: () => false };
const windows = { isWindows: true, home: 'C:\\Users\\ann', exists: () => false };

test.each([
  ['my\\ maps/a.txt ', 'my maps/a.txt'],
  ["/tmp/Bob\\'s\\ \\(new\\)\\ a\\\\b.txt", "/tmp/Bob's (new) a\\b.txt"],
  ["'/tmp/my maps/a.txt' ", '/tmp/my maps/a.txt'],
  ["'/tmp/Bob'\\''s a\\b.txt'", "/tmp/Bob's a\\b.txt"],
  ['"/tmp/say \\"hi\\".txt"', '/tmp/say "hi".txt'],
  ["Bob's and Ann's.txt", "Bob's and Ann's.txt"],
  ['~/my\\ maps/a.txt', '/home/ann/my maps/a.txt'],
  ["~/'my maps'/a.txt", '/home/ann/my maps/a.txt'],
  ['file:///tmp/my%20maps/caf%C3%A9.txt', '/tmp/my maps/café.txt'],
  ["'file://laptop/tmp/100% #1.txt'", '/tmp/100% #1.txt'],
  ['file:///tmp/caf%C3', 'file:///tmp/caf%C3'],
])('on macOS and Linux, %s is %s', (typed, path) => {
  expect(typedPath(typed, posix)).toBe(path);
});

test.each([
  ['maps\\(old)\\a.txt', 'maps\\(old)\\a.txt'],
  ['"C:\\my maps\\a.txt"', 'C:\\my maps\\a.txt'],
  ["& 'C:\\Bob''s maps\\a.txt'", "C:\\Bob's maps\\a.txt"],
  ['\\\\server\\maps\\a.txt', '\\\\server\\maps\\a.txt'],
  ['~\\a.txt', 'C:\\Users\\ann\\a.txt'],
  ['file:///C:/my%20maps/a.txt', 'C:\\my maps\\a.txt'],
])('on Windows, %s is %s', (typed, path) => {
  expect(typedPath(typed, windows)).toBe(path);
});

test('a file that really has quotes or a backslash in its name wins', () => {
  for (const name of ["'a'", 'a\\ b'])
    expect(typedPath(name, { ...posix, exists: (path) => path === name })).toBe(name);
});

test('a backslash parts a path on Windows alone', () => {
  expect([nameStart('a\\b', windows), nameStart('a\\b', posix), nameStart('a/b', windows)]).toEqual([2, 0, 2]);
  expect(shortPath('C:\\Users\\ann\\a.txt', windows)).toBe('~\\a.txt');
  expect(shortPath('/home/anna/a.txt', posix)).toBe('/home/anna/a.txt');
});

posixTest('with the current folder deleted, only a whole path can be used', () => {
  const whole = absolutePath('a.txt');
  const folder = scratch();
  process.chdir(folder);
  onTestFinished(() => process.chdir(ROOT));
  rmdirSync(folder);
  expect(() => absolutePath('a.txt')).toThrow(/current folder has been deleted/);
  expect(absolutePath(whole)).toBe(whole);
});
