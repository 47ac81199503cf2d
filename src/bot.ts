import { Events } from 'discord.js';
import { blackjackOffer } from './commands/blackjack/offer.ts';
import { allCommands, createHandlers } from './commands/handlers.ts';
import { INVITE_PERMISSIONS } from './commands/permissions.ts';
import { pokerOffer } from './commands/poker/offer.ts';
import { rouletteScreen } from './commands/roulette/screen.ts';
import type { Db } from './db/database.ts';
import { type Connection, createApi } from './discord/api.ts';
import { createClient, logIn } from './discord/client.ts';
import { watchGateway } from './discord/gateway-events.ts';
import { createPainter } from './discord/painter/painter.ts';
import { createPanels } from './discord/painter/panels.ts';
import { registerCommands } from './discord/registration.ts';
import { createRouter } from './discord/router.ts';
import type { Screen } from './discord/screen.ts';
import type { Log } from './platform/log.ts';
import { createQueues } from './platform/queues.ts';
import { MINUTE_MS, SECOND_MS, type Time, within } from './platform/time.ts';
import { createSpins, type Spins } from './render/roulette/spins.ts';
import { CATALOGUE } from './tables/catalogue.ts';
import type { Shards } from './tables/directory.ts';
import { prune } from './tables/pruning.ts';
import { createRuntime } from './tables/runtime.ts';

export interface BotOptions {
  connection: Connection;
  shards: Shards;
  db: Db;
  log: Log;
  time: Time;
  spins?: Spins;
}

export interface Bot {
  username: string;
  inviteUrl: string;
  stop(): Promise<void>;
}

const PRUNE_EVERY_MS = 60 * MINUTE_MS;
/** Whatever is cut short by this is finished at the next start. */
const DRAIN_MS = 3 * SECOND_MS;

/** Wires the runtime, the painter and the commands together, logs in, and takes up the tables that were in play. */
export async function startBot({ connection, shards, db, log, time, spins = createSpins() }: BotOptions): Promise<Bot> {
  const client = createClient(connection, shards);
  const api = createApi(connection, () => client.application?.id ?? '');
  const tables = createRuntime({ db, time, log, catalogue: CATALOGUE });
  const screens = new Map<string, Screen>(
    [rouletteScreen(spins, log), ...pokerOffer.screens, ...blackjackOffer.screens].map((screen) => [
      screen.game,
      screen,
    ]),
  );
  const needs = { api, db, tables, screens, time, log };
  const painter = createPainter(needs);
  const panels = createPanels(needs);
  const commands = allCommands(screens);
  const router = createRouter(
    createHandlers(commands, { ...needs, painter, panels, threadQueues: createQueues() }),
    api,
    log,
  );

  tables.onChange((table, walletIds) => {
    painter.tableChanged(table);
    panels.tableChanged(table);
    for (const memberId of walletIds) panels.walletChanged(table.guildId, memberId);
  });
  client.on(Events.InteractionCreate, router.receive);
  client.on(Events.Error, (error) => log.error({ error }, 'the Discord client failed'));
  client.on(Events.ShardDisconnect, ({ code }) => log.error({ code }, 'Discord closed the gateway for good'));
  client.on(Events.ShardError, (error) => log.warn({ error }, 'the gateway connection failed'));

  const pruning = setInterval(() => {
    prune(db, time.now()).catch((error: unknown) => log.warn({ error }, 'old receipts were not pruned'));
  }, PRUNE_EVERY_MS).unref();

  async function stop(): Promise<void> {
    clearInterval(pruning);
    await within(DRAIN_MS, router.drain());
    await within(DRAIN_MS, tables.stop());
    await within(DRAIN_MS, Promise.all([painter.stop(), panels.stop()]));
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
