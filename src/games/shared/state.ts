import * as z from 'zod';
import { type Clock, type Player, type PlayerId, SEAT_COUNT } from '../game.ts';
import { type Card, DECK } from './cards.ts';

export const positiveChips = z.int().positive();
/** A whole number that may be zero. */
export const counter = z.int().nonnegative();
export const seatIndex = counter.max(SEAT_COUNT - 1);
export const playerSchema = z.object({ id: z.string(), name: z.string(), username: z.string() });
export const cardSchema = z.enum(DECK as [Card, ...Card[]]);

/**
 * Gives a game its `version` and its `load`. `upgrades` has, for each older version, what turns its state into the
 * next version's.
 */
export function storedAs<State>(
  schema: z.ZodType<State>,
  version: number,
  upgrades: Record<number, (stored: unknown) => unknown> = {},
): { version: number; load(stored: unknown, storedVersion: number): State } {
  function load(stored: unknown, storedVersion: number): State {
    if (storedVersion === version) return schema.parse(stored);
    const upgrade = upgrades[storedVersion];
    if (!upgrade) throw new Error(`State version ${storedVersion} is unknown`);
    return load(upgrade(stored), storedVersion + 1);
  }
  return { version, load };
}

interface Occupied {
  index: number;
  player: Player;
}

export function seatOf<Seat extends Occupied>({ seats }: { seats: Seat[] }, playerId: PlayerId): Seat | undefined {
  return seats.find((seat) => seat.player.id === playerId);
}

/** Finds the seat of a player who must have one, and throws if they do not. */
export function requireSeat<Seat extends Occupied>(state: { seats: Seat[] }, playerId: PlayerId): Seat {
  const seat = seatOf(state, playerId);
  if (!seat) throw new Error(`Player ${playerId} has no seat`);
  return seat;
}

/** Adds the seat, or replaces the one with its index. The seats come back in order of index. */
export function withSeat<State extends { seats: Occupied[] }>(state: State, seat: State['seats'][number]): State {
  const others = state.seats.filter((other) => other.index !== seat.index);
  return { ...state, seats: [...others, seat].sort((a, b) => a.index - b.index) };
}

/** The indexes that no seat has, lowest first. */
export function freeChairs({ seats }: { seats: Occupied[] }): number[] {
  return [...Array(SEAT_COUNT).keys()].filter((index) => seats.every((seat) => seat.index !== index));
}

const IDLE_SEAT_MS = 5 * 60 * 1000;

/** The clock that frees an idle seat. Its key counts the player's actions, so that each action restarts it. */
export function idleClock(playerId: PlayerId, actions: number): Clock {
  return { key: `idle:${playerId}:${actions}`, durationMs: IDLE_SEAT_MS };
}

export const isIdleClockOf = (playerId: PlayerId, key: string): boolean => key.startsWith(`idle:${playerId}:`);
