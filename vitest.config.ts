import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, since they only catch a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // More than the cores, since most files spend their time waiting on a bot's timers.
    maxWorkers: 4,
  },
});
