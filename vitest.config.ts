import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, since they only catch a hang: no test is about speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
