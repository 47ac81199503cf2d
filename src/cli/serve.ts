import { type Bot, type BotOptions, startBot } from '../bot.ts';
import { type DatabaseLocation, openDatabase } from '../db/database.ts';
import { hasEmbeddedDatabase } from '../db/embedded/embedded.ts';
import type { Connection } from '../discord/api.ts';
import type { Log } from '../platform/log.ts';
import { systemTime } from '../platform/time.ts';
import type { Shards } from '../tables/directory.ts';

export interface Serving {
  location: DatabaseLocation;
  shards: Shards;
  feed: BotOptions['feed'];
  log: Log;
  /** Called once the database is ours, so that a second process is refused before it does anything else. */
  connect(): Promise<Connection>;
  announce(bot: Bot): void;
}

/** Runs the bot until the process is asked to stop. */
export async function serve({ location, shards, feed, log, connect, announce }: Serving): Promise<void> {
  if ('folder' in location && !hasEmbeddedDatabase(location.folder)) {
    console.log(`Creating a database in ${location.folder}. This takes a few seconds, once.`);
  }
  const database = await openDatabase(location, log);
  try {
    const bot = await startBot({ connection: await connect(), shards, feed, db: database.db, log, time: systemTime });
    const asked = stopRequested();
    announce(bot);
    const death = await Promise.race([asked, database.died]);
    if (death) throw death;
    await bot.stop();
  } finally {
    await database.close();
  }
}

/** Every step of stopping has a time limit, so a repeated signal, such as the one npm passes on, is ignored. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}
