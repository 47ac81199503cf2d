import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { useBuild } from './test/support/built.ts';
import { SlowFirst } from './test/support/slow-first.ts';
import { PATIENCE_MS } from './test/support/waiting.ts';

// Tests run most code only a few times, so optimising it soon or thoroughly costs more than it saves.
// The last flag is unknown to later versions of Node, which would refuse to start.
const COMPILE_LESS = [
  '--no-flush-bytecode',
  '--max-inlined-bytecode-size-cumulative=300',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=300000'] : []),
];

// The workers keep every core busy already, so sharing a young collection among threads only adds to its cost.
const COLLECT_LESS = ['--no-parallel-scavenge', '--max-semi-space-size=32'];

// Files share a worker's modules, since loading the bot afresh for each would take longer than most of their tests.
const shared = {
  isolate: false,
  execArgv: [...COMPILE_LESS, ...COLLECT_LESS],
  globalSetup: 'test/support/template.ts',
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: PATIENCE_MS, interval: 20 } },
};

export default defineConfig({
  test: {
    // Tests wait a good deal, but each worker holds a database, and a starved one would miss Discord's 3 s deadline.
    maxWorkers: Math.min(4, availableParallelism() + 2),
    sequence: { sequencer: SlowFirst },
    projects: [
      // Projects share no workers, so the unit and database tests are one.
      { plugins: [useBuild()], test: { ...shared, name: 'node', include: ['test/{unit,database}/**/*.test.ts'] } },
      { plugins: [useBuild()], test: { ...shared, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
