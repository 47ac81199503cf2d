import { createHash, randomBytes } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { type Db, lockName, type Reader } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { type Access, apiTokens } from '../../db/schema/api.ts';
import { printable } from '../../platform/text.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Admin } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest } from '../requests.ts';
import { actionBy, recordAction, type StaffRecord, type Worded } from '../staff/record.ts';

export const ACCESSES = ['read', 'write'] as const satisfies Access[];
export const MOST_TOKENS = 20;
/** This is shorter than a token, so one that is pasted as a name is refused before it can be logged. */
export const LONGEST_TOKEN_NAME = 32;

const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} '’._-]{0,${LONGEST_TOKEN_NAME - 1}}$`, 'u');
const TOKEN = /baize_[0-9a-f]{48}/g;
const ACTOR_PREFIX = 'api:';
const USE_NOTED_EVERY_MS = 5 * MINUTE_MS;
const CREATE = '/casino api create';

/** The holder of a token that was in force when it asked. It reaches only its own server. */
export interface ApiClient {
  hash: string;
  guildId: string;
  name: string;
  access: Access;
}

export interface ListedToken {
  name: string;
  access: Access;
  creatorId: string | null;
  createdAt: Date;
  usedAt: Date | null;
}

export interface ApiTokenTools {
  /** This is the only time that the token can be seen. A name is used once, so a command sent twice makes one token. */
  create(
    who: Admin,
    name: string,
    access: string,
  ): Promise<
    | { token: string; client: ApiClient; record: StaffRecord }
    | { refused: 'badName' | 'nameTaken' | 'tooMany' }
    | BadRequest
  >;
  list(who: Admin): Promise<ListedToken[]>;
  /** It takes the token itself too, because that may be all that an admin knows of one that has leaked. */
  revoke(who: Admin, nameOrToken: string): Promise<{ name: string; record: StaffRecord } | { refused: 'noSuchToken' }>;
}

/** A token is too random to guess, so a fast hash with no salt is enough. */
export const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

export const isToken = (text: string): boolean => text.match(TOKEN)?.[0] === text;

export const withoutTokens = (text: string): string => text.replace(TOKEN, 'baize_…');

/** A ledger entry names the token in place of a member, and so still does after it is revoked. */
export const actorOf = ({ name }: ApiClient): string => ACTOR_PREFIX + name;

export const tokenNameOf = (actorId: string): string | null =>
  actorId.startsWith(ACTOR_PREFIX) ? actorId.slice(ACTOR_PREFIX.length) : null;

/**
 * Writes share this lock, and whatever changes a server's tokens takes it alone, so no write commits after its token has
 * gone. A lock on the token's row would not do: PostgreSQL lets overlapping sharers of a row keep a deletion waiting.
 */
export const tokensLockOf = (guildId: string): string => `api tokens:${guildId}`;

const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** A plain string would be taken for a setting, if the token were named like one. */
const recordedName = (name: string): Worded => ({ code: name, words: () => name });
const recordedAccess = (access: Access): Worded => ({ code: access, words: (t) => t(`api.access.${access}`) });

const tokensIn = (db: Reader, guildId: string) => db.select().from(apiTokens).where(eq(apiTokens.guildId, guildId));

export function createApiTokenTools({ db, time }: UseCaseNeeds): ApiTokenTools {
  return {
    async create(who, typedName, wanted) {
      const [name, access] = [printable(typedName), ACCESSES.find((known) => known === wanted)];
      if (!access) return BAD_REQUEST;
      if (!NAME.test(name)) return { refused: 'badName' };
      const action = actionBy(who, CREATE, time);
      const token = `baize_${randomBytes(24).toString('hex')}`;
      const client = { hash: hashOf(token), guildId: who.guildId, name, access };
      return db.transaction(async (tx) => {
        await lockName(tx, tokensLockOf(who.guildId));
        const others = await tokensIn(tx, who.guildId);
        if (others.some((other) => isSameName(other.name, name))) return { refused: 'nameTaken' };
        if (others.length >= MOST_TOKENS) return { refused: 'tooMany' };
        await tx.insert(apiTokens).values({ ...client, createdAt: action.at });
        const record = await recordAction(tx, { ...action, target: recordedName(name), after: recordedAccess(access) });
        return { token, client, record };
      });
    },

    list({ guildId }) {
      const { name, access, createdAt, usedAt } = apiTokens;
      const creatorId = sql<string | null>`(
        select actor_id from staff_actions
        where guild_id = ${guildId} and action = ${CREATE} and target = api_tokens.name order by id desc limit 1)`;
      return db
        .select({ name, access, creatorId, createdAt, usedAt })
        .from(apiTokens)
        .where(eq(apiTokens.guildId, guildId))
        .orderBy(createdAt, name);
    },

    async revoke(who, nameOrToken) {
      const typed = printable(nameOrToken);
      const tokens = await tokensIn(db, who.guildId);
      const found = tokens.find(({ name, hash }) => isSameName(name, typed) || hash === hashOf(typed));
      if (!found) return { refused: 'noSuchToken' };
      const { hash, name, access } = found;
      const action = actionBy(who, '/casino api revoke', time);
      return db.transaction(async (tx) => {
        await lockName(tx, tokensLockOf(who.guildId));
        const deleted = await tx.delete(apiTokens).where(eq(apiTokens.hash, hash));
        if (deleted.count === 0) return { refused: 'noSuchToken' };
        const record = await recordAction(tx, {
          ...action,
          target: recordedName(name),
          before: recordedAccess(access),
        });
        return { name, record };
      });
    },
  };
}

const FIND = prepared<ApiClient & { usedAt: number | null }>(`
  select hash, guild_id as "guildId", name, access, date_part('epoch', used_at) * 1000 as "usedAt"
  from api_tokens where hash = $1`);

export async function findClient(db: Db, hash: string, now: number): Promise<ApiClient | null> {
  const [found] = await FIND(db, [hash]);
  if (!found) return null;
  const { usedAt, ...client } = found;
  if (usedAt === null || now - usedAt >= USE_NOTED_EVERY_MS) {
    await db
      .update(apiTokens)
      .set({ usedAt: new Date(now) })
      .where(eq(apiTokens.hash, hash));
  }
  return client;
}
