import { type Client, Events } from 'discord.js';
import { type CasinoNeeds, createCasino } from './casino/casino.ts';
import type { LiveOptions } from './casino/live/interface.ts';
import type { Policy } from './commands/command.ts';
import { openDiscordDoor } from './commands/door.ts';
import type { GameModule } from './commands/game-module.ts';
import { liveWords } from './commands/live-words.ts';
import { serverWatch } from './commands/setup/server-watch.ts';
import type { Db } from './db/database.ts';
import { isServedBy, type Shards } from './db/shards.ts';
import { budgetOf, createAdmission } from './discord/admission.ts';
import { type Connection, createApi } from './discord/api.ts';
import { createClient, logIn } from './discord/client.ts';
import { followDiscordClock } from './discord/clock.ts';
import { watchGateway } from './discord/gateway-events.ts';
import { createOnlookers } from './discord/onlookers.ts';
import { createOutages } from './discord/outages.ts';
import { createRenderLimiter } from './discord/painter/render-limiter.ts';
import { inviteUrl } from './discord/permissions.ts';
import { registerCommands } from './discord/registration.ts';
import { createRoster } from './discord/roster.ts';
import { createRouter, type RouterNeeds } from './discord/router.ts';
import { type Catalogue, createCatalogue, LANGUAGES } from './i18n/catalogue.ts';
import type { Vitals } from './monitoring/metrics.ts';
import { createChores } from './platform/chores.ts';
import type { Log } from './platform/log.ts';
import { OperatorError } from './platform/operator-error.ts';
import { SECOND_MS, steadyTime, type Time, within } from './platform/time.ts';
import { GAME_MODULES } from './registry.ts';
import { createMessageStore } from './tables/message-store.ts';
import type { WebServer } from './web/server.ts';

export interface BotOptions {
  connection: Connection;
  shards: Shards;
  db: Db;
  log: Log;
  time: Time;
  feed?: { url: string; topicPrefix: string };
  web?: WebServer;
  /** The live page is served on `web`. With `isAlone`, the API is not. */
  live?: LiveOptions & { publicUrl: string; isAlone?: boolean };
  policy?: Policy;
  onInteraction?: RouterNeeds['onInteraction'];
  games?: readonly GameModule[];
  catalogue?: Catalogue;
  lot?: CasinoNeeds['lot'];
}

export interface Bot {
  username: string;
  inviteUrl: string;
  vitals(): Vitals;
  /** Whether all that it has received has been answered, committed and shown. Only a clock or a member can end that. */
  isIdle(): boolean;
  /** Settles only if Discord turns the bot away for good. */
  died: Promise<Error>;
  stop(): Promise<void>;
}

/** Three such waits and closing the database fit in ten seconds. Whatever they cut short is finished at the next start. */
const DRAIN_MS = 2 * SECOND_MS;

/** Wires the casino to Discord, logs in, and takes up the tables that were in play. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const {
    connection,
    shards,
    db,
    log,
    feed,
    web,
    live,
    policy = {},
    onInteraction,
    lot,
    games = GAME_MODULES,
    catalogue = createCatalogue(),
  } = options;
  const time = steadyTime(options.time);
  const client = createClient(connection, shards);
  followDiscordClock(client.rest, time, log);
  const api = createApi(connection, () => client.application?.id ?? '', time);
  const outages = createOutages(client, shards, time);
  const definitions = games.map(({ definition }) => definition);
  const { isReachable } = outages;
  const onlookers = createOnlookers(client, api, time);
  const roster = createRoster(client, api, catalogue, onlookers);
  const drives = (guildId: string): boolean => isServedBy(shards, guildId);
  const hasFeed = Boolean(feed);
  const casino = createCasino({
    db,
    time,
    log,
    shards,
    games: definitions,
    hasFeed,
    isReachable,
    drives,
    roster,
    lot,
    live,
  });
  const publisher = feed && (await import('./feed/publisher.ts')).startPublisher({ db, log, time, shards, ...feed });
  if (publisher) casino.onFeedMessages(publisher.wake);

  const admission = createAdmission(time);
  const renderLimiter = createRenderLimiter(time, admission.underWay);
  const apiOrigin = new URL(connection.apiUrl).origin;
  const messageStore = createMessageStore(db);
  const liveUrl = live && `${live.publicUrl}/live/`;
  const doorNeeds = { api, apiOrigin, casino, messageStore, catalogue, renderLimiter, liveUrl, time, log };
  const door = await openDiscordDoor(games, {
    ...doorNeeds,
    policy: { ...policy, servesApi: Boolean(web) && !live?.isAlone },
  });
  const router = createRouter(door.handlers, { api, admission, catalogue, log, onInteraction });
  const servers = serverWatch(client, { api, casino, catalogue, time, log });
  const chores = createChores([...casino.chores, ...door.chores, servers], { time, log });

  client.on(Events.InteractionCreate, router.receive);
  client.on(Events.Error, (error) => log.error({ error }, 'the Discord client failed'));
  client.on(Events.ShardError, (error) => log.warn({ error }, 'the gateway connection failed'));

  async function serveOn(server: WebServer): Promise<void> {
    const { createSite, NO_API } = await import('./web/site.ts');
    const site = live?.isAlone ? NO_API : createSite({ casino, time, log });
    if (!live) return server.serve(site);
    const wording = { catalogue, screens: door.screens, nameOf: onlookers.nameOf };
    const withPage = (await import('./web/live/door.ts')).withLivePage(site, {
      ...{ casino, time, log },
      publicUrl: live.publicUrl,
      languages: LANGUAGES,
      wordsFor: (locale, table) => liveWords(wording, locale, table),
      admit: ({ guildId, memberId }) => admission.enter(budgetOf(guildId, memberId)),
    });
    server.serve(...withPage);
  }

  async function stop(): Promise<void> {
    for (const watcher of [chores, outages]) watcher.stop();
    await within(DRAIN_MS, Promise.all([router.drain(), web?.drain()]));
    await within(DRAIN_MS, casino.stop());
    await within(DRAIN_MS, Promise.all([door.stop(), publisher?.stop(), client.destroy()]));
    for (const part of [renderLimiter, api]) part.stop();
  }

  function vitals(): Vitals {
    const { drawn, skipped } = renderLimiter.counts();
    return {
      ...casino.counts(),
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
    const resumed = await casino.play.resume(shards);
    await Promise.all(resumed.map((table) => door.panels.resume(table)));
    watchGateway(client, { casino, log }, door.painter);
    outages.watch((back) =>
      casino.play.resume(back).catch((error: unknown) => log.warn({ error }, 'no clock was restarted')),
    );
    router.open();
    if (web) await serveOn(web);
    chores.start();
    // A failure here is not fatal: tables in play need no commands, and those registered before still work.
    const didRegister = await registerCommands(ready, door.definitions).catch((error: unknown) => {
      log.warn({ error }, 'the commands could not be registered; restart to try again');
      return false;
    });
    log.info({ servers: ready.guilds.cache.size, resumedTables: resumed.length, didRegister }, 'ready');
    return {
      username: ready.user.username,
      inviteUrl: inviteUrl(ready.application.id),
      vitals,
      isIdle: () => [router, casino, door, renderLimiter].every((part) => part.isIdle()),
      died: closedForGood(client),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function closedForGood(client: Client): Promise<Error> {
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
