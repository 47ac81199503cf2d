import type { Db, Tx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { BROKE_BELOW } from '../../economy/top-ups.ts';
import type { Chips } from '../../games/game.ts';
import type { Period } from './periods.ts';

// These figures come from the leaderboards' totals, so their cost grows with the members and not with the ledger.

export { BROKE_BELOW };

export interface Activity {
  /** Those who won or lost at a game in the period. Each is either new or returning. */
  active: number;
  /** Those of the active who had also played before the period. */
  returning: number;
}

/** It is about every member who has had chips, as they stand now, counting wallet and tables together. */
export interface Wealth {
  holders: number;
  median: Chips;
  broke: number;
  /** What the ten richest hold, from 0 to 1 of what all members hold. */
  topTenShare: number;
}

export type People = Activity & Wealth;

const TOP = 10;

const ACTIVE = prepared<{ count: number }>(
  "select count(*)::int from standings where guild_id = $1 and period = $2 and board = 'winnings'",
);

/** The periods of one span do not overlap, so a row for any other is from before. The range is all that span's keys. */
const RETURNING = prepared<{ count: number }>(`
  select count(*)::int from standings present
  where guild_id = $1 and period = $2 and board = 'winnings' and exists (
    select from standings
    where guild_id = $1 and member_id = present.member_id and board = 'winnings'
      and period between $3 || ':' and $3 || ':z' and period <> $2)`);

const RICHEST = "from standings where guild_id = $1 and period = 'all' and board = 'richest'";

/** It reads every member, so it does so once. The median sorts downwards, because the index gives the rows in that order. */
const WEALTH = prepared<Wealth>(`
  select count(*)::int as holders, count(*) filter (where chips < ${BROKE_BELOW})::int as broke,
    coalesce(floor(percentile_cont(0.5) within group (order by chips::float8 desc)), 0) as median,
    coalesce(
      (select sum(chips)::float8 from (select chips ${RICHEST} order by chips desc limit ${TOP}) top)
        / nullif(sum(chips::float8), 0),
      0) as "topTenShare"
  ${RICHEST}`);

export async function readActivity(tx: Tx, guildId: string, { key, since }: Period): Promise<Activity> {
  const [active] = await ACTIVE(tx, [guildId, key]);
  const [returning] = since === null ? [] : await RETURNING(tx, [guildId, key, key.replace(/:.*/, '')]);
  return { active: active?.count ?? 0, returning: returning?.count ?? 0 };
}

/** It is one statement, and no other figure must add up with it, so it needs no transaction. */
export async function readWealth(db: Db, guildId: string): Promise<Wealth> {
  const [wealth] = await WEALTH(db, [guildId]);
  if (!wealth) throw new Error('An aggregate gave no row');
  return wealth;
}
