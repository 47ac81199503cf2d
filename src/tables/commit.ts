import type { Tx } from '../db/database.ts';
import type { CloseReason } from '../db/schema/tables.ts';
import { escrowAt, post } from '../economy/ledger.ts';
import { lockMeters, reseeding } from '../economy/meters.ts';
import { changesTo, type Transfer } from '../economy/transfers.ts';
import { feedMessages } from '../feed/messages.ts';
import { type Context, isRefusal, type Movement, type Refusal, type Seat, type Step, total } from '../games/game.ts';
import { carryClocks } from './clocks.ts';
import { type LoadedTable, runRules } from './loaded-table.ts';
import { recordRound, voidRound } from './rounds.ts';
import { storeStep } from './storage.ts';
import { type Table, type TableRow, tableFrom } from './table.ts';

export interface Committed {
  table: Table;
  /** The members whose wallets changed. */
  walletIds: string[];
}

export interface Circumstances {
  actorId?: string;
  /** Gets a receipt. */
  interactionId?: string;
  closeReason?: CloseReason;
  /** After an outage every clock runs again in full. */
  restartsClocks?: boolean;
}

export type StepMaker = (context: Context<unknown>) => Step<unknown> | Refusal;

/** Runs the rules and writes their step: chips, the round's record, seats, state and clocks. A refusal writes none. */
export async function commitStep(
  tx: Tx,
  loaded: LoadedTable,
  rules: StepMaker,
  { actorId, interactionId, closeReason, restartsClocks }: Circumstances = {},
): Promise<Committed | Refusal> {
  const { row, game, settings, now } = loaded;
  const priced = await runPriced(tx, loaded, rules);
  if (isRefusal(priced)) return priced;
  const { state, events, transfers } = priced;
  const { seatsBefore, seats, clocks } = runRules(() => {
    const found = { seatsBefore: game.seats(loaded.state), seats: game.seats(state), clocks: game.clocks(state) };
    assertChipsConserved(row, found.seatsBefore, transfers, found.seats);
    return found;
  });

  const about = { actorId: actorId ?? null, at: new Date(now) };
  const place = { id: row.id, game: row.game, roundId: row.roundId, serverLossLimit: settings['economy.loss_limit'] };
  const veto = await post(tx, { ...about, guildId: row.guildId, table: place, transfers });
  if (veto) return veto;

  const rounds = await recordRound(tx, loaded, events);
  const reason = row.closeReason ?? closeReason ?? null;
  const isClosed = reason !== null && seats.length === 0;
  const isVoid = isClosed && (await voidRound(tx, { ...row, ...rounds }, seatsBefore, about.at));
  const seq = row.seq + 1;
  const running = isClosed ? [] : carryClocks(clocks, restartsClocks ? [] : row.clocks, seq, now);
  const next: TableRow = {
    ...row,
    ...rounds,
    name: settings['tables.name'],
    status: isClosed ? 'closed' : reason ? 'closing' : 'open',
    closeReason: reason,
    seq,
    state,
    stateVersion: game.version,
    escrow: total(seats.map((seat) => seat.chips)),
    clocks: running,
    dueAt: running.length > 0 ? Math.min(...running.map((clock) => clock.dueAt)) : now,
    isAwake: true,
  };

  // Views are built before the commit, so a state that cannot be shown is never stored.
  const table = runRules(() => tableFrom(next, isClosed ? null : { game, state, hold: loaded.hold }));
  const messages = !loaded.hasFeed
    ? []
    : runRules(() =>
        feedMessages({
          game: row.game,
          before: game.tableView(loaded.state),
          after: table.view ?? game.tableView(state),
          events: events.filter(({ audience }) => audience === 'everyone'),
          isVoid,
        }),
      );
  await storeStep(tx, next, { ...about, roundId: row.roundId, interactionId, events, seatsBefore, seats, messages });
  return { table, walletIds: [...changesTo('wallet', transfers).keys()] };
}

/** Few steps touch a jackpot, so the meters are locked only for those, which are then run again at the true figures. */
async function runPriced(
  tx: Tx,
  { row, context }: LoadedTable,
  rules: StepMaker,
): Promise<(Step<unknown> & { transfers: Transfer[] }) | Refusal> {
  const first = runRules(() => rules(context));
  if (isRefusal(first)) return first;
  if (!first.movements.some((movement) => 'tier' in movement))
    return { ...first, transfers: first.movements.map(transferOf) };

  const { figures, opening } = await lockMeters(tx, row.guildId);
  const second = runRules(() => rules({ ...context, meters: figures }));
  if (isRefusal(second)) return second;
  const transfers = second.movements.map(transferOf);
  return { ...second, transfers: [...opening, ...transfers, ...reseeding(transfers)] };
}

function transferOf({ kind, playerId, ...rest }: Movement): Transfer {
  return { reason: kind, memberId: playerId, ...rest };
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
