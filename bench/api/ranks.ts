import { sql } from 'drizzle-orm';
import { LONGEST_PAGE } from '../../src/casino/api/api.ts';
import { readRankedBalance, readRanking } from '../../src/casino/api/reading.ts';
import { type DatabaseLocation, openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { FIRST_ID } from '../economy/fill.ts';
import { percentile } from '../targets.ts';

const MEMBERS = 100_000;
const RUNS = 11;
const GUILD_ID = '700000000000000001';

/** Prints what the API's reads cost in a very large server. They read no ledger, so it has none. */
export async function timeRanks(name: string, location: DatabaseLocation): Promise<void> {
  const { db, close } = await openDatabase(location, createLog('warn'));
  await db.execute(sql`
    insert into wallets (guild_id, member_id, balance)
    select ${GUILD_ID}, (${`${FIRST_ID}`}::bigint + member)::text, member * 7919::bigint % 50021
    from generate_series(0, ${MEMBERS - 1}::int) member`);
  await db.execute(sql`analyze wallets`);
  const page = (skip: number) => () => readRanking(db, GUILD_ID, { by: 'total', skip, take: LONGEST_PAGE });
  const reads = {
    "the poorest member's rank": () => readRankedBalance(db, { guildId: GUILD_ID, memberId: `${FIRST_ID}` }),
    'the first page': page(0),
    'the last page': page(MEMBERS - LONGEST_PAGE),
  };
  for (const [what, read] of Object.entries(reads)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run += 1) {
      const startedAt = performance.now();
      await read();
      times.push(performance.now() - startedAt);
    }
    console.log(`${name}, ${MEMBERS} members, ${what}: ${percentile(times, 50).toFixed(0)} ms at the median`);
  }
  await close();
}
