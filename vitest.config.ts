import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 20_000, interval: 20 } } };

export default defineConfig({
  test: {
    // Most of the slow tests are waiting on a clock, not on the CPU.
    maxWorkers: 3,
    projects: [
      { test: { ...patient, name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      {
        test: {
          ...patient,
          name: 'database',
          include: ['test/database/**/*.test.ts'],
          globalSetup: 'test/support/template.ts',
        },
      },
      { test: { ...patient, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
