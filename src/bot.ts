import { Events } from 'discord.js';
import { createChores } from './commands/chores.ts';
import { createHandlers } from './commands/handlers.ts';
import { wholeOffer } from './commands/offers.ts';
import { INVITE_PERMISSIONS } from './commands/permissions.ts';
import type { Db } from './db/database.ts';
import { type Connection, createApi } from './discord/api.ts';
import { createClient, logIn } from './discord/client.ts';
import { watchGateway } from './discord/gateway-events.ts';
import { createPainter } from './discord/painter/painter.ts';
import { createPanels } from './discord/painter/panels.ts';
import { registerCommands } from './discord/registration.ts';
import { createRouter } from './discord/router.ts';
import { startPublisher } from './feed/publisher.ts';
import type { Log } from './platform/log.ts';
import { createQueues } from './platform/queues.ts';
import { SECOND_MS, type Time, within } from './platform/time.ts';
import { createSpins, type Spins } from './render/roulette/spins.ts';
import { CATALOGUE, type Catalogue } from './tables/catalogue.ts';
import type { Shards } from './tables/directory.ts';
import { createRuntime } from './tables/runtime.ts';

export interface BotOptions {
  connection: Connection;
  shards: Shards;
  db: Db;
  log: Log;
  time: Time;
  feed?: { url: string; topicPrefix: string };
  spins?: Spins;
  catalogue?: Catalogue;
}

export interface Bot {
  username: string;
  inviteUrl: string;
  stop(): Promise<void>;
}

/** Whatever is cut short by this is finished at the next start. */
const DRAIN_MS = 3 * SECOND_MS;

/** Wires the runtime, the painter and the commands together, logs in, and takes up the tables that were in play. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { connection, shards, db, log, time, feed, spins = createSpins(), catalogue = CATALOGUE } = options;
  const client = createClient(connection, shards);
  const api = createApi(connection, () => client.application?.id ?? '');
  const tables = createRuntime({ db, time, log, catalogue, hasFeed: feed !== undefined });
  const publisher = feed && startPublisher({ db, log, time, shards, ...feed });
  const { screens, commands, chores: allChores } = wholeOffer(spins, log);
  const needs = { api, db, tables, screens, time, log };
  const painter = createPainter(needs);
  const panels = createPanels(needs);
  const apiOrigin = new URL(connection.apiUrl).origin;
  const services = { ...needs, painter, panels, shards, apiOrigin, threadQueues: createQueues() };
  const router = createRouter(createHandlers(commands, services), api, log);
  const chores = createChores(allChores, services);

  tables.onChange((table, walletIds) => {
    publisher?.wake();
    painter.tableChanged(table);
    panels.tableChanged(table);
    for (const memberId of walletIds) panels.walletChanged(table.guildId, memberId);
  });
  client.on(Events.InteractionCreate, router.receive);
  client.on(Events.Error, (error) => log.error({ error }, 'the Discord client failed'));
  client.on(Events.ShardDisconnect, ({ code }) => log.error({ code }, 'Discord closed the gateway for good'));
  client.on(Events.ShardError, (error) => log.warn({ error }, 'the gateway connection failed'));

  async function stop(): Promise<void> {
    chores.stop();
    await within(DRAIN_MS, router.drain());
    await within(DRAIN_MS, tables.stop());
    await within(DRAIN_MS, Promise.all([painter.stop(), panels.stop(), publisher?.stop()]));
    api.stop();
    await Promise.all([client.destroy(), spins.stop()]);
  }

  try {
    const ready = await logIn(client, connection);
    // Only now can members act, so only now do clocks restart. Presses wait until that is done.
    const resumed = await tables.resume(shards);
    await Promise.all(resumed.map((table) => panels.resume(table)));
    watchGateway(client, needs, painter);
    router.open();
    chores.start();
    const definitions = commands.map((command) => command.definition);
    // Tables in play need no commands, and the old ones may still be there.
    const didRegister = await registerCommands(ready, definitions).catch((error: unknown) => {
      log.warn({ error }, 'the commands could not be registered; restart to try again');
      return false;
    });
    log.info({ servers: ready.guilds.cache.size, resumedTables: resumed.length, didRegister }, 'ready');

    const invite = `client_id=${ready.application.id}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
    return { username: ready.user.username, inviteUrl: `https://discord.com/oauth2/authorize?${invite}`, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
