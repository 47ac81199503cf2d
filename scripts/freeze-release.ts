import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { startVitest } from 'vitest/node';

// Records what the built checkout offers and stores. Run it at each release, and commit the files that it writes.

const [release = ''] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(release)) throw new Error('Name the release, as in: npx tsx scripts/freeze-release.ts 0.2.0');
const [folder, backup] = [`test/fixtures/releases/${release}`, `test/fixtures/databases/${release}.gz`];
if (existsSync(folder) || existsSync(backup)) throw new Error(`${release} is frozen already, and must not change`);
await mkdir(folder, { recursive: true });

// The recorders run under Vitest because they drive the bot with the tests' own helpers.
const vitest = await startVitest('test', [], {
  config: false,
  watch: false,
  include: ['scripts/freeze/record-*.ts'],
  globalSetup: 'test/support/template.ts',
  env: { RELEASE: release },
  maxWorkers: 1,
  testTimeout: 180_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
});
await vitest.close();

// A release that is only partly frozen would pass for a whole one.
if (process.exitCode) for (const path of [folder, backup]) await rm(path, { recursive: true, force: true });
else execFileSync('npx', ['biome', 'format', '--write', folder], { stdio: 'inherit' });
