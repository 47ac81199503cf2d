import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { spawnBot } from '../scripts/harness/bot-process.ts';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import { startSandbox } from '../src/sandbox/sandbox.ts';
import { languagePath } from '../src/web/live/protocol.ts';
import { keepBetting, openTables, PAGES_A_TABLE, PUBLIC_URL } from './live/pages.ts';
import { judgeEnding } from './load/session.ts';
import { judge, percentile } from './targets.ts';

// Members play roulette on sockets, against the built bot on PostgreSQL, which also keeps Discord's messages painted.
// `--pages`, `--minutes`, `--warm-up` and `--every` change it. The last two are in seconds, and `--every` is the time
// between one table's chips.

const { values } = parseArgs({
  options: {
    pages: { type: 'string', default: '500' },
    minutes: { type: 'string', default: '2' },
    'warm-up': { type: 'string', default: '30' },
    every: { type: 'string', default: '2' },
  },
});
const MOST_KB = 400;
const SLOWEST_MS = 100;

/** It counts every file of the bundle, although a browser may do without some of the fonts. */
async function judgeSize(address: string, language: string): Promise<void> {
  const bundled = readdirSync(new URL('../dist/live', import.meta.url), { recursive: true, encoding: 'utf8' });
  let bytes = 0;
  for (const name of [...bundled.filter((path) => path.includes('.')), languagePath(language)]) {
    const response = await fetch(`${address}/live/${name}`, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    if (!response.ok) return judge(`The page in ${language}`, `${name} gave ${response.status}`, 'served', false);
    bytes += Number(response.headers.get('content-length'));
  }
  const figure = `${(bytes / 1000).toFixed(0)} KB gzipped, with its fonts`;
  judge(`The page in ${language}`, figure, `under ${MOST_KB} KB`, bytes < MOST_KB * 1000);
}

await withScratchDatabase(async (url) => {
  const sandbox = await startSandbox();
  sandbox.world.messagesKept = Number.POSITIVE_INFINITY;
  const bot = spawnBot(sandbox, url, { HTTP_PORT: '0', PUBLIC_URL });
  await bot.ready;
  const [, address] = /The API is at (http:\/\/127\.0\.0\.1:\d+)/.exec(bot.output()) ?? [];
  if (!address) throw new Error('The bot did not say which port it took.');
  for (const language of ['en', 'ru']) await judgeSize(address, language);

  const tables = await openTables(sandbox.world, address, Math.ceil(Number(values.pages) / PAGES_A_TABLE));
  const stop = keepBetting(tables, Number(values.every) * 1000);
  await sleep(Number(values['warm-up']) * 1000);
  const [from, cpuBefore] = [performance.now(), bot.cpuSeconds()];
  await sleep(Number(values.minutes) * 60_000);
  const seconds = (performance.now() - from) / 1000;
  const cores = (bot.cpuSeconds() - cpuBefore) / seconds;
  const chips = (await stop()).filter(({ sentAt }) => sentAt >= from);

  const pages = tables.flat();
  // A chip may meet the close of betting. Any other refusal is load that was shed.
  const placed = chips.filter(({ refused }) => refused !== 'bettingClosed');
  const times = placed.flatMap(({ shownAfterMs }) => [...shownAfterMs.values()]);
  const [median = 0, slow = 0] = [50, 99].map((percent) => percentile(times, percent));
  console.log(
    `${pages.length} pages at ${tables.length} tables: ${(placed.length / seconds).toFixed(1)} chips a second`,
  );
  const figure = `${slow.toFixed(0)} ms, and ${median.toFixed(0)} ms at the median, of ${times.length}`;
  judge("On another member's page, 99th percentile", figure, `${SLOWEST_MS} ms`, slow <= SLOWEST_MS);
  const unseen = times.filter((ms) => !Number.isFinite(ms)).length;
  judge('Chips that a page never showed', `${unseen}`, 'none', unseen === 0);
  const dropped = pages.filter(({ socket }) => socket.readyState !== socket.OPEN).length;
  judge('Pages dropped', `${dropped}`, 'none', dropped === 0);
  console.log(`The bot used ${cores.toFixed(2)} cores, and at most ${bot.peakMemoryMb().toFixed(0)} MB.`);

  async function end() {
    const askedAt = performance.now();
    bot.signal('SIGTERM');
    const ending = { exitCode: await bot.ended, drainSeconds: (performance.now() - askedAt) / 1000 };
    await sandbox.close();
    return ending;
  }
  await judgeEnding({ bot, end }, url);
});
