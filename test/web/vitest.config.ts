import { defineConfig } from 'vitest/config';
import config from '../../vitest.config.js';

// The browser tests need Chromium, so `npm test` leaves them to `npm run test:page`.
export default defineConfig({
  test: {
    ...config.test,
    include: ['test/web/*.browser.ts', 'test/game/model.test.ts'],
    env: { PAGE_SQLITE: '1' },
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
