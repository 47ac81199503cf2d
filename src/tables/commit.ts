import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { type CloseReason, seats, tables } from '../db/schema.ts';
import { changesTo, escrowAt, post, type Transfer } from '../economy/ledger.ts';
import { type FundsRefusal, type Seat, type Step, total } from '../games/game.ts';
import { carryClocks } from './clocks.ts';
import { endRound, recordRound } from './round-record.ts';
import { runRules, type Sitting } from './sitting.ts';
import { type Table, type TableRow, tableFrom } from './table.ts';

export interface Committed {
  table: Table;
  /** The members whose wallets changed. */
  walletIds: string[];
}

export interface Circumstances {
  now: number;
  actorId?: string;
  closeReason?: CloseReason;
  /** After an outage every clock runs again in full. */
  restartsClocks?: boolean;
}

/** Writes one step: chips, the round's record, seats, state and clocks. A ledger veto comes before any write. */
export async function commitStep(
  tx: Tx,
  { row, game, state: stateBefore, settings }: Sitting,
  { state, movements, events }: Step<unknown>,
  { now, actorId, closeReason, restartsClocks }: Circumstances,
): Promise<Committed | FundsRefusal> {
  const transfers = movements.map(({ kind, playerId, amount }) => ({ reason: kind, memberId: playerId, amount }));
  const { seatsBefore, seatsAfter, clocks } = runRules(() => {
    const found = { seatsBefore: game.seats(stateBefore), seatsAfter: game.seats(state), clocks: game.clocks(state) };
    assertChipsConserved(row, found.seatsBefore, transfers, found.seatsAfter);
    return found;
  });

  const seq = row.seq + 1;
  const about = { actorId: actorId ?? null, at: new Date(now) };
  const veto = await post(tx, { ...about, guildId: row.guildId, tableId: row.id, roundId: row.roundId, transfers });
  if (veto) return veto;

  const round = await recordRound(tx, row, { ...about, seq, events });
  if (!isDeepStrictEqual(seatsBefore, seatsAfter)) await replaceSeats(tx, row, seatsAfter);

  const reason = row.closeReason ?? closeReason ?? null;
  const isClosed = reason !== null && seatsAfter.length === 0;
  if (isClosed) await endRound(tx, round.roundId, 'void', about.at);
  const changes = {
    ...round,
    name: settings['tables.name'],
    status: isClosed ? 'closed' : reason ? 'closing' : 'open',
    closeReason: reason,
    seq,
    state,
    stateVersion: game.version,
    escrow: total(seatsAfter.map((seat) => seat.chips)),
    clocks: isClosed ? [] : carryClocks(clocks, restartsClocks ? [] : row.clocks, seq, now),
    isAwake: true,
  } as const satisfies Partial<TableRow>;
  await tx.update(tables).set(changes).where(eq(tables.id, row.id));

  // Views are built before the commit, so a state that cannot be shown is never stored.
  const table = runRules(() => tableFrom({ ...row, ...changes }, isClosed ? null : { game, state }));
  return { table, walletIds: [...changesTo('wallet', transfers).keys()] };
}

/** Closes a table without asking its game anything: the round is void, and the ledger says whose chips are whose. */
export async function commitFault(tx: Tx, row: TableRow, now: number): Promise<Committed> {
  const at = new Date(now);
  const transfers = (await escrowAt(tx, row.id)).map((held): Transfer => ({ reason: 'void', ...held }));
  await post(tx, { guildId: row.guildId, actorId: null, at, tableId: row.id, roundId: row.roundId, transfers });
  await endRound(tx, row.roundId, 'void', at);
  await replaceSeats(tx, row, []);
  const changes = {
    status: 'closed',
    closeReason: 'fault',
    seq: row.seq + 1,
    escrow: 0,
    clocks: [],
    isAwake: true,
  } satisfies Partial<TableRow>;
  await tx.update(tables).set(changes).where(eq(tables.id, row.id));
  return { table: tableFrom({ ...row, ...changes }, null), walletIds: transfers.map(({ memberId }) => memberId) };
}

/** A game cannot make or lose a chip: what each player holds may change only by the step's movements. */
function assertChipsConserved(row: TableRow, before: Seat[], transfers: Transfer[], after: Seat[]): void {
  const amounts = [...transfers.map(({ amount }) => amount), ...after.map(({ chips }) => chips)];
  if (!amounts.every((amount) => Number.isSafeInteger(amount) && amount >= 0)) throw new Error('Chips must be whole');
  if (total(before.map((seat) => seat.chips)) !== row.escrow) throw new Error('The state disagrees with the escrow');

  const unexplained = changesTo('escrow', transfers);
  for (const { playerId, chips } of before) unexplained.set(playerId, (unexplained.get(playerId) ?? 0) + chips);
  for (const { playerId, chips } of after) unexplained.set(playerId, (unexplained.get(playerId) ?? 0) - chips);
  if ([...unexplained.values()].some((chips) => chips !== 0)) throw new Error('The step makes or loses chips');
}

async function replaceSeats(tx: Tx, { id: tableId, guildId }: TableRow, seated: Seat[]): Promise<void> {
  await tx.delete(seats).where(eq(seats.tableId, tableId));
  if (seated.length === 0) return;
  await tx
    .insert(seats)
    .values(seated.map(({ index, playerId, chips }) => ({ tableId, guildId, index, memberId: playerId, chips })));
}
