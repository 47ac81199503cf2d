import type { CloseReason, StoredClock, tables } from '../db/schema/tables.ts';
import { isHousePlayer, type Player, type PlayerId, type Refusal, type Rules, type Seat } from '../games/game.ts';

export type TableRow = typeof tables.$inferSelect;

export interface Place {
  guildId: string;
  channelId: string;
  /** The channel itself, or a thread's parent: the one whose settings apply. */
  homeChannelId: string;
}

export type Hold = 'paused' | 'season' | 'gameOff' | 'wrongChannel';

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
  /** To the present round and the next. */
  commitments: { roundId: string; commitment: string }[];
  /** Why no new round may start. */
  hold: Hold | null;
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
  roleIds?: readonly string[];
  /** The moderator who acts for the player, if one does. */
  staffId?: string;
  action: unknown;
  interactionId: string;
  /** The moment that the pressed button showed. A typed command has none and is never stale. */
  moment?: number;
}

export type RuntimeRefusal = { refused: 'tableClosed' | 'stale' | 'busy' | 'fault' | 'channelFull' };

export interface ActionResult {
  /** The table as it now stands; null if there is none to show. */
  table: Table | null;
  refusal: Refusal | null;
  /** The interaction had acted already, or another process will act on it. Whichever does, answers it. */
  isRepeat?: boolean;
}

export function refusedWith(refused: RuntimeRefusal['refused'], table: Table | null = null): ActionResult {
  return { table, refusal: { refused } };
}

export function isSeated(table: Table, memberId: string): boolean {
  return table.seats.some((seat) => seat.playerId === memberId);
}

function commitmentsAt({ roundId, draws }: TableRow): Table['commitments'] {
  const rounds = draws ? [{ roundId, commitment: draws.commitment }, draws.next] : [];
  return rounds.map((round) => ({ roundId: `${round.roundId}`, commitment: round.commitment }));
}

/** `live` is the loaded state and its game; a closed table has none. */
export function tableFrom(row: TableRow, live: { game: Rules; state: unknown; hold: Hold | null } | null): Table {
  const seats = live?.game.seats(live.state) ?? [];
  const members = seats.filter(({ playerId }) => !isHousePlayer(playerId));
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
    commitments: commitmentsAt(row),
    hold: live?.hold ?? null,
    messageId: row.messageId,
    clocks: row.clocks,
    seats,
    view: live?.game.tableView(live.state),
    seatViews: new Map(members.map(({ playerId }) => [playerId, live?.game.seatView(live.state, playerId)])),
  };
}
