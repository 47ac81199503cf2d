import type { Tx } from '../db/database.ts';
import type { Departure } from '../db/schema/tables.ts';
import { escrowAt, post } from '../economy/ledger.ts';
import { lockMeters, reseeding } from '../economy/meters.ts';
import { changesTo, type Transfer, transferOf } from '../economy/transfers.ts';
import { type FeedMessage, findGame } from '../games/definition.ts';
import {
  type Context,
  isRefusal,
  type MovementKind,
  type Refusal,
  type Seat,
  type Step,
  TIERS,
  total,
} from '../games/game.ts';
import { announceWins } from './big-wins.ts';
import { carryClocks } from './clocks.ts';
import { attributed, departuresAfter, type Occasion } from './departures.ts';
import {
  closedTableFrom,
  type LoadedTable,
  type LoadingNeeds,
  Outdated,
  openTableFrom,
  progressOf,
  runRules,
} from './loaded-table.ts';
import { recordRound, voidRound } from './rounds.ts';
import { type StoredTable, storeStep } from './storage.ts';
import type { Table, TableRow } from './table.ts';

/** What a commit changed besides its table. */
export interface Effects {
  /** The members whose wallets changed. */
  walletIds: string[];
  hasFeedMessages: boolean;
}

export interface Committed {
  table: Table;
  effects: Effects;
  /** It holds the round's secret and every hidden card, so it must not leave the runtime. */
  row: TableRow;
}

export interface CommitOptions extends Occasion {
  actorId?: string;
  /** It gets a receipt, so that it cannot act here again. */
  requestId?: string;
  /** After an outage every clock runs again in full. */
  restartsClocks?: boolean;
}

export type StepMaker = (context: Context<unknown>) => Step<unknown> | Refusal;

/** Runs the rules and writes their step: chips, the round's record, seats, state and clocks. A refusal writes none. */
export async function commitStep(
  tx: Tx,
  loaded: LoadedTable,
  makeStep: StepMaker,
  { actorId, requestId, restartsClocks, ...occasion }: CommitOptions = {},
): Promise<Committed | Refusal> {
  const { row, game, seats: seatsBefore, settings, now } = loaded;
  const step = await stepWithTransfers(tx, loaded, makeStep);
  if (isRefusal(step)) return step;
  const { state, events, transfers } = step;
  const { seats, clocks, departures, recorded } = runRules(() => {
    const found = { seats: game.rules.seats(state), clocks: game.rules.clocks(state) };
    assertChipsConserved(row, seatsBefore, transfers, found.seats);
    assertStacksConserved(progressOf({ row, game, state }), transfers);
    const departures = departuresAfter(loaded, occasion, step, found.seats);
    return { departures, recorded: attributed(loaded, occasion, step), ...found };
  });

  const about = { actorId: actorId ?? null, at: new Date(now) };
  const place = { id: row.id, game: row.game, roundId: row.roundId, serverLossLimit: settings['economy.loss_limit'] };
  const seenWallets = (loaded.isOptimistic && loaded.members) || [];
  const veto = await post(tx, { guildId: row.guildId, table: place, transfers, seenWallets, ...about });
  if (veto) return veto;

  const rounds = await recordRound(tx, loaded, events);
  await announceWins(tx, loaded, events, transfers);
  const reason = row.closeReason ?? occasion.closeReason ?? null;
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
    stateVersion: game.rules.version,
    escrow: total(seats.map((seat) => seat.chips)),
    clocks: running,
    departures,
    dueAt: running.length > 0 ? Math.min(...running.map((clock) => clock.dueAt)) : now,
    isAwake: true,
  };

  // Views are built before the commit, so a state that cannot be shown is never stored.
  const after = { ...loaded, row: next, state, seats };
  const table = isClosed ? { ...closedTableFrom(after), progress: progressOf(after) } : openTableFrom(after);
  const feed = loaded.hasFeed ? game.feed : null;
  const messages = runRules(
    () =>
      feed?.({
        before: game.rules.tableView(loaded.state),
        after: table.view ?? game.rules.tableView(state),
        events: events.filter(({ audience }) => audience === 'everyone'),
        isVoid,
      }) ?? [],
  );
  const record = { roundId: row.roundId, requestId, events: recorded, seatsBefore, seats, messages, ...about };
  await storeStep(tx, next, record);
  return { table, effects: effectsOf(transfers, messages), row: next };
}

function effectsOf(transfers: Transfer[], messages: FeedMessage[]): Effects {
  return { walletIds: [...changesTo('wallet', transfers).keys()], hasFeedMessages: messages.length > 0 };
}

/**
 * Feeding a meter needs no lock. A step that pays one out, or must seed one, locks them and is then run again at the
 * true figures.
 */
async function stepWithTransfers(
  tx: Tx,
  { row, context, meters, isOptimistic }: LoadedTable,
  makeStep: StepMaker,
): Promise<(Step<unknown> & { transfers: Transfer[] }) | Refusal> {
  const first = runRules(() => makeStep(context));
  if (isRefusal(first)) return first;
  const has = (kind: MovementKind): boolean => first.movements.some((movement) => movement.kind === kind);
  const mustSeed = has('meterFeed') && TIERS.some((tier) => !meters?.[tier]);
  if (!has('jackpot') && !mustSeed) return { transfers: first.movements.map(transferOf), ...first };

  const { figures, opening } = await lockMeters(tx, row.guildId);
  // Another table has just seeded them. Starting again gives the lock up at once, for the others that wait for it.
  if (isOptimistic && !has('jackpot') && opening.length === 0) throw new Outdated();
  const second = runRules(() => makeStep({ ...context, meters: figures }));
  if (isRefusal(second)) return second;
  const transfers = second.movements.map(transferOf);
  return { ...second, transfers: [...opening, ...transfers, ...reseeding(transfers)] };
}

/** Stacks are not chips, so the ledger cannot vouch for them. A tournament's table must hand back all that it got. */
function assertStacksConserved(progress: Table['progress'], transfers: Transfer[]): void {
  if (progress && transfers.length > 0) throw new Error("A tournament's table moved chips");
  const changes = progress?.report?.players.map(({ stack, stackAtDeal }) => stack - stackAtDeal) ?? [];
  if (total(changes) !== 0) throw new Error('The stacks do not add up');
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

/** Closes a table without running its rules. The round is void, and the ledger says whose chips are whose. */
export async function commitFault(tx: Tx, stored: StoredTable, needs: LoadingNeeds): Promise<Committed> {
  const { row } = stored;
  const now = needs.time.now();
  const { id, guildId, game, roundId } = row;
  const about = { actorId: null, at: new Date(now) };
  const held = await escrowAt(tx, id);
  const transfers = held.map((holding): Transfer => ({ reason: 'void', ...holding }));
  await post(tx, { ...about, guildId, table: { id, game, roundId, serverLossLimit: 0 }, transfers });

  const holders = held.map(({ memberId, amount }) => ({ playerId: memberId, chips: amount }));
  const isVoid = await voidRound(tx, row, holders, about.at);
  const feed = needs.hasFeed ? findGame(needs.games, game)?.feed : null;
  const messages = feed?.({ before: undefined, after: undefined, events: [], isVoid }) ?? [];
  const closed: TableRow = {
    ...row,
    status: 'closed',
    closeReason: 'fault',
    seq: row.seq + 1,
    escrow: 0,
    clocks: [],
    departures: holders.map(
      ({ playerId, chips }): Departure => ({ playerId, cause: 'fault', returned: chips, result: null }),
    ),
    dueAt: now,
    isAwake: true,
  };
  await storeStep(tx, closed, { ...about, roundId, events: [], seatsBefore: null, seats: [], messages });
  return { table: closedTableFrom({ ...stored, row: closed }), effects: effectsOf(transfers, messages), row: closed };
}
