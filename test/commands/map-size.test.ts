import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, scratch } from '../support/cli';

async function check(text) {
  const file = join(scratch(), 'big.txt');
  writeFileSync(file, text);
  const { stdout, stderr } = await call(['map', 'check', file]);
  return stdout + stderr;
}

test('a generated map of another size passes the check, and is told what it lacks without its first line', async () => {
  const { stdout } = await call(['map', 'new', '-', '--size', '30x100', '--seed', '1']);
  expect(await check(stdout)).toContain('ok, can be cleared at normal; 19 food');
  expect(await check(stdout.replace('size 30x100\n', ''))).toContain('put "size 30x100" on a line above it');
});

test('a map too large to be read is refused by its size', async () => {
  expect(await check(`size 2000x2000\n${`${'b'.repeat(2000)}\n`.repeat(2000)}`)).toContain('2000×2000 is too large');
});
