import { and, isNull, lte, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { wallets } from '../../db/schema/ledger.ts';
import { type Owner, ownedBy } from '../../economy/wallets.ts';
import type { Chore } from '../../platform/chores.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';

/** SQL for the wallets whose members are left off leaderboards. The index `wallets_hidden` has the same condition. */
export const IS_HIDDEN = '(is_frozen or has_left)';

export const isShownSql = (guildId: SQLWrapper | string, memberId: SQLWrapper | string): SQL => sql`not exists (
  select from wallets hidden where hidden.guild_id = ${guildId} and hidden.member_id = ${memberId} and ${sql.raw(IS_HIDDEN)})`;

/** Finds the members who have left. Discord tells of that only with a privileged intent, so each must be asked about. */
export interface LookUps {
  noteShown: UseCaseNeeds['noteShown'];
  chore: Chore;
}

/** This keeps look-ups to a tenth of the bot's 50 requests a second. */
const MOST_IN_ONE_RUN = 25;
const MOST_WAITING = 5000;
/** A lobby shows the same members again and again, so this spares the database the question. */
const REMEMBERED_MS = 60 * MINUTE_MS;

/** The queue is in memory only, because a member who is lost from it is queued again when their page is next shown. */
export function createLookUps({ db, time, roster, background, serverChanged }: UseCaseNeeds): LookUps {
  const waiting: Owner[] = [];
  const lately = new LRUCache<string, true>({ max: MOST_WAITING, ttl: REMEMBERED_MS, ttlResolution: 0, perf: time });

  async function lookUp(member: Owner): Promise<void> {
    const isDue = or(isNull(wallets.lookedUpAt), lte(wallets.lookedUpAt, new Date(time.now() - DAY_MS)));
    // The time is stored first, so that of two processes only one asks.
    const claimed = await db
      .update(wallets)
      .set({ lookedUpAt: new Date(time.now()) })
      .where(and(ownedBy(member), isDue));
    if (claimed.count === 0 || (await roster.roleIdsOf(member)) !== 'left') return;
    await db.update(wallets).set({ hasLeft: true }).where(ownedBy(member));
    serverChanged(member.guildId);
  }

  async function lookUpSome(): Promise<void> {
    for (const member of waiting.splice(0, MOST_IN_ONE_RUN)) if (!background.isStopped()) await lookUp(member);
  }

  return {
    noteShown(guildId, shown) {
      for (const { memberId } of shown) {
        const key = `${guildId}:${memberId}`;
        if (lately.has(key) || waiting.length >= MOST_WAITING) continue;
        lately.set(key, true);
        waiting.push({ guildId, memberId });
      }
    },
    chore: { name: 'look-ups', everyMs: 5 * SECOND_MS, run: () => background.track(lookUpSome()) },
  };
}
