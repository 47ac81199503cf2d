import type { CloseReason, StoredClock, tables } from '../db/schema.ts';
import type { AnyGame, Player, PlayerId, Refusal, Seat } from '../games/game.ts';

export type TableRow = typeof tables.$inferSelect;

export interface Place {
  guildId: string;
  channelId: string;
  /** The channel itself, or a thread's parent: the one whose settings apply. */
  homeChannelId: string;
}

export interface TableKind {
  game: string;
  stakes: string;
}

/** A committed table as the outside may know it: views, never the state or the round's secret. */
export interface Table extends Place, TableKind {
  id: string;
  name: string;
  status: TableRow['status'];
  closeReason: CloseReason | null;
  seq: number;
  roundId: string;
  messageId: string | null;
  clocks: StoredClock[];
  seats: Seat[];
  /** Undefined once the table is closed. */
  view: unknown;
  seatViews: ReadonlyMap<PlayerId, unknown>;
}

export interface ActionRequest {
  guildId: string;
  player: Player;
  action: unknown;
  interactionId: string;
  /** The moment that the pressed button showed. A typed command has none and is never stale. */
  moment?: number;
}

export type RuntimeRefusal = { refused: 'tableClosed' | 'stale' | 'busy' | 'fault' | 'channelFull' };

export interface Outcome {
  /** The table as it now stands; null if there is none to show. */
  table: Table | null;
  refusal: Refusal | null;
}

export function refusedWith(refused: RuntimeRefusal['refused'], table: Table | null = null): Outcome {
  return { table, refusal: { refused } };
}

export function isSeated(table: Table, memberId: string): boolean {
  return table.seats.some((seat) => seat.playerId === memberId);
}

/** `live` is the loaded state and its game; a closed table has none. */
export function tableFrom(row: TableRow, live: { game: AnyGame; state: unknown } | null): Table {
  const seats = live?.game.seats(live.state) ?? [];
  return {
    id: row.id,
    guildId: row.guildId,
    channelId: row.channelId,
    homeChannelId: row.homeChannelId,
    game: row.game,
    stakes: row.stakes,
    name: row.name,
    status: row.status,
    closeReason: row.closeReason,
    seq: row.seq,
    roundId: `${row.roundId}`,
    messageId: row.messageId,
    clocks: row.clocks,
    seats,
    view: live?.game.tableView(live.state),
    seatViews: new Map(seats.map(({ playerId }) => [playerId, live?.game.seatView(live.state, playerId)])),
  };
}
