import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, because no test measures speed and some start the built program on a busy machine.
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 120_000, maxWorkers: '100%' },
});
