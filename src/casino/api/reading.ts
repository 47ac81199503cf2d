import type { Db, Reader } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { HOLDINGS } from '../../economy/holdings.ts';
import { type Balance, balanceOf, type Owner } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import { loadSettings, SERVER } from '../../settings/values.ts';
import { IS_HIDDEN } from '../standings/hidden.ts';

// These read the wallets themselves. The leaderboards' totals lag behind writes, and do not tell wallet from tables.

export interface RankedBalance extends Balance {
  memberId: string;
  /** Members who are level share a rank. */
  rank: number;
}

export interface Ranking {
  by: 'wallet' | 'onTables' | 'total';
  skip: number;
  take: number;
}

/** The members of the server `$1` who are ranked. It leaves out those who are hidden, or erased and not back. */
const RANKED = `(
  select member_id, balance, coalesce(chips, 0)::bigint as on_tables from wallets
  left join (select member_id, sum(chips) as chips from ${HOLDINGS} where guild_id = $1 group by member_id) seated
    using (member_id)
  where guild_id = $1 and not ${IS_HIDDEN} and not (was_erased and name is null and balance = 0)) ranked`;

/** Only the page is numbered, which spares a sort of the whole server. Its first rows may be level with earlier ones. */
const pageBy = (figure: string) =>
  prepared<RankedBalance>(`
    with page as (
      select *, ${figure} as figure from ${RANKED}
      order by figure desc, member_id collate "C" offset $2::bigint limit $3::bigint)
    select member_id as "memberId", balance::float8 as wallet, on_tables::float8 as "onTables",
      (case when $2::bigint > 0 and figure = (select max(figure) from page)
        then (select count(*) + 1 from ${RANKED} where ${figure} > (select max(figure) from page))
        else $2::bigint + rank() over (order by figure desc) end)::int as rank
    from page order by figure desc, member_id collate "C"`);

const PAGES = { wallet: pageBy('balance'), onTables: pageBy('on_tables'), total: pageBy('balance + on_tables') };

const COUNT_ABOVE = prepared<{ count: number }>(
  `select count(*)::int from ${RANKED} where balance + on_tables > $2::bigint and member_id <> $3`,
);

export const startingChipsIn = async (db: Reader, guildId: string): Promise<Chips> =>
  (await loadSettings(db, guildId, SERVER))['economy.starting_chips'];

/** It opens no wallet. A member who is not ranked gets the rank that they would have. */
export async function readRankedBalance(db: Db, { guildId, memberId }: Owner): Promise<RankedBalance> {
  const { wallet, onTables } = (await balanceOf(db, { guildId, memberId })) ?? {
    wallet: await startingChipsIn(db, guildId),
    onTables: 0,
  };
  const [above] = await COUNT_ABOVE(db, [guildId, wallet + onTables, memberId]);
  return { memberId, wallet, onTables, rank: (above?.count ?? 0) + 1 };
}

export function readRanking(db: Db, guildId: string, { by, skip, take }: Ranking): Promise<RankedBalance[]> {
  return PAGES[by](db, [guildId, skip, take]);
}

export async function countRanked(db: Db, guildId: string): Promise<number> {
  return (await COUNT_ABOVE(db, [guildId, -1, '']))[0]?.count ?? 0;
}
