import { getTableColumns } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { OrderKind } from '../db/schema/settings.ts';
import { tables } from '../db/schema/tables.ts';
import { PURSE_COLUMNS, type Purse } from '../economy/limits.ts';
import type { Chips } from '../games/game.ts';
import type { Meters } from '../games/jackpots.ts';
import type { Override } from '../settings/store.ts';
import type { ActionRequest, TableRow } from './table.ts';

/** A member who looks at a table or acts there. To them, another server's table does not exist. */
export type Asker = Pick<ActionRequest, 'guildId'> & Partial<Pick<ActionRequest, 'player' | 'interactionId'>>;

/** A table's row, locked, and what lies around it. The rest is read without locks: the ledger checks again. */
export interface Locked {
  row: TableRow;
  overrides: Override[] | null;
  orders: { kind: OrderKind; until: number | null }[] | null;
  meters: Partial<Meters> | null;
  houseDay: { countedOn: string; net: Chips } | null;
  /** Of the asker and of everyone seated. */
  members: (Purse & { onTables: Chips; seed: string | null })[] | null;
  /** The asker's interaction has acted here already. */
  isRepeat: boolean;
}

const ROW_COLUMNS = Object.entries(getTableColumns(tables))
  .map(([key, { name, columnType }]) => `${name}${columnType === 'PgBigInt53' ? '::float8' : ''} as "${key}"`)
  .join(', ');

// A plain FOR UPDATE would also block, and deadlock with, inserts that refer to the row.
const LOCK = prepared<TableRow & Omit<Locked, 'row'> & { seenSeq: number }>(`
  select ${ROW_COLUMNS},
    (select seq::float8 from tables where id = $1) as "seenSeq",
    (select json_agg(json_build_object('channelId', channel_id, 'key', key, 'value', value)) from settings
      where guild_id = here.guild_id and channel_id in ('', here.home_channel_id)) as overrides,
    (select json_agg(json_build_object('kind', kind, 'until', date_part('epoch', until) * 1000)) from orders
      where guild_id = here.guild_id and channel_id in ('', here.channel_id, here.home_channel_id)) as orders,
    (select json_object_agg(tier, balance) from meters where guild_id = here.guild_id and balance > 0) as meters,
    (select json_build_object('countedOn', counted_on, 'net', net) from house_days
      where guild_id = here.guild_id) as "houseDay",
    (select json_agg(member) from (
      select ${PURSE_COLUMNS}, seed, (
        select coalesce(sum(chips), 0) from seats where guild_id = wallets.guild_id and member_id = wallets.member_id
      ) as "onTables"
      from wallets
      where guild_id = here.guild_id and member_id = any(array(select member_id from seats where table_id = $1) || $2::text)
    ) member) as members,
    exists (select from receipts where interaction_id = $3 and table_id = $1) as "isRepeat"
  from tables here where id = $1 for no key update`);

export async function lockTable(tx: Tx, tableId: string, asker?: Asker): Promise<Locked | undefined> {
  const [found] = await LOCK(tx, [tableId, asker?.player?.id ?? '', asker?.interactionId ?? '']);
  if (!found || (asker && found.guildId !== asker.guildId)) return undefined;
  const { seenSeq, overrides, orders, meters, houseDay, members, isRepeat, ...row } = found;
  // After waiting for another writer, only the row itself is read afresh.
  if (seenSeq !== row.seq) return lockTable(tx, tableId, asker);
  return { row, overrides, orders, meters, houseDay, members, isRepeat };
}
