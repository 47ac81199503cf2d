import { DiscordAPIError } from 'discord.js';
import { safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { type Account, type Connection, createApi } from './api.ts';

export const BAD_TOKEN = 'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application.';

export function unreachable(apiUrl: string, error: unknown): OperatorError {
  const { message, code } = safeError(error);
  const problem = `Cannot log in to Discord at ${new URL(apiUrl).host}: ${message || code}.`;
  return new OperatorError(`${problem} Check the network and DISCORD_API_URL.`, 'passing');
}

/** Asks Discord who the token belongs to, without using up a login. */
export async function checkToken(connection: Connection): Promise<Account> {
  const api = createApi(connection, () => '');
  try {
    return await api.account();
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new OperatorError(BAD_TOKEN);
    throw unreachable(connection.apiUrl, error);
  } finally {
    api.stop();
  }
}

/**
 * Discord resets the token of a bot that uses up its day's logins, as one in a crash loop would. Once half are gone,
 * the rest are spread over what is left of the day.
 */
export function loginDelayMs({ logins }: Account, shardCount: number): number {
  if (logins.remaining > logins.total / 2) return 0;
  return Math.min(logins.reset_after, (logins.reset_after * shardCount) / Math.max(1, logins.remaining - shardCount));
}
