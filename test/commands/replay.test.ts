import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { called } from '../support/workplace';

test('replay --check fails a replay whose score was changed', async () => {
  const forged = readFileSync(join(ROOT, 'test/golden/replay.json'), 'utf8').replace('1228', '1300');
  expect(await called('replay r.json --check', { 'r.json': forged })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('give 1228'),
  });
});

test.each([
  ['1.3/dashed-replay.json', 'confirmed: 1921 points in 129 ticks on orchard at normal\n'],
  [
    '1.2/club/wide-normal-b2cd9acab889-normal-Zoe-Q-ed9f858f0a19.json',
    'confirmed: 1093 points in 7 ticks on wide at normal; its time now earns 1096\n',
  ],
])('replay --check confirms the dashed run in %s', async (name, said) => {
  const files = { 'r.json': readFileSync(join(ROOT, 'test/golden', name), 'utf8') };
  expect(await called('replay r.json --check', files)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(said),
  });
});
