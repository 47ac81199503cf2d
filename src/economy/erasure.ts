import { randomBytes } from 'node:crypto';
import { and, asc, eq, gt, type SQL, sql } from 'drizzle-orm';
import { inTurn, searching, untilDone } from '../db/batches.ts';
import type { Db, Reader, Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { type Reason, wallets } from '../db/schema/ledger.ts';
import { erasures } from '../db/schema/member.ts';
import { tables } from '../db/schema/tables.ts';
import { tournaments } from '../db/schema/tournaments.ts';
import { seatedIn } from './holdings.ts';
import { lockWallets, post } from './ledger.ts';
import { lastEntryId } from './settled-ledger.ts';
import { type StandIn, withStandIn } from './stand-in.ts';
import { type Owner, ownedBy } from './wallets.ts';

// An erasure takes effect in one short transaction, which stores it. The member's old records are then renamed in
// batches, which any process can repeat, and the stored erasure is removed last.

export interface ErasureNeeds {
  /** Passes the member's statistics to the stand-in, inside the erasure's transaction. */
  forget(tx: Tx, owner: Owner, standInId: string): Promise<void>;
  /** It is called for each open table whose stored state was rewritten, so that its message is repainted. */
  tableChanged(tableId: string): Promise<void>;
  /** It is asked once the member's wallet is locked, and can still call the erasure off. */
  mayBegin?(tx: Tx): Promise<boolean>;
  now: number;
}

type NotErased = 'seated' | 'busy' | 'calledOff';

type Erasure = typeof erasures.$inferSelect;

const ENTRIES_AT_ONCE = { width: 10_000, most: 100 };
const ROUNDS_AT_ONCE = { width: 5000, most: 25 };
const ROWS_AT_ONCE = 200;

/** Entries with these reasons keep their actor's id, because staff stay answerable for the chips that they moved. */
const STAFF_REASONS: Reason[] = ['grant', 'take', 'dispute', 'importIn', 'importOut', 'seasonIn', 'seasonOut'];
const ACTED_AS_MEMBER = `actor_id = $2 and reason <> all('{${STAFF_REASONS}}')`;

const RENAME_ENTRIES = prepared<{ id: number }>(`
  with renamed as (
    update ledger_entries set
      member_id = case when member_id = $2 then $3 else member_id end,
      other_id = case when other_id = $2 then $3 else other_id end,
      actor_id = case when ${ACTED_AS_MEMBER} then $3 else actor_id end
    where id = any(array(
      select id from ledger_entries
      where id > $4::bigint and id <= $5::bigint
        and guild_id = $1 and (member_id = $2 or other_id = $2 or ${ACTED_AS_MEMBER})
      order by id limit $6::int))
    returning id
  ), forgotten as (delete from api_reasons where entry_id = any(array(select id from renamed)))
  select id::float8 from renamed order by id`);

/** The keys stay until they expire, so that a program's retry is still not applied twice. */
const FORGET_API_ANSWERS = prepared(`
  update api_answers set member_id = null, request = null, answer = null where guild_id = $1 and key = any(array(
    select key from api_answers where guild_id = $1 and member_id = $2 limit ${ROWS_AT_ONCE}))
  returning key`);

const RENAME_RESULTS = prepared(`
  update round_players set member_id = $3 where member_id = $2 and round_id = any(array(
    select round_id from round_players where guild_id = $1 and member_id = $2 and round_id <= $4::bigint
    limit ${ROWS_AT_ONCE}))
  returning round_id`);

const RENAME_REFUNDS = prepared(
  'update refunds set member_id = $3 where guild_id = $1 and member_id = $2 and round_id <= $4::bigint',
);

const DROP_PANELS = prepared(
  'delete from panels using tables where tables.id = table_id and guild_id = $1 and member_id = $2',
);

const DROP_PASS = prepared('delete from live_passes where guild_id = $1 and member_id = $2');

const ROUNDS_IN_PLAY = prepared<{ id: number }>(
  "select round_id::float8 as id from tables where guild_id = $1 and status <> 'closed' and (owner_id is null or escrow > 0)",
);

/** The rows stay, because rounds and ledger entries refer to them. */
const GIVE_UP_TABLES = prepared(`
  update tables set owner_id = $3, status = 'closed', close_reason = coalesce(close_reason, 'replaced'), state = '{}'
  where guild_id = $1 and owner_id = $2 and escrow = 0`);

const FIRST_ROUND = prepared<{ id: number | null }>('select min(id)::float8 as id from rounds');

const ENDED_ROUNDS = prepared<{ id: number }>(`
  select id::float8 from rounds
  where id > $2::bigint and id <= $3::bigint and guild_id = $1 and status <> 'playing' order by rounds.id limit $4::int`);

const LOCK_STEPS_NAMING = prepared<{ roundId: number; seq: number; actorId: string | null; events: unknown }>(`
  select round_id::float8 as "roundId", seq::float8, actor_id as "actorId", events from round_steps
  where round_id = any(string_to_array($1, ',')::bigint[])
    and (actor_id = $2 or strpos(events::text, '"' || $2 || '"') > 0)
  order by round_id, round_steps.seq for no key update`);

const REWRITE_STEPS = prepared(`
  update round_steps set actor_id = step."actorId", events = step.events
  from json_to_recordset($2::json) as step ("roundId" bigint, seq bigint, "actorId" text, events jsonb)
  where round_id = any(string_to_array($1, ',')::bigint[]) and round_id = step."roundId" and round_steps.seq = step.seq`);

const LOCK_NOTICES_NAMING = prepared<{ id: number; facts: unknown }>(`
  select id::float8, facts from notices where guild_id = $1 and strpos(facts::text, '"' || $2 || '"') > 0
  order by notices.id for no key update`);

const REWRITE_NOTICES = prepared(`
  update notices set facts = renamed.facts from json_to_recordset($1::json) as renamed (id bigint, facts jsonb)
  where notices.id = renamed.id`);

export async function hasSeat(db: Reader, { guildId, memberId }: Owner): Promise<boolean> {
  return (await seatedIn(db, guildId)).has(memberId);
}

/**
 * Returns the member's chips to the faucet and passes their records to a stand-in. Their wallet's row stays, so that
 * erasing cannot be used to get starting chips again, reset today's counts or lift a limit.
 */
export async function erase(db: Db, owner: Owner, needs: ErasureNeeds): Promise<'erased' | NotErased> {
  const { guildId, memberId } = owner;
  const standIn = { memberId, standInId: `erased-${randomBytes(8).toString('hex')}` };
  const isTheirs = and(eq(erasures.guildId, guildId), eq(erasures.memberId, memberId));
  if (await hasSeat(db, owner)) return 'seated';
  await finishErasures(db, isTheirs);
  // Tables are rewritten first, so that a round which the member has left ends without their id.
  for (const tableId of await renameInTables(db, owner, standIn)) await needs.tableChanged(tableId);
  // These stay outside the transaction, because a table or a tournament must never be locked after a wallet.
  await renameInTournaments(db, owner, standIn);
  await inTurn(db, () => GIVE_UP_TABLES(db, [guildId, memberId, standIn.standInId]));

  const begun = await inTurn(db, () =>
    db.transaction(async (tx): Promise<Erasure[] | NotErased> => {
      const walletRow = (await lockWallets(tx, guildId, [memberId])).get(memberId);
      if (await hasSeat(tx, owner)) return 'seated';
      if ((await tx.$count(erasures, isTheirs)) > 0) return 'busy';
      if (needs.mayBegin && !(await needs.mayBegin(tx))) return 'calledOff';
      const amount = walletRow?.balance;
      const transfers = amount ? [{ reason: 'erasure' as const, memberId, amount }] : [];
      await post(tx, { guildId, actorId: memberId, at: new Date(needs.now), transfers });
      await tx
        .update(wallets)
        .set({ name: null, username: null, seed: null, wantsAlerts: true, dailyStreak: 1, erasureAskedAt: null })
        .where(ownedBy(owner));
      await DROP_PANELS(tx, [guildId, memberId]);
      await DROP_PASS(tx, [guildId, memberId]);
      // The batches leave rounds in play alone, because the member may be back in one by then.
      await renameSteps(tx, await ROUNDS_IN_PLAY(tx, [guildId]), standIn);
      await renameInNotices(tx, guildId, standIn);
      await needs.forget(tx, owner, standIn.standInId);
      const bounds = { lastEntry: await lastEntryId(tx), lastRound: sql`(select last_value from round_ids)` };
      return tx
        .insert(erasures)
        .values({ guildId, ...standIn, ...bounds })
        .returning();
    }),
  );
  if (typeof begun === 'string') return begun;
  for (const erasure of begun) await finish(db, erasure);
  return 'erased';
}

/** Finishes the erasures that a crash or a restart has cut short. */
export async function finishErasures(db: Db, which?: SQL): Promise<void> {
  for (const erasure of await db.select().from(erasures).where(which)) await finish(db, erasure);
}

async function finish(db: Db, erasure: Erasure): Promise<void> {
  const { guildId, memberId, standInId, lastEntry, lastRound } = erasure;
  const names = [guildId, memberId, standInId];

  await untilDone(db, ROWS_AT_ONCE, async () => (await FORGET_API_ANSWERS(db, [guildId, memberId])).length);
  await untilDone(db, ROWS_AT_ONCE, async () => (await RENAME_RESULTS(db, [...names, lastRound])).length);
  // This comes second, because a loss that has a result but no refund under the same id could be refunded again.
  await inTurn(db, () => RENAME_REFUNDS(db, [...names, lastRound]));

  const after = ((await FIRST_ROUND(db, []))[0]?.id ?? lastRound) - 1;
  const ended = searching(db, { after, upTo: lastRound, ...ROUNDS_AT_ONCE }, (...range) =>
    ENDED_ROUNDS(db, [guildId, ...range]),
  );
  for await (const rounds of ended) await inTurn(db, () => db.transaction((tx) => renameSteps(tx, rounds, erasure)));

  const renaming = searching(db, { after: 0, upTo: lastEntry, ...ENTRIES_AT_ONCE }, (...range) =>
    RENAME_ENTRIES(db, [...names, ...range]),
  );
  while (!(await renaming.next()).done);
  await db.delete(erasures).where(eq(erasures.standInId, standInId));
}

/** A table keeps its last result and its latest departures, even after those players leave. Returns the open tables. */
async function renameInTables(db: Db, owner: Owner, standIn: StandIn): Promise<string[]> {
  const namesThem = sql<boolean>`
    ${tables.guildId} = ${owner.guildId} and strpos(${tables.state}::text || ${tables.departures}::text, ${`"${owner.memberId}"`}) > 0`;
  const found: { id: string; status: string }[] = [];
  let after = '';
  await untilDone(db, ROWS_AT_ONCE, async () => {
    const page = await db
      .select({ id: tables.id, status: tables.status, namesThem })
      .from(tables)
      .where(gt(tables.id, after))
      .orderBy(asc(tables.id))
      .limit(ROWS_AT_ONCE);
    found.push(...page.filter((row) => row.namesThem));
    after = page.at(-1)?.id ?? after;
    return page.length;
  });
  for (const { id } of found) {
    await db.transaction(async (tx) => {
      const { state, departures } = tables;
      const [row] = await tx.select({ state, departures }).from(tables).where(eq(tables.id, id)).for('no key update');
      if (!row || (await hasSeat(tx, owner))) return;
      await tx
        .update(tables)
        .set(withStandIn(row, standIn) as typeof row)
        .where(eq(tables.id, id));
    });
  }
  return found.filter(({ status }) => status !== 'closed').map(({ id }) => id);
}

async function renameInNotices(tx: Tx, guildId: string, standIn: StandIn): Promise<void> {
  const waiting = await LOCK_NOTICES_NAMING(tx, [guildId, standIn.memberId]);
  if (waiting.length > 0) await REWRITE_NOTICES(tx, [JSON.stringify(withStandIn(waiting, standIn))]);
}

/** A tournament names its host, and keeps its entrants after it has ended. */
async function renameInTournaments(db: Db, owner: Owner, standIn: StandIn): Promise<void> {
  const namesThem = sql`${tournaments.guildId} = ${owner.guildId} and strpos(${tournaments.state}::text, ${`"${owner.memberId}"`}) > 0`;
  for (const { id } of await inTurn(db, () => db.select({ id: tournaments.id }).from(tournaments).where(namesThem))) {
    await db.transaction(async (tx) => {
      const [row] = await tx.select().from(tournaments).where(eq(tournaments.id, id)).for('no key update');
      if (!row || (await hasSeat(tx, owner))) return;
      // A higher `seq` has the message of one that is still going shown again.
      const renamed = { state: withStandIn(row.state, standIn), seq: row.seq + (row.isOver ? 0 : 1) };
      await tx.update(tournaments).set(renamed).where(eq(tournaments.id, id));
    });
  }
}

async function renameSteps(tx: Tx, rounds: readonly { id: number }[], standIn: StandIn): Promise<void> {
  const ids = rounds.map(({ id }) => id).join();
  const steps = await LOCK_STEPS_NAMING(tx, [ids, standIn.memberId]);
  if (steps.length > 0) await REWRITE_STEPS(tx, [ids, JSON.stringify(withStandIn(steps, standIn))]);
}
