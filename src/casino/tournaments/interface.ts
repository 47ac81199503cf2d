import type { Veto } from '../../economy/limits.ts';
import type { Chips } from '../../games/game.ts';
import type { HouseBar, Repeat, Speed } from '../../games/tournament/terms.ts';
import type { Progress } from '../../games/tournament/views.ts';
import type { AccessRefusal } from '../../tables/access.ts';
import type { Place } from '../../tables/table.ts';
import type { Caller } from '../caller.ts';
import type { BadRequest } from '../requests.ts';
import type { StaffRecord } from '../staff/record.ts';
import type { Series, SeriesStanding } from './results.ts';

/** A committed tournament. */
export interface TournamentView extends Progress, Place {
  id: string;
  seriesId: string | null;
  /** It rises with every change. Views may arrive out of order, so keep the one with the highest. */
  seq: number;
  /** The Discord locale of public messages: that of `casino.language`, or else the server's own if it is known. */
  locale: string | null;
  currency: string;
  /** What the door has kept with `keep`. A new edition of a repeating tournament starts with nothing. */
  door: Record<string, unknown>;
}

/** What a host asks for. Whatever is left out takes its default. */
export interface Plan {
  name: string;
  buyIn?: Chips;
  /** In epoch milliseconds. */
  startsAt?: number;
  speed?: Speed;
  variant?: string;
  wantsHousePlayers?: boolean;
  addedPrize?: Chips;
  /** The door must have checked that the bot may give this role. */
  roleId?: string;
  repeat?: Repeat;
}

type NotFound = { refused: 'noTournament' };
type Barred = AccessRefusal | Veto | { refused: 'inTimeout' };

export type CreateRefusal =
  | BadRequest
  | Barred
  | { refused: 'staffOnly' | 'houseWithPrize' | 'repeatNeedsStart' | 'startPassed' }
  | { refused: 'adminOnly'; option: 'prize' | 'role' | 'repeat' }
  | { refused: 'badName'; longest: number }
  | { refused: 'buyInTooHigh' | 'prizeTooHigh' | 'tooManyTournaments'; most: number }
  | { refused: 'startTooFar'; days: number }
  | { refused: 'alreadyHosting'; id: string; name: string; channelId: string };

/**
 * An account that is too new to play other members for chips may still host a tournament with house players, and enter
 * it first. Everyone else is then refused with `soloOnly`.
 */
export type RegisterRefusal =
  | NotFound
  | Barred
  | { refused: 'alreadyEntered' | 'entryClosed' | 'over' | 'houseLimit' | 'soloOnly' }
  | { refused: 'full'; most: number }
  | { refused: 'newAccount'; until: number };

export type UnregisterRefusal = NotFound | { refused: 'notEntered' | 'begun' | 'over' };

export type StartRefusal =
  | NotFound
  | AccessRefusal
  | { refused: 'notHost' | 'begun' | 'over' }
  | { refused: 'tooEarly'; until: number }
  | { refused: 'tooFew'; houseBar: HouseBar | null };

/** Once play has begun, a host gets `moderatorsOnly`, and a moderator who is still in gets `ownTournament`. */
export type CancelRefusal = NotFound | { refused: 'notHost' | 'moderatorsOnly' | 'ownTournament' | 'begun' | 'over' };

/** `record` is there if the caller acted as staff, and is for the log channel. */
export type Done = { tournament: TournamentView; record?: StaffRecord };

/**
 * Makes a place for one of a tournament's tables, and returns its channel's id. Null puts the table in the tournament's
 * own channel. It is called outside any transaction, and again a few seconds after it throws.
 */
export type VenueMaker = (tournament: TournamentView, tableNumber: number) => Promise<string | null>;

export interface Tournaments {
  /** It does not register the host. */
  create(who: Caller, plan: Plan): Promise<Done | CreateRefusal>;
  /** During play it is a late entry. */
  register(who: Caller, id: string): Promise<Done | RegisterRefusal>;
  unregister(who: Caller, id: string): Promise<Done | UnregisterRefusal>;
  start(who: Caller, id: string): Promise<Done | StartRefusal>;
  /**
   * It also ends a repeating tournament's series. With `onlyBeforePlay`, it is refused with `begun` if play has started,
   * so that a confirmation which promised every fee back cannot do something else.
   */
  cancel(who: Caller, id: string, options?: { onlyBeforePlay?: boolean }): Promise<Done | CancelRefusal>;
  /** What `cancel` would say, for asking before it. It changes nothing. */
  mayCancel(who: Caller, id: string): Promise<Done | CancelRefusal>;
  view(guildId: string, id: string): Promise<TournamentView | null>;
  /** A server's tournaments that have not ended, oldest first. */
  list(guildId: string): Promise<TournamentView[]>;
  /** The repeating tournaments that have been played this season, the latest first. */
  series(guildId: string): Promise<Series[]>;
  /** A repeating tournament's players, by their points this season. */
  standings(guildId: string, seriesId: string): Promise<SeriesStanding[]>;

  /** The listener hears of each change that this process commits, and of each new edition, after the commit. */
  watchAll(listener: (tournament: TournamentView) => void): void;
  /** The tournaments on this process's shards that have not ended. */
  unfinished(): Promise<TournamentView[]>;
  /** The tournaments on this process's shards whose latest `seq` has not been marked as shown. */
  unshown(): Promise<TournamentView[]>;
  /** The door has done all that this `seq` asks of it, its notices included. */
  markShown(id: string, seq: number): Promise<void>;
  /** The notices up to this one have been sent. A view that was read earlier may still hold them. */
  markSent(id: string, noticeId: number): Promise<void>;
  /** Merges facts into the tournament's `door`. They must not name a member, because erasure does not look there. */
  keep(id: string, facts: Record<string, unknown>): Promise<void>;
  useVenues(maker: VenueMaker): void;
  /**
   * Cancels the tournaments of a channel that is gone, or with no channel those of the whole server. A table whose
   * thread is gone needs no call, because closing it as unreachable moves it.
   */
  placeGone(guildId: string, channelId?: string): Promise<void>;
}
