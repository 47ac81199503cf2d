import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { spawnBot } from '../scripts/harness/bot-process.ts';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import { type Db, openDatabase } from '../src/db/database.ts';
import { openWallet } from '../src/economy/wallets.ts';
import { createLog } from '../src/platform/log.ts';
import { systemTime } from '../src/platform/time.ts';
import { GAMES } from '../src/registry.ts';
import { startSandbox } from '../src/sandbox/sandbox.ts';
import { createMessageStore } from '../src/tables/message-store.ts';
import { createRuntime } from '../src/tables/runtime.ts';
import { judge } from './targets.ts';

const TABLES = 10_000;
const SETTLING_SECONDS = 20;
const IDLE_SECONDS = 30;
const KINDS = [
  { game: 'roulette', stakes: '' },
  { game: 'blackjack', stakes: '' },
  { game: 'poker', stakes: 'holdem-low' },
];

/** Each is opened, sat at and left, as a real one would be. */
async function restTables(db: Db): Promise<void> {
  const runtime = createRuntime({ db, time: systemTime, log: createLog('warn'), games: GAMES });
  const player = { id: '1', name: 'Member', username: 'member' };
  async function restAll(guildId: string): Promise<void> {
    await openWallet(db, { guildId, memberId: player.id }, 20_000, Date.now());
    for (let index = 0; index < 10; index += 1) {
      const place = { guildId, channelId: `${guildId}-${index}`, homeChannelId: `${guildId}-${index}` };
      const kind = KINDS[index % KINDS.length] as (typeof KINDS)[number];
      const opened = await runtime.openAndAct(place, kind, {
        guildId,
        player,
        action: { type: 'join' },
        requestId: '1',
      });
      const { table } = await runtime.act(opened.table?.id ?? '', {
        guildId,
        player,
        action: { type: 'leave' },
        requestId: '2',
      });
      if (!table || table.seats.length > 0) throw new Error('A table did not come to rest');
      await createMessageStore(db).putToSleep(table.id, table.seq);
    }
  }
  const guildIds = Array.from({ length: TABLES / 10 }, (_, index) => `${index + 1}`).values();
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      for (const guildId of guildIds) await restAll(guildId);
    }),
  );
  await runtime.stop();
}

async function measure(url: string, db: Db): Promise<{ startSeconds: number; cpuPercent: number; queries: number }> {
  const transactions = async (): Promise<number> =>
    Number(
      (await db.execute(sql`select xact_commit from pg_stat_database where datname = current_database()`))[0]
        ?.xact_commit,
    );
  const sandbox = await startSandbox();
  const startedAt = performance.now();
  const bot = spawnBot(sandbox, url);
  await bot.ready;
  const startSeconds = (performance.now() - startedAt) / 1000;
  await sleep(SETTLING_SECONDS * 1000);
  const [cpuBefore, before] = [bot.cpuSeconds(), await transactions()];
  await sleep(IDLE_SECONDS * 1000);
  const cpuPercent = ((bot.cpuSeconds() - cpuBefore) / IDLE_SECONDS) * 100;
  const queries = ((await transactions()) - before) / IDLE_SECONDS;
  bot.signal('SIGTERM');
  await bot.ended;
  await sandbox.close();
  return { startSeconds, cpuPercent, queries };
}

await withScratchDatabase(async (url) => {
  const { db, close } = await openDatabase({ url }, createLog('warn'));
  const empty = await measure(url, db);
  await restTables(db);
  await db.execute(sql`vacuum analyze`);
  const full = await measure(url, db);
  await close();

  const both = (show: (run: typeof full) => string): string => `${show(full)}; with none, ${show(empty)}`;
  judge(
    'Start-up with 10,000 resting tables',
    both((run) => `${run.startSeconds.toFixed(1)} s`),
    'under 5 s',
    full.startSeconds < 5,
  );
  const idle = both((run) => `${run.cpuPercent.toFixed(2)} % of a core, ${run.queries.toFixed(1)} queries a second`);
  judge('Idling with them', idle, 'under 1 % of a core', full.cpuPercent < 1);
});
