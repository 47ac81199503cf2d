import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startCluster } from '../scripts/harness/postgres.ts';

// npm run bench [-- NAME [FLAGS]]. Each runs in a process of its own, and exits 1 if it misses a target.

const ON_POSTGRES = ['commits', 'jackpot', 'resting', 'economy', 'load', 'api', 'live'];
const ALL = [
  'frames',
  'poker',
  'tournaments',
  'blackjack',
  'videopoker',
  'taps',
  'slots',
  ...ON_POSTGRES,
  'small-host',
  'long-jobs',
];

const [wanted, ...flags] = process.argv.slice(2);
if (wanted !== undefined && !ALL.includes(wanted)) {
  console.error(`There is no benchmark called ${wanted}. Name one of ${ALL.join(', ')}, or none to run them all.`);
  process.exit(2);
}
const names = wanted ? [wanted] : ALL;
const needsCluster = !process.env.BENCH_DATABASE_URL && names.some((name) => ON_POSTGRES.includes(name));
const cluster = needsCluster ? await startCluster() : undefined;
const env = { ...process.env, ...(cluster && { BENCH_DATABASE_URL: cluster.url }) };
// Ctrl+C ends the benchmark that is running, and the server must still be removed.
process.on('SIGINT', () => {});

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const missed: string[] = [];
for (const name of names) {
  console.log(`\n== ${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status, signal } = spawnSync(process.execPath, ['--import', 'tsx', file, ...flags], {
    stdio: 'inherit',
    env,
  });
  if (status !== 0) missed.push(name);
  if (signal) break;
}
await cluster?.remove();
console.log(missed.length === 0 ? '\nEvery target was met.' : `\nMissed a target: ${missed.join(', ')}`);
process.exitCode = missed.length === 0 ? 0 : 1;
