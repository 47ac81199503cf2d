import { Client, DiscordjsError, DiscordjsErrorCodes, Events, GatewayIntentBits, Options, Partials } from 'discord.js';
import type { Shards } from '../db/shards.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Connection } from './api.ts';
import { BAD_TOKEN, unreachable } from './login.ts';
import { makeRequest } from './transport.ts';

export function createClient({ apiUrl }: Connection, shards: Shards): Client {
  return new Client({
    // GuildMessages is only for counting the messages that bury a table. It gives no content, and none is cached.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    // Lets an interaction bring a thread that is not cached, and with it the thread's parent.
    partials: [Partials.Channel],
    rest: { api: apiUrl, makeRequest },
    shards: shards.ids,
    shardCount: shards.count,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      UserManager: { maxSize: 200, keepOverLimit: (user) => user.id === user.client.user.id },
      GuildMemberManager: { maxSize: 50, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
}

export async function logIn(client: Client, { token, apiUrl }: Connection): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(token);
  } catch (error) {
    const isRefused = error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid;
    throw isRefused ? new OperatorError(BAD_TOKEN) : unreachable(apiUrl, error);
  }
  return ready;
}
