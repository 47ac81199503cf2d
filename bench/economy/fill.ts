import { sql } from 'drizzle-orm';
import { countBatch } from '../../src/casino/standings/counting.ts';
import type { Db } from '../../src/db/database.ts';

export interface Size {
  members: number;
  entries: number;
}

/** The members that are made up here are numbered from this id. */
export const FIRST_ID = 900_000_000_000_000_000n;
const ROUNDS_A_VISIT = 20;
/** A visit has a daily, a gift, a buy-in with its pot and cash-out, and rounds that are lost and won in turn. */
const ENTRIES_A_VISIT = 2 * (2 + 3 + 2.5 * ROUNDS_A_VISIT);
const DAYS = 180;

/**
 * Half a year of visits, up to this moment, with a few members making most of them. `regularId` has made more than
 * anyone and is left the poorest, which is the slowest case for a chart and for a rank. Returns the ledger's length.
 */
export async function fill(db: Db, guildId: string, regularId: string, { members, entries }: Size): Promise<number> {
  const visits = Math.ceil((entries - 2 * members) / ENTRIES_A_VISIT);
  const idOf = (number: string): string =>
    `case when ${number} = 0 then '${regularId}' else (${FIRST_ID} + ${number})::text end`;
  const since = `now() - interval '${DAYS} days'`;
  const statements = [
    'select setseed(0.5)',
    "set local work_mem = '256MB'",
    `create temporary table visits on commit drop as
      select visit, ${idOf('who')} as member_id, ${idOf(`(who + 1 + visit % 50) % ${members}`)} as other_id,
        (array['roulette', 'blackjack'])[visit % 2 + 1] as game, ${since} + interval '${DAYS} days' * visit / ${visits} as at
      from (select visit, floor(${members} * random() ^ 3)::int as who from generate_series(0, ${visits - 1}) visit) drawn`,
    `create temporary table played on commit drop as
      select visit * ${ROUNDS_A_VISIT}::bigint + turn + 1e9::bigint as round_id, member_id, game, staked,
        at + turn * interval '1 second' as at, case when turn % 2 = 0 then -staked else staked end as net
      from (
        select *, 10 + floor(random() * 100)::int as staked from visits, generate_series(0, ${ROUNDS_A_VISIT - 1}) turn
      ) dealt`,
    `with transfers (reason, source, target, member_id, to_id, amount, game, round_id, at) as (
        select 'starting', 'faucet', 'wallet', ${idOf('who')}, null, 20000, null, null::bigint, ${since}
        from generate_series(0, ${members - 1}) who
        union all
        select step.*, null, at from visits, lateral (values
          ('daily', 'faucet', 'wallet', member_id, null, 2000, null),
          ('gift', 'wallet', 'wallet', member_id, other_id, 1 + visit % 300, null),
          ('buyIn', 'wallet', 'escrow', member_id, null, 400, 'poker'),
          ('pot', 'escrow', 'escrow', member_id, other_id, 400, 'poker'),
          ('cashOut', 'escrow', 'wallet', other_id, null, 400, 'poker')) step
        union all
        select reason, source, target, member_id, null, amount, game, round_id, at from played, lateral (values
          ('stake', 'wallet', 'escrow', staked), ('loss', 'escrow', 'house', -net),
          ('win', 'house', 'escrow', net), ('payout', 'escrow', 'wallet', staked + net)
        ) step (reason, source, target, amount) where amount > 0
      ), ordered as materialized (select gen_random_uuid() as id, * from transfers order by at)
      insert into ledger_entries
        (transfer_id, guild_id, reason, game, table_id, round_id, at, account, member_id, other_id, amount)
      select id, '${guildId}', reason, game, game, round_id, at, entry.* from ordered, lateral (values
        (source, member_id, to_id, -amount),
        (target, coalesce(to_id, member_id), case when to_id is not null then member_id end, amount)) entry`,
    `insert into round_players (round_id, member_id, guild_id, game, staked, net, at)
      select round_id, member_id, '${guildId}', game, staked, net, at from played`,
    `with taken as (
        select gen_random_uuid() as id, sum(amount) - 1000 as amount
        from ledger_entries where account = 'wallet' and member_id = '${regularId}')
      insert into ledger_entries (transfer_id, guild_id, member_id, reason, at, account, amount)
      select id, '${guildId}', '${regularId}', 'take', now(), entry.*
      from taken, lateral (values ('wallet', -amount), ('faucet', amount)) entry`,
    `insert into wallets (guild_id, member_id, balance, name, username)
      select guild_id, member_id, sum(amount), 'Member ' || right(member_id, 6), 'member' || right(member_id, 6)
      from ledger_entries where account = 'wallet' group by guild_id, member_id`,
    'analyze',
  ];
  await db.transaction(async (tx) => {
    for (const statement of statements) await tx.execute(sql.raw(statement));
  });
  while (!(await db.transaction((tx) => countBatch(tx, guildId, 20_000))));
  // In a real server, autovacuum would have done this during the half year.
  await db.execute(sql`vacuum analyze`);
  const [filled] = await db.execute<{ count: number }>(sql`select count(*)::int from ledger_entries`);
  return filled?.count ?? 0;
}
