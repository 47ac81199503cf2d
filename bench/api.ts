import { parseArgs } from 'node:util';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import { withScratchFolder } from '../scripts/harness/scratch-folder.ts';
import { timeRanks } from './api/ranks.ts';
import { keepWriting, tokensFor } from './api/writers.ts';
import { judgeEnding, judgeService, startSession } from './load/session.ts';
import { judge, percentile } from './targets.ts';

// The load benchmark's tables play while programs write to their members' wallets. `--only writes` or `--only ranks`
// takes one part. `--tables`, `--minutes` and `--warm-up` (in seconds) change the first.

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    tables: { type: 'string', default: '120' },
    minutes: { type: 'string', default: '2' },
    'warm-up': { type: 'string', default: '60' },
  },
});
const WRITES_A_SECOND = 200;

async function writesBesideTables(url: string): Promise<void> {
  const [tables, minutes, warmUpSeconds] = [Number(values.tables), Number(values.minutes), Number(values['warm-up'])];
  const session = await startSession({ tables, minutes, warmUpSeconds, env: { HTTP_PORT: '0' } }, url);
  const [, address] = /The API is at (http:\/\/127\.0\.0\.1:\S+)/.exec(session.bot.output()) ?? [];
  if (!address) throw new Error('The bot did not say where its API is.');
  const stop = keepWriting(address, await tokensFor(session.sandbox.world), WRITES_A_SECOND);
  const { lap, cores, memory } = await session.measure();
  const measuredFrom = performance.now() - minutes * 60_000;
  const writes = (await stop()).filter(({ sentAt }) => sentAt >= measuredFrom);

  judgeService(`${tables} tables and ${WRITES_A_SECOND} writes a second for ${minutes} minutes`, lap);
  const failed = writes.filter(({ status }) => status !== 200);
  const rate = (writes.length - failed.length) / (minutes * 60);
  const statuses = failed.length > 0 ? ` (${[...new Set(failed.map(({ status }) => status))]})` : '';
  const figure = `${rate.toFixed(1)} a second; ${failed.length} failed${statuses}`;
  judge('Writes', figure, `${WRITES_A_SECOND}, none failed`, failed.length === 0 && rate >= WRITES_A_SECOND * 0.99);
  const times = writes.map(({ tookMs }) => tookMs);
  const [median, slow] = [50, 99].map((percent) => percentile(times, percent).toFixed(0));
  console.log(`A write took ${median} ms at the median, and ${slow} ms at the 99th percentile.`);
  console.log(`The bot used ${cores.toFixed(2)} cores, and at most ${memory.mostMb.toFixed(0)} MB.`);
  await judgeEnding(session, url);
}

const PARTS: Record<string, () => Promise<void>> = {
  writes: () => withScratchDatabase(writesBesideTables),
  async ranks() {
    await withScratchDatabase((url) => timeRanks('PostgreSQL', { url }));
    await withScratchFolder((folder) => timeRanks('The embedded database', { folder }));
  },
};
const wanted = Object.entries(PARTS).filter(([name]) => name === (values.only ?? name));
if (wanted.length === 0) throw new Error(`--only takes one of ${Object.keys(PARTS).join(', ')}.`);
for (const [, run] of wanted) await run();
