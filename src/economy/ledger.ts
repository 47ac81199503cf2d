import { randomUUID } from 'node:crypto';
import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { isNullRefused } from '../db/refusals.ts';
import { type Chips, isHousePlayer, total } from '../games/game.ts';
import { dayOf } from '../platform/time.ts';
import { findVeto, type SeenWallet, type Veto, WALLET_COLUMNS, type WalletRow } from './limits.ts';
import { SETTLED_LEDGER } from './settled-ledger.ts';
import { changesTo, entriesOf, type Transfer, winningsIn } from './transfers.ts';
import { roomIn } from './wallet-cap.ts';

export interface Posting {
  guildId: string;
  actorId: string | null;
  at: Date;
  table?: { id: string; game: string; roundId: number; serverLossLimit: Chips };
  tournament?: { id: string; game: string | null; serverLossLimit: Chips };
  transfers: Transfer[];
  /**
   * Wallets that this transaction has read already, which saves the round trip that would lock and read them. If one
   * has changed since, the transaction fails with an error for which `isWalletConflict` is true.
   */
  seenWallets?: readonly SeenWallet[];
}

const LOCK = prepared<WalletRow>(`
  select ${WALLET_COLUMNS} from wallets
  where guild_id = $1 and member_id = any(string_to_array($2, ','))
  order by member_id for no key update`);

// Unless every wallet is still the version that was checked, the amounts are null, and the ledger refuses them.
const WRITE = prepared(`
  with changed as (
    update wallets set
      balance = balance + ($3::jsonb -> member_id -> 'amount')::bigint,
      day_net = ($3 -> member_id -> 'net')::bigint + case when counted_on >= $2::date then day_net else 0 end,
      day_given = ($3 -> member_id -> 'given')::bigint + case when counted_on >= $2 then day_given else 0 end,
      day_house_net = ($3 -> member_id -> 'house')::bigint + case when counted_on >= $2 then day_house_net else 0 end,
      counted_on = greatest(counted_on, $2)
    where guild_id = $1 and member_id = any(string_to_array($4, ','))
      and xmin::text = $3::jsonb -> member_id ->> 'version'
    returning true
  )
  insert into ledger_entries
    (guild_id, actor_id, game, table_id, round_id, at, tournament_id,
      transfer_id, account, member_id, other_id, tier, reason, amount)
  select $1, $6, $7, $8, $9::bigint, $10::timestamptz, $11, id, account, "memberId", "otherId", tier, reason,
    case when (select count(*) from changed) = $12::int then amount end
  from json_to_recordset($5::json)
    as entry (id uuid, account text, "memberId" text, "otherId" text, tier text, amount bigint, reason text)`);

const CHANGE_METERS = prepared(`
  update meters set balance = balance + ($2::jsonb ->> tier)::bigint
  where guild_id = $1 and tier in (
    select tier from meters where guild_id = $1 and $2::jsonb ? tier order by tier for no key update)`);

const COUNT_HOUSE_PLAYERS = prepared(`
  insert into house_days as day (guild_id, counted_on, net) values ($1, $2::date, $3::bigint)
  on conflict (guild_id) do update set
    net = excluded.net + case when day.counted_on >= excluded.counted_on then day.net else 0 end,
    counted_on = greatest(day.counted_on, excluded.counted_on)`);

const ESCROW_AT = prepared<{ memberId: string; amount: Chips }>(`
  select member_id as "memberId", sum(amount)::float8 as amount from ${SETTLED_LEDGER} settled
  where table_id = $1 and account = 'escrow' group by member_id having sum(amount) > 0`);

/**
 * Locks are always taken in one order, so that there is no deadlock: the table, `lockMeters`, wallets by id, and last
 * the rows of the meters and of the house players' day.
 */
export async function lockWallets(
  tx: Tx,
  guildId: string,
  memberIds: readonly string[],
): Promise<Map<string, WalletRow>> {
  const walletRows = memberIds.length === 0 ? [] : await LOCK(tx, [guildId, memberIds.join()]);
  return new Map(walletRows.map((walletRow) => [walletRow.memberId, walletRow]));
}

/** The wallets as they were seen, if they all were, and otherwise as they are under their locks. */
async function walletsFor(
  tx: Tx,
  { guildId, seenWallets = [] }: Posting,
  memberIds: readonly string[],
): Promise<Map<string, WalletRow>> {
  const seen = seenWallets.filter(({ memberId }) => memberIds.includes(memberId));
  if (seen.length < memberIds.length) return lockWallets(tx, guildId, memberIds);
  // An update locks its rows in no certain order.
  if (seen.length > 1) await LOCK.enqueue(tx, [guildId, memberIds.join()]);
  return new Map(seen.map((walletRow) => [walletRow.memberId, walletRow]));
}

/** Whether a transaction failed because one of a posting's `seenWallets` had changed. */
export function isWalletConflict(error: unknown): boolean {
  return isNullRefused(error, 'ledger_entries', 'amount');
}

/**
 * Chips move only through this. It writes every transfer or none. To do more than feed a meter, `lockMeters` first.
 * What does not fit in a wallet goes on to the faucet, because a table cannot be refused the payment of a win.
 */
export async function post(tx: Tx, posting: Posting): Promise<Veto | null> {
  const { guildId, actorId, at, table, tournament, transfers } = posting;
  const { game = null, serverLossLimit: serverLimit = 0 } = table ?? tournament ?? {};
  if (transfers.length === 0) return null;
  if (!transfers.every(({ amount }) => Number.isSafeInteger(amount) && amount > 0)) {
    throw new Error('A transfer must be a positive whole number of chips');
  }

  const [changes, winnings] = [changesTo('wallet', transfers), winningsIn(transfers)];
  const memberIds = [...new Set([...changes.keys(), ...winnings.keys()])].filter((id) => !isHousePlayer(id));
  const walletRows = await walletsFor(tx, posting, memberIds);
  if (walletRows.size !== memberIds.length) throw new Error('A transfer names a member with no wallet');
  const now = at.getTime();
  const veto = await findVeto(tx, walletRows, transfers, { guildId, serverLimit, now });
  if (veto) return veto;

  const overflows: Transfer[] = [];
  for (const { memberId, balance } of walletRows.values()) {
    const excess = (changes.get(memberId) ?? 0) - roomIn(balance);
    if (excess <= 0) continue;
    overflows.push({ reason: 'overflow', memberId, amount: excess });
    changes.set(memberId, roomIn(balance));
  }

  const houseNet = total([...winnings].map(([id, net]) => (isHousePlayer(id) ? net : 0)));
  const gifts = transfers.filter(({ reason }) => reason === 'gift');
  const changeOf = (id: string): object => ({
    version: walletRows.get(id)?.version,
    amount: changes.get(id) ?? 0,
    net: winnings.get(id) ?? 0,
    house: partAgainstHouse(winnings.get(id) ?? 0, houseNet),
    given: total(gifts.map(({ memberId, amount }) => (memberId === id ? amount : 0))),
  });
  const walletChanges = Object.fromEntries(memberIds.map((id) => [id, changeOf(id)]));
  const entries = [...transfers, ...overflows].flatMap((transfer) => {
    const [id, { reason, tier }] = [randomUUID(), transfer];
    return entriesOf(transfer).map((entry) => ({ id, reason, tier, ...entry }));
  });
  await WRITE.enqueue(tx, [
    ...[guildId, dayOf(now), JSON.stringify(walletChanges), memberIds.join(), JSON.stringify(entries)],
    ...[actorId, game, table?.id ?? null, table?.roundId ?? null, at.toISOString(), tournament?.id ?? null],
    memberIds.length,
  ]);
  const meters = changesTo('meter', transfers);
  if (meters.size > 0) await CHANGE_METERS.enqueueLast(tx, [guildId, JSON.stringify(Object.fromEntries(meters))]);
  if (houseNet !== 0) await COUNT_HOUSE_PLAYERS.enqueueLast(tx, [guildId, dayOf(now), houseNet]);
  return null;
}

/** Only what house players lost can have been won from them, so losing to a friend does not lower a member's count. */
function partAgainstHouse(net: Chips, houseNet: Chips): Chips {
  return Math.sign(net) === Math.sign(houseNet) ? 0 : Math.sign(net) * Math.min(Math.abs(net), Math.abs(houseNet));
}

/** Reads each player's chips at a table from the ledger alone, for when the table's state cannot be trusted. */
export async function escrowAt(tx: Tx, tableId: string): Promise<{ memberId: string; amount: Chips }[]> {
  return ESCROW_AT(tx, [tableId]);
}
