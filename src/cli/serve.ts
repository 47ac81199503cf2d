import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { type Bot, startBot } from '../bot.ts';
import type { Config } from '../config.ts';
import { type Database, type DatabaseLocation, openDatabase } from '../db/database.ts';
import { hasEmbeddedDatabase } from '../db/embedded/embedded.ts';
import type { Shards } from '../db/shards.ts';
import { watchWrites } from '../db/write-watch.ts';
import type { Connection } from '../discord/api.ts';
import { checkToken, loginDelayMs } from '../discord/login.ts';
import type { Metrics } from '../monitoring/metrics.ts';
import type { Health, Monitor } from '../monitoring/server.ts';
import { createLog } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { favourMainThread } from '../platform/threads.ts';
import { MINUTE_MS, systemTime } from '../platform/time.ts';
import type { WebServer } from '../web/server.ts';
import { checkFonts } from './fonts.ts';
import { pause, retryWhileDown } from './retrying.ts';

export interface Serving {
  location: DatabaseLocation;
  shards: Shards;
  /** Called once the database is ours, so that a second process is refused before it does anything else. */
  connect(): Promise<Connection>;
  announce(bot: Bot): void;
  /** The live page is served to this machine even if neither `HTTP_PORT` nor `PUBLIC_URL` is set. */
  isAlwaysLive?: boolean;
}

/** Runs the bot until the process is asked to stop. */
export async function serve(config: Config, serving: Serving): Promise<void> {
  // By default the heap may grow fourfold between collections, and the garbage keeps pictures' buffers alive. Less
  // growth costs processor time, which pays only beside the embedded database, whose host may be small.
  setFlagsFromString(`--heap-growing-percent=${'url' in serving.location ? 100 : 30}`);
  // Sharing a young collection among threads costs more than it saves, and much of a game's code runs only once a round,
  // so V8 would keep dropping it and compiling it again.
  setFlagsFromString('--no-parallel-scavenge --no-flush-bytecode');
  // Thousands of functions are warm and none is hot, so inlining less saves more in compiling than it costs in running.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
  favourMainThread();
  const signal = stopSignal();
  try {
    await run(config, serving, signal);
  } catch (error) {
    if (error === signal.reason) return;
    // Whatever restarts a production process would otherwise bring the same failure to Discord again at once.
    if (config.isProduction && error instanceof OperatorError)
      await pause(error.message, MINUTE_MS, signal).catch(() => {});
    throw error;
  }
}

async function run(
  config: Config,
  { location, shards, connect, announce, isAlwaysLive }: Serving,
  signal: AbortSignal,
): Promise<void> {
  const log = createLog(config.logLevel);
  const writes = watchWrites(log);
  let database: Database | undefined;
  let bot: Bot | undefined;
  let web: WebServer | undefined;
  const watching = await monitor(
    config,
    () => bot,
    async () => ({
      database: database !== undefined && (await writes.canWrite(database.db)),
      gateway: bot?.vitals().isConnected ?? false,
    }),
  );

  try {
    const address = config.http ?? (isAlwaysLive ? { host: '127.0.0.1', port: 0 } : undefined);
    web = address && (await (await import('../web/server.ts')).startWebServer(address));
    const ownUrl = web?.origin.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//127.0.0.1:');
    const publicUrl = config.publicUrl ?? (isAlwaysLive ? ownUrl : undefined);
    const live = publicUrl ? { publicUrl, isShared: 'url' in location, isAlone: !config.http } : undefined;
    await checkFonts();
    if ('folder' in location && !hasEmbeddedDatabase(location.folder)) {
      console.log(`Creating a database in ${location.folder}. This takes a few seconds, once.`);
    }
    database = await retryWhileDown(() => openDatabase(location, log), signal);
    const { feed, policy } = config;
    const options = { connection: await connect(), shards, feed, policy, db: database.db, log, time: systemTime };
    bot = await retryWhileDown(async () => {
      const delayMs = loginDelayMs(await checkToken(options.connection), shards.ids.length);
      if (delayMs > 0) await pause("Over half of the day's logins to Discord are used up.", delayMs, signal);
      return startBot({ ...options, web, live, onInteraction: watching?.metrics.interactionEnded });
    }, signal);
    if (web && config.http) console.log(`The API is at ${web.origin}/api/v1`);
    if (config.publicUrl) console.log(`Live links lead to ${config.publicUrl}/live/`);
    announce(bot);

    const asked = signal.aborted ? Promise.resolve() : once(signal, 'abort');
    const end = await Promise.race([asked, database.died, bot.died]);
    await bot.stop();
    if (end instanceof Error) throw end;
  } finally {
    watching?.server.close();
    web?.close();
    writes.stop();
    await database?.close();
  }
}

async function monitor(
  config: Config,
  bot: () => Bot | undefined,
  health: () => Promise<Health>,
): Promise<{ metrics: Metrics; server: Monitor } | undefined> {
  if (!config.monitor) return undefined;
  const metrics = (await import('../monitoring/metrics.ts')).createMetrics(() => bot()?.vitals());
  const server = await (await import('../monitoring/server.ts')).startMonitor(config.monitor, metrics.registry, health);
  console.log(`Health and metrics are at ${server.origin}/healthz and /metrics`);
  return { metrics, server };
}

/** Every step of stopping has a time limit, so a repeated signal, such as the one npm passes on, is ignored. */
function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopping.abort());
  return stopping.signal;
}
