import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { pipelinedTransaction } from '../../db/prepared.ts';
import type { Access } from '../../db/schema/api.ts';
import { isRefusal } from '../../games/game.ts';
import { printable } from '../../platform/text.ts';
import { MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import { loadSettings, SERVER } from '../../settings/values.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from '../requests.ts';
import type { Roster, ServerProfile } from '../roster.ts';
import { countRanked, type RankedBalance, type Ranking, readRankedBalance, readRanking } from './reading.ts';
import { type ApiClient, findClient, hashOf, isToken, withoutTokens } from './tokens.ts';
import { createTurns, type Unavailable } from './turns.ts';
import { spacedWalletChanges } from './wallet-changes.ts';
import { type Write, type WriteResult, writeWallet } from './writing.ts';

export const LONGEST_PAGE = 1000;
export const LONGEST_API_REASON = 500;

/** What other programs can do with a server's balances. Any process can do it for any server. */
export interface BalanceApi {
  /** A client that was authenticated for a write must not be used to read. */
  authenticate(
    token: string,
    purpose: Access,
  ): Promise<ApiClient | { refused: 'notAToken' } | { refused: 'badToken' } | Unavailable>;
  balance(client: ApiClient, memberId: string): Promise<RankedBalance | BadRequest | Unavailable>;
  ranking(client: ApiClient, ranking: Ranking): Promise<RankedBalance[] | BadRequest | Unavailable>;
  countRanked(client: ApiClient): Promise<{ count: number } | Unavailable>;
  write(client: ApiClient, write: Write): Promise<WriteResult | { refused: 'readOnly' } | BadRequest | Unavailable>;
  server(
    client: ApiClient,
  ): Promise<
    (ServerProfile & { currency: string }) | { refused: 'botAbsent' } | { refused: 'discordDown' } | Unavailable
  >;
}

const validRanking = z.object({
  by: z.enum(['wallet', 'onTables', 'total']),
  skip: z.int().min(0),
  take: z.int().min(1).max(LONGEST_PAGE),
});

const validWrite = z.object({
  memberId: z.string().refine(isDiscordId),
  kind: z.enum(['set', 'add']),
  chips: z.int(),
  reason: z.string().max(LONGEST_API_REASON),
});

/** Until its token has been found, a request belongs to no server. */
const STRANGERS = 'strangers';
/** A write checks its token again in its transaction, so remembering the token saves a round trip and risks nothing. */
const WRITER_KEPT_MS = MINUTE_MS;
/** Discord's answer is remembered, so that a program cannot use up the bot's rate limit. */
const PROFILE_KEPT_MS = { answered: MINUTE_MS, unanswered: 5 * SECOND_MS };
const BAD_TOKEN = { refused: 'badToken' } as const;

export function createBalanceApi(needs: UseCaseNeeds): BalanceApi {
  const { db, time, roster } = needs;
  const walletChanged = spacedWalletChanges(needs);
  const takeTurn = createTurns(needs);
  const caching = { max: 1000, ttlResolution: 0, perf: time };
  const writers = new LRUCache<string, ApiClient>({ ...caching, ttl: WRITER_KEPT_MS });
  const profiles = new LRUCache<string, Awaited<ReturnType<Roster['profileOf']>>>({
    ...caching,
    ttl: PROFILE_KEPT_MS.answered,
    ignoreFetchAbort: true,
    async fetchMethod(guildId, _stale, { options }) {
      const profile = await roster.profileOf(guildId);
      if (profile === 'unknown') options.ttl = PROFILE_KEPT_MS.unanswered;
      return profile;
    },
  });

  /**
   * A rank costs a scan of the server's wallets, so a process works out one at a time, which leaves room for writes.
   * The server's own line comes first, so that servers take turns however many ranks one of them has asked for.
   */
  const rankInTurn = <T>(guildId: string, job: () => Promise<T>) =>
    takeTurn(guildId, job, [`ranks:${guildId}`, 'ranks']);

  return {
    async authenticate(token, purpose) {
      if (!isToken(token)) return { refused: 'notAToken' };
      const hash = hashOf(token);
      const known = purpose === 'write' && writers.get(hash);
      if (known) return known;
      const client = (await takeTurn(STRANGERS, () => findClient(db, hash, time.now()))) ?? BAD_TOKEN;
      if (!isRefusal(client) && client.access === 'write') writers.set(hash, client);
      return client;
    },

    balance: async ({ guildId }, memberId) =>
      isDiscordId(memberId) ? rankInTurn(guildId, () => readRankedBalance(db, { guildId, memberId })) : BAD_REQUEST,

    ranking: async ({ guildId }, ranking) =>
      validRanking.safeParse(ranking).success
        ? rankInTurn(guildId, () => readRanking(db, guildId, ranking))
        : BAD_REQUEST,

    countRanked: ({ guildId }) => rankInTurn(guildId, async () => ({ count: await countRanked(db, guildId) })),

    async write(client, asked) {
      if (client.access !== 'write') return { refused: 'readOnly' };
      if (!validWrite.safeParse(asked).success) return BAD_REQUEST;
      const write = { ...asked, reason: withoutTokens(printable(asked.reason)) };
      const owner = { guildId: client.guildId, memberId: write.memberId };
      const commit = () => pipelinedTransaction(db, (tx) => writeWallet(tx, client, write, new Date(time.now())));
      // Writes to one wallet wait here, and not on its lock with a connection each.
      const result = await takeTurn(owner.guildId, commit, [`${owner.guildId}:${owner.memberId}`]);
      if (!isRefusal(result)) walletChanged(owner);
      else if (result.refused === 'badToken') writers.delete(client.hash);
      return result;
    },

    async server({ guildId }) {
      const profile = await profiles.forceFetch(guildId);
      if (profile === 'botAbsent') return { refused: 'botAbsent' };
      if (profile === 'unknown') return { refused: 'discordDown' };
      return takeTurn(guildId, async () => ({
        ...profile,
        currency: (await loadSettings(db, guildId, SERVER))['economy.currency'],
      }));
    },
  };
}
