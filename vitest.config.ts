import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
const mocking = files.filter((file) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    // Generous, because no test measures speed and some start the built program on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // One more than the cores, because the tests of terminals and locks mostly wait.
    maxWorkers: availableParallelism() + 1,
    // The verifier's tests make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // Node would read these certificates at every start of the program, and no test goes online.
    env: { NODE_EXTRA_CA_CERTS: '' },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Files share a process, so the source is loaded and optimised once. One that replaces a module needs its own.
    projects: [
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: mocking, isolate: false } },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
});
