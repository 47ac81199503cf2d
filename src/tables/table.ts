import type { CloseReason, Departure, StoredClock, tables } from '../db/schema/tables.ts';
import type { Seating } from '../games/definition.ts';
import type { Player, PlayerId, Refusal, Seat } from '../games/game.ts';
import type { TableReport } from '../games/tournament-table.ts';

export type TableRow = typeof tables.$inferSelect;

export interface Place {
  guildId: string;
  channelId: string;
  /** The channel whose settings apply: the channel itself, or a thread's parent. */
  homeChannelId: string;
}

/** Why no new round may start. */
export type Hold = 'paused' | 'season' | 'gameOff' | 'stakesOff' | 'wrongChannel';

export interface TableKind {
  game: string;
  stakes: string;
}

/** A tournament names its own tables, so that it can open one twice and still have one. */
export interface TournamentTableSpec extends Place, TableKind {
  id: string;
  tournamentId: string;
}

/** A committed table as a spectator may know it. It has neither the state nor the round's secret. */
export interface PublicTable extends Place, TableKind {
  id: string;
  seating: Seating;
  /** The member who opened a solo table or a challenge. */
  ownerId: string | null;
  tournamentId: string | null;
  name: string;
  /** The Discord locale of public messages: that of `casino.language`, or else the server's own if it is known. */
  locale: string | null;
  /** The server's `economy.currency`. */
  currency: string;
  /** The server's `sound.volume`. */
  volume: number;
  status: TableRow['status'];
  closeReason: CloseReason | null;
  seq: number;
  roundId: string;
  /** The commitments to the present round and, at a shared table, the next. */
  commitments: { roundId: string; commitment: string }[];
  hold: Hold | null;
  messageId: string | null;
  clocks: StoredClock[];
  seats: Seat[];
  /** It is undefined once the table is closed. */
  view: unknown;
}

/** It has every member's hidden cards, so it must not leave the casino. */
export interface Table extends PublicTable {
  seatViews: ReadonlyMap<PlayerId, unknown>;
  departures: Departure[];
  /** How far it has got with its tournament's orders. A closed table keeps this, unless a fault closed it. */
  progress: { lastOrder: number; report: TableReport | null } | null;
}

/** Whoever looks at a table or acts there. Another server's table does not exist for them. */
export interface Asker {
  guildId: string;
  /** What they take the table to be. If it is something else, they are refused. */
  expects?: { game: string; channelId?: string };
}

export interface ActionRequest extends Asker {
  player: Player;
  /** Where the player is. Their solo table moves there. */
  place?: Place;
  roleIds?: readonly string[];
  isInTimeout?: boolean;
  /** Whether the server no longer has the role or channel with this id. */
  isDeleted?(id: string): boolean;
  /** Opens the player's wallet, or brings its name up to date. Without this, the wallet must be open already. */
  ensureWallet?(): Promise<unknown>;
  /** The moderator who stands the player up. Staff take no other action for a member. */
  staffId?: string;
  /** It must have been validated against the game's schema. */
  action: unknown;
  /** A request acts once at a table, however often it is delivered. */
  requestId: string;
  /** The moment that the pressed button showed. A typed command has none and is never stale. */
  moment?: number;
}

export type RuntimeRefusal = { refused: 'tableClosed' | 'wrongTable' | 'stale' | 'busy' | 'fault' | 'channelFull' };

export interface ActionResult<Shown = Table> {
  /** The table as it now stands, or null if there is none to show. */
  table: Shown | null;
  refusal: Refusal | null;
  /** The request had acted already, or another process will act on it. Whichever acts also answers it. */
  isRepeat?: boolean;
}
