import { hash, randomBytes } from 'node:crypto';
import { and, eq, gt, inArray, isNull, lt, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { livePasses } from '../../db/schema/live.ts';
import type { ClockRun } from '../../db/schema/tables.ts';
import type { Shards } from '../../db/shards.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import { MINUTE_MS, SECOND_MS, type Time } from '../../platform/time.ts';

export const LINK_LASTS_MS = 5 * MINUTE_MS;
export const PASS_LASTS_MS = 12 * 60 * MINUTE_MS;
/** A page counts as open for this long after its process last said so. */
export const OPEN_FOR_MS = 50 * SECOND_MS;
/** A pass may have another page in another process, and the last actions of a closed page must still be noticed. */
const POLLED_AFTER_CLOSING_MS = MINUTE_MS;

/** A pass is known by its `linkHash`, which no later pass has. */
export type Pass = typeof livePasses.$inferSelect;

/** The page's own secret, and the link's if the page has not been let in before. */
export interface Keys {
  pass: string;
  link?: string;
}

/** How things stand for a pass whose page is open, in whichever process. */
export interface OpenPass extends Owner {
  linkHash: string;
  tableId: string;
  seq: number;
  wallet: Chips;
  showing: ClockRun[];
}

export interface Passes {
  /** Replaces the member's pass in that server, and returns the link's secret. */
  issue(fields: Owner & Pick<Pass, 'tableId' | 'locale' | 'member'>): Promise<string>;
  /** A link can be used again only with the pass that it was first used with. */
  find(keys: Keys): Promise<Pass | undefined>;
  /** Undefined once the pass has ended. */
  walletOf(linkHash: string): Promise<Chips | undefined>;
  update(linkHash: string, fields: Partial<Pick<Pass, 'tableId' | 'member' | 'showing' | 'openUntil'>>): Promise<void>;
  keepOpen(linkHashes: string[]): Promise<void>;
  end(linkHash: string): Promise<void>;
  isOpenAt(owner: Owner, tableId: string): Promise<boolean>;
  /** The open passes on these shards and in these servers, and whether there is any pass at all. */
  survey(shards: Shards, guildIds: string[]): Promise<{ open: OpenPass[]; hasPasses: boolean }>;
  prune(): Promise<void>;
}

const WALLET = prepared<{ wallet: Chips }>(`
  select coalesce(balance, 0)::float8 as wallet from live_passes left join wallets using (guild_id, member_id)
  where link_hash = $1`);

const SURVEY = prepared<{ open: OpenPass[] | null; hasPasses: boolean }>(`
  select exists (select from live_passes where issued_at > $1::timestamptz) as "hasPasses", (
    select json_agg(found) from (
      select link_hash as "linkHash", pass.guild_id as "guildId", member_id as "memberId", table_id as "tableId", showing,
        (select seq from tables where id = table_id) as seq,
        coalesce((select balance from wallets where guild_id = pass.guild_id and member_id = pass.member_id), 0) as wallet
      from live_passes pass
      where open_until > $2::timestamptz and (
        (guild_id::bigint >> 22) % $3::int = any(string_to_array($4, ',')::int[]) or guild_id = any(string_to_array($5, ',')))
    ) found
  ) as open`);

const hashOf = (secret: string): string => hash('sha256', secret);
const byLink = (linkHash: string): SQL => eq(livePasses.linkHash, linkHash);

export function createPasses(db: Db, time: Time): Passes {
  const ago = (ms: number): Date => new Date(time.now() - ms);

  return {
    async issue(fields) {
      const secret = randomBytes(32).toString('base64url');
      const fresh = { linkHash: hashOf(secret), passHash: null, issuedAt: ago(0), openUntil: null, showing: [] };
      const row = { ...fields, ...fresh };
      await db
        .insert(livePasses)
        .values(row)
        .onConflictDoUpdate({ target: [livePasses.guildId, livePasses.memberId], set: row });
      return secret;
    },

    async find({ pass, link }) {
      const passHash = hashOf(pass);
      const [known] = await db.select().from(livePasses).where(eq(livePasses.passHash, passHash));
      if (known) {
        const isGood = known.issuedAt > ago(PASS_LASTS_MS) && (link === undefined || hashOf(link) === known.linkHash);
        return isGood ? known : undefined;
      }
      if (link === undefined) return undefined;
      const isUnused = or(isNull(livePasses.passHash), eq(livePasses.passHash, passHash));
      const [used] = await db
        .update(livePasses)
        .set({ passHash })
        .where(and(byLink(hashOf(link)), isUnused, gt(livePasses.issuedAt, ago(LINK_LASTS_MS))))
        .returning();
      return used;
    },

    walletOf: async (linkHash) => (await WALLET(db, [linkHash]))[0]?.wallet,
    update: async (linkHash, fields) => void (await db.update(livePasses).set(fields).where(byLink(linkHash))),
    async keepOpen(linkHashes) {
      await db
        .update(livePasses)
        .set({ openUntil: new Date(time.now() + OPEN_FOR_MS) })
        .where(inArray(livePasses.linkHash, linkHashes));
    },
    end: async (linkHash) => void (await db.delete(livePasses).where(byLink(linkHash))),

    async isOpenAt({ guildId, memberId }, tableId) {
      const isTheirs = and(eq(livePasses.guildId, guildId), eq(livePasses.memberId, memberId));
      const isOpenThere = and(eq(livePasses.tableId, tableId), gt(livePasses.openUntil, ago(0)));
      return (await db.$count(livePasses, and(isTheirs, isOpenThere))) > 0;
    },

    async survey({ count, ids }, guildIds) {
      const since = [PASS_LASTS_MS, POLLED_AFTER_CLOSING_MS].map((ms) => ago(ms).toISOString());
      const [found] = await SURVEY(db, [...since, count, ids.join(), guildIds.join()]);
      return { open: found?.open ?? [], hasPasses: found?.hasPasses ?? false };
    },

    async prune() {
      const isWasted = and(isNull(livePasses.passHash), lt(livePasses.issuedAt, ago(LINK_LASTS_MS)));
      await db.delete(livePasses).where(or(isWasted, lt(livePasses.issuedAt, ago(PASS_LASTS_MS))));
    },
  };
}
