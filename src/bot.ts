import { type Client, Events } from 'discord.js';
import { createHandlers } from './commands/handlers.ts';
import { wholeOffer } from './commands/offers.ts';
import { inviteUrl } from './commands/permissions.ts';
import type { Db } from './db/database.ts';
import { createAdmission } from './discord/admission.ts';
import { type Connection, createApi } from './discord/api.ts';
import { createClient, logIn } from './discord/client.ts';
import { watchGateway } from './discord/gateway-events.ts';
import { createOutages } from './discord/outages.ts';
import { createAlerts } from './discord/painter/alerts.ts';
import { createPainter } from './discord/painter/painter.ts';
import { createPanels } from './discord/painter/panels.ts';
import { createRenderLimiter } from './discord/painter/render-limiter.ts';
import { registerCommands } from './discord/registration.ts';
import { createRouter, type RouterNeeds } from './discord/router.ts';
import type { Vitals } from './monitoring/metrics.ts';
import { createChores } from './platform/chores.ts';
import type { Log } from './platform/log.ts';
import { OperatorError } from './platform/operator-error.ts';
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
  onInteraction?: RouterNeeds['onInteraction'];
  spins?: Spins;
  catalogue?: Catalogue;
}

export interface Bot {
  username: string;
  inviteUrl: string;
  vitals(): Vitals;
  /** Settles only if Discord turns the bot away for good. */
  died: Promise<Error>;
  stop(): Promise<void>;
}

/** Three of these and closing the database fit in ten seconds. What they cut short is finished at the next start. */
const DRAIN_MS = 2 * SECOND_MS;

/** Wires the runtime, the painter and the commands together, logs in, and takes up the tables that were in play. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const {
    connection,
    shards,
    db,
    log,
    time,
    feed,
    onInteraction,
    spins = createSpins(),
    catalogue = CATALOGUE,
  } = options;
  const client = createClient(connection, shards);
  const api = createApi(connection, () => client.application?.id ?? '');
  const outages = createOutages(client, shards, time);
  const tables = createRuntime({ db, time, log, catalogue, hasFeed: Boolean(feed), isReachable: outages.isReachable });
  const publisher = feed && (await import('./feed/publisher.ts')).startPublisher({ db, log, time, shards, ...feed });
  const offer = wholeOffer(spins, log);
  const admission = createAdmission(time);
  const renderLimiter = createRenderLimiter(time, admission.underWay);
  const needs = { api, db, tables, screens: offer.screens, renderLimiter, time, log };
  const [painter, panels, alerts] = [createPainter(needs), createPanels(needs), createAlerts(needs)];
  const apiOrigin = new URL(connection.apiUrl).origin;
  const services = { ...needs, painter, panels, shards, apiOrigin, threadQueues: createQueues() };
  const router = createRouter(createHandlers(offer.commands, services), { api, admission, log, onInteraction });
  const chores = createChores(offer.chores, services);

  tables.onChange((table, walletIds) => {
    if (table.game === 'blackjack') publisher?.wake();
    for (const follower of [painter, panels, alerts]) follower.tableChanged(table);
    for (const memberId of walletIds) panels.walletChanged(table.guildId, memberId);
  });
  client.on(Events.InteractionCreate, router.receive);
  client.on(Events.Error, (error) => log.error({ error }, 'the Discord client failed'));
  client.on(Events.ShardError, (error) => log.warn({ error }, 'the gateway connection failed'));

  async function stop(): Promise<void> {
    for (const watcher of [chores, outages]) watcher.stop();
    await within(DRAIN_MS, router.drain());
    await within(DRAIN_MS, tables.stop());
    const ends = [painter, panels, alerts, publisher].map((part) => part?.stop());
    await within(DRAIN_MS, Promise.all([...ends, client.destroy(), spins.stop()]));
    for (const part of [renderLimiter, api]) part.stop();
  }

  function vitals(): Vitals {
    const { drawn, skipped } = renderLimiter.counts();
    return {
      ...tables.counts(),
      isConnected: outages.isOver(),
      servers: client.guilds.cache.size,
      interactionsUnderWay: admission.underWay(),
      picturesDrawn: drawn,
      picturesSkipped: skipped,
    };
  }

  try {
    const ready = await logIn(client, connection);
    // Only now can members act, so only now do clocks restart. Presses wait until that is done.
    const resumed = await tables.resume(shards);
    await Promise.all(resumed.map((table) => panels.resume(table)));
    watchGateway(client, needs, painter);
    outages.watch((back) =>
      tables.resume(back).catch((error: unknown) => log.warn({ error }, 'no clock was restarted')),
    );
    router.open();
    chores.start();
    const definitions = offer.commands.map((command) => command.definition);
    // Tables in play need no commands, and the old ones may still be there.
    const didRegister = await registerCommands(ready, definitions).catch((error: unknown) => {
      log.warn({ error }, 'the commands could not be registered; restart to try again');
      return false;
    });
    log.info({ servers: ready.guilds.cache.size, resumedTables: resumed.length, didRegister }, 'ready');
    return {
      username: ready.user.username,
      inviteUrl: inviteUrl(ready.application.id),
      vitals,
      died: dismissal(client),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function dismissal(client: Client): Promise<Error> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        new OperatorError(
          `Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and SHARD_COUNT.`,
        ),
      ),
    );
  });
}
