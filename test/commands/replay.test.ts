import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { run } from '../support/workplace';

test('replay --check fails a replay whose score was changed', () => {
  const forged = readFileSync(join(ROOT, 'test/golden/replay.json'), 'utf8').replace('1228', '1300');
  expect(run('replay r.json --check', { 'r.json': forged })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('give 1228'),
  });
});
