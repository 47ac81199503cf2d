import type { Tx } from '../db/database.ts';
import { escrowAt, post } from '../economy/ledger.ts';
import { changesTo, type Transfer } from '../economy/transfers.ts';
import { feedMessages } from '../feed/messages.ts';
import type { Committed } from './commit.ts';
import { voidRound } from './round-record.ts';
import { storeStep } from './store.ts';
import { type TableRow, tableFrom } from './table.ts';

/** Closes a table without asking its game anything: the round is void, and the ledger says whose chips are whose. */
export async function commitFault(tx: Tx, row: TableRow, now: number, hasFeed: boolean): Promise<Committed> {
  const { id, guildId, game, roundId } = row;
  const about = { actorId: null, at: new Date(now) };
  const held = await escrowAt(tx, id);
  const transfers = held.map((holding): Transfer => ({ reason: 'void', ...holding }));
  await post(tx, { ...about, guildId, table: { id, game, roundId, serverLossLimit: 0 }, transfers });

  const holders = held.map(({ memberId, amount }) => ({ playerId: memberId, chips: amount }));
  const isVoid = await voidRound(tx, row, holders, about.at);
  const messages = hasFeed ? feedMessages({ game, before: undefined, after: undefined, events: [], isVoid }) : [];
  const closed: TableRow = {
    ...row,
    status: 'closed',
    closeReason: 'fault',
    seq: row.seq + 1,
    escrow: 0,
    clocks: [],
    dueAt: now,
    isAwake: true,
  };
  await storeStep(tx, closed, { ...about, roundId, events: [], seatsBefore: null, seats: [], messages });
  return { table: tableFrom(closed, null), walletIds: [...changesTo('wallet', transfers).keys()] };
}
