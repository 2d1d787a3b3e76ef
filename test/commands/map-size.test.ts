import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mazer, scratch } from '../support/cli';

function check(text) {
  const file = join(scratch(), 'big.txt');
  writeFileSync(file, text);
  const { stdout, stderr } = mazer(['map', 'check', file]);
  return stdout + stderr;
}

test('a generated map of another size passes the check, and is told what it lacks without its first line', () => {
  const { stdout } = mazer(['map', 'new', '-', '--size', '30x100', '--seed', '1']);
  expect(check(stdout)).toContain('ok, can be cleared at normal; 19 food');
  expect(check(stdout.replace('size 30x100\n', ''))).toContain('put "size 30x100" on a line above it');
});

test('a map too large to be read is refused by its size', () => {
  expect(check(`size 2000x2000\n${`${'b'.repeat(2000)}\n`.repeat(2000)}`)).toContain('2000×2000 is too large');
});
