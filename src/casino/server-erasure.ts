import { sql } from 'drizzle-orm';
import { type Db, liftTimeouts, lockName } from '../db/database.ts';
import { knownMigrations, tablesAfter } from '../db/migrations.ts';
import { tokensLockOf } from './api/tokens.ts';
import { lockTotals } from './standings/counting.ts';

/** Rows that do not name their server, and the table through which they belong to it. */
const BELONGING = [
  { table: 'round_steps', column: 'round_id', parent: 'rounds' },
  { table: 'receipts', column: 'table_id', parent: 'tables' },
  { table: 'panels', column: 'table_id', parent: 'tables' },
];

/**
 * Deletes all that is stored about a server, or nothing. Each server has books of its own, so the others' still balance.
 * Returns the number of rows.
 */
export function eraseServer(db: Db, guildId: string): Promise<number> {
  const { identifier } = sql;
  const statements = [
    ...BELONGING.map(
      ({ table, column, parent }) => sql`
        delete from ${identifier(table)}
        where ${identifier(column)} in (select id from ${identifier(parent)} where guild_id = ${guildId})`,
    ),
    // The list comes from the schema, so that a table which is added later cannot be forgotten.
    ...tablesAfter(knownMigrations().length)
      .filter(({ columns }) => columns.includes('guild_id'))
      .toReversed()
      .map(({ name }) => sql`delete from ${identifier(name)} where guild_id = ${guildId}`),
  ];
  return db.transaction(async (tx) => {
    await liftTimeouts(tx);
    // A write through the API may open a wallet, so the locks on those that exist would not stop it.
    await lockName(tx, tokensLockOf(guildId));
    // A bot that is running must not move this server's chips, or count them, between two of the statements.
    for (const table of ['tournaments', 'tables', 'meters', 'wallets']) {
      await tx.execute(sql`select from ${identifier(table)} where guild_id = ${guildId} for update`);
    }
    await lockTotals(tx, guildId);
    // The ledger's trigger refuses to delete the entries of any other server than this.
    await tx.execute(sql`select set_config('baize.erasing_server', ${guildId}, true)`);
    let rows = 0;
    for (const statement of statements) rows += (await tx.execute(statement)).count;
    return rows;
  });
}
