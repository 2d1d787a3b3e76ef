import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
const mocking = files.filter((file) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(file, 'utf8')));
const ROOT = process
  .cwd()
  .replaceAll('\\', '/')
  .replace(/[^\w/]/g, '.');
/** All but the test files themselves, for the reason that the hooks give. */
const IMPORTED_BY_NODE = new RegExp(`${ROOT}/(src|test)/(?!.*\\.test\\.ts$)`);
/** Most code in a test runs for a moment, and is not worth compiling twice. Later Nodes do not have this flag. */
const OPTIMISE_LATER = process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : [];

export default defineConfig({
  test: {
    // Generous, because no test measures speed and some start the built program on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // One more than the cores, because the tests of terminals and locks mostly wait.
    maxWorkers: availableParallelism() + 1,
    // Node would read these certificates at every start of the program, and no test goes online.
    env: { NODE_EXTRA_CA_CERTS: '' },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Files share a process, so the source is loaded and optimised once. One that replaces a module needs its own.
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
          // Not by `--import`, which each of the program's threads would inherit, and so take twice as long to start.
          setupFiles: ['test/support/typescript-hooks.js'],
          server: { deps: { external: [IMPORTED_BY_NODE] } },
          // The verifier's tests make much short-lived garbage.
          execArgv: ['--max-semi-space-size=64', ...OPTIMISE_LATER],
        },
      },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
});
