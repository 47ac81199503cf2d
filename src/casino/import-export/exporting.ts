import { and, asc, eq, gt } from 'drizzle-orm';
import { type Db, liftTimeouts, type Tx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { ledgerEntries } from '../../db/schema/ledger.ts';
import type { Chips } from '../../games/game.ts';
import { csvRows } from './csv.ts';

/** Receives a file piece by piece. It returns false to stop the export. */
export type Sink = (text: string) => boolean | Promise<boolean>;

const PAGE = 2000;
const LEDGER_HEADER = 'entry,at,transfer,account,member,other_member,meter,in,out,reason,actor,game,table,round\n';

/** Chips on tables are included, because they would otherwise be lost when the file is imported elsewhere. */
const BALANCES = prepared<{ id: string; balance: Chips; name: string | null }>(`
  select member_id as id, name, (balance + (
    select coalesce(sum(chips), 0) from seats where guild_id = $1 and member_id = wallets.member_id
  ))::float8 as balance
  from wallets where guild_id = $1 and member_id > $2 order by member_id limit ${PAGE}`);

/** Returns the number of members. */
export function exportBalances(db: Db, guildId: string, write: Sink): Promise<number> {
  return writePages(db, 'id,balance,name\n', write, async (tx, [lastId = '']) => {
    const members = await BALANCES(tx, [guildId, `${lastId}`]);
    return members.map(({ id, balance, name }) => [id, balance, name]);
  });
}

/** Returns the number of entries. An amount goes under `in` or `out`, so that no cell begins with a minus. */
export function exportLedger(db: Db, guildId: string, write: Sink): Promise<number> {
  return writePages(db, LEDGER_HEADER, write, async (tx, [lastId = 0]) => {
    const entries = await tx
      .select()
      .from(ledgerEntries)
      .where(and(eq(ledgerEntries.guildId, guildId), gt(ledgerEntries.id, Number(lastId))))
      .orderBy(asc(ledgerEntries.id))
      .limit(PAGE);
    return entries.map(({ amount, ...entry }) => [
      ...[entry.id, entry.at, entry.transferId, entry.account, entry.memberId, entry.otherId, entry.tier],
      ...(amount > 0 ? [amount, null] : [null, -amount]),
      ...[entry.reason, entry.actorId, entry.game, entry.tableId, entry.roundId],
    ]);
  });
}

/** All pages come from one snapshot, so a chip that moves meanwhile is counted once. */
function writePages(
  db: Db,
  header: string,
  write: Sink,
  pageAfter: (tx: Tx, lastRow: unknown[]) => Promise<unknown[][]>,
): Promise<number> {
  return db.transaction(
    async (tx) => {
      // The reader of the file may be slow, and the transaction must not time out while it waits.
      await liftTimeouts(tx);
      let [count, rows] = [0, [] as unknown[][]];
      let isWanted = await write(header);
      while (isWanted) {
        rows = await pageAfter(tx, rows.at(-1) ?? []);
        count += rows.length;
        isWanted = (await write(csvRows(rows))) && rows.length === PAGE;
      }
      return count;
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
