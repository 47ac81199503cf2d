import type { z } from 'zod';
import { type BalanceApi, LONGEST_PAGE } from '../../casino/api/api.ts';
import type { RankedBalance } from '../../casino/api/reading.ts';
import type { ApiClient } from '../../casino/api/tokens.ts';
import type { Write } from '../../casino/api/writing.ts';
import type { Balance } from '../../economy/wallets.ts';
import { accepted } from './refusals.ts';
import * as schemas from './schemas.ts';

// These are UnbelievaBoat's balance routes. Some of its clients fail on a field that they do not know, so add none.

/** The parts of a request that a route reads. */
export type RequestSchemas = { path: z.ZodObject; query?: z.ZodObject; header?: z.ZodObject; body?: z.ZodType };

export interface Route<Parts extends RequestSchemas = RequestSchemas, Reply extends z.ZodType = z.ZodType> {
  id: string;
  method: 'get' | 'put' | 'patch';
  /** It is written as in OpenAPI, with each parameter in braces. */
  path: string;
  summary: string;
  request: Parts;
  reply: Reply;
  /** What each status means that only this route gives. */
  ownFailures?: Record<number, string>;
  handle(
    request: { [Part in keyof Parts]: z.output<Parts[Part]> },
    api: BalanceApi,
    client: ApiClient,
  ): Promise<z.output<Reply>>;
}

const route = <Parts extends RequestSchemas, Reply extends z.ZodType>(typed: Route<Parts, Reply>): Route =>
  typed as unknown as Route;

const USER_PATH = '/guilds/{guild_id}/users/{user_id}';
const ECONOMY_PERMISSION = 1;
const FIGURES = { cash: 'wallet', bank: 'onTables', total: 'total' } as const;

const userOf = (memberId: string, { wallet, onTables }: Balance) => ({
  user_id: memberId,
  cash: wallet,
  bank: onTables,
  total: wallet + onTables,
});

const rankedUserOf = (balance: RankedBalance) => ({ rank: `${balance.rank}`, ...userOf(balance.memberId, balance) });

function writeRoute(method: 'put' | 'patch', id: string, summary: string, body: typeof schemas.addBody): Route {
  return route({
    ...{ id, method, summary },
    path: USER_PATH,
    request: { path: schemas.userPath, header: schemas.writeHeaders, body },
    reply: schemas.user,
    async handle({ path: { user_id: memberId }, header: { 'idempotency-key': key }, body }, api, client) {
      const { cash = null, bank = null, reason = null } = body;
      // A PUT with no cash leaves the wallet as it is.
      const kind = method === 'put' && cash !== null ? 'set' : 'add';
      const idempotency = key ? { key, request: JSON.stringify([method, memberId, cash, bank, reason]) } : undefined;
      const write: Write = { memberId, kind, chips: (cash ?? 0) + (bank ?? 0), reason: reason ?? '', idempotency };
      return userOf(memberId, accepted(await api.write(client, write)));
    },
  });
}

export const ROUTES: Route[] = [
  route({
    id: 'getUserBalance',
    method: 'get',
    path: USER_PATH,
    summary: "Get a member's balance. One who has not played has the starting chips",
    request: { path: schemas.userPath },
    reply: schemas.rankedUser,
    handle: async ({ path }, api, client) => rankedUserOf(accepted(await api.balance(client, path.user_id))),
  }),
  writeRoute('put', 'setUserBalance', "Set a member's wallet", schemas.setBody),
  writeRoute('patch', 'editUserBalance', "Add to a member's wallet, or take from it", schemas.addBody),
  route({
    id: 'getGuildLeaderboard',
    method: 'get',
    path: '/guilds/{guild_id}/users',
    summary: 'List the members, richest first',
    request: { path: schemas.guildPath, query: schemas.listQuery },
    reply: schemas.userList,
    async handle({ query: { sort, limit, offset, page } }, api, client) {
      const [take, before] = [Math.min(limit, LONGEST_PAGE), Math.max(0, offset - 1)];
      const skip = before + ((page ?? 1) - 1) * take;
      const users = accepted(await api.ranking(client, { by: FIGURES[sort], skip, take })).map(rankedUserOf);
      if (page === undefined) return users;
      const { count } = accepted(await api.countRanked(client));
      return { users, total_pages: Math.max(1, Math.ceil((count - before) / take)) };
    },
  }),
  route({
    id: 'getGuild',
    method: 'get',
    path: '/guilds/{guild_id}',
    summary: 'Get the server',
    request: { path: schemas.guildPath },
    reply: schemas.guild,
    ownFailures: { 404: 'The bot is no longer in the server' },
    async handle(_request, api, client) {
      const { name, icon, ownerId, currency, memberCount } = accepted(await api.server(client));
      return { id: client.guildId, name, icon, owner_id: ownerId, symbol: currency, member_count: memberCount };
    },
  }),
  route({
    id: 'getApplicationPermission',
    method: 'get',
    path: '/applications/@me/guilds/{guild_id}',
    summary: 'Check that the token reaches the server',
    request: { path: schemas.guildPath },
    reply: schemas.permissions,
    handle: async () => ({ permissions: ECONOMY_PERMISSION }),
  }),
];
