import * as z from 'zod';
import {
  type Chips,
  type Context,
  type Player,
  type PlayerId,
  type RulesTypes,
  SEAT_COUNT,
  type StepOf,
} from './game.ts';
import { counter, playerSchema, positiveChips, seatIndex } from './shared/state.ts';

// This file is the contract between a tournament and its tables. The tournament alone decides who sits where, and with
// what stack. A table plays one hand for each order and then reports, so a tournament holds play up, for a pause or to
// play hand-for-hand, by withholding orders. Stacks are not chips, and never reach the ledger.

/** The big blind pays the whole ante, which may be 0. */
export const blindsSchema = z.object({ small: positiveChips, big: positiveChips, ante: counter });

/** What a table's screens say of the tournament. No rule depends on it. */
export const newsSchema = z.object({
  name: z.string(),
  /** It counts from 1. */
  level: counter,
  playersLeft: counter,
  paidPlaces: counter,
  /** `at` is in epoch milliseconds, and is null while the level's clock is stopped. */
  next: z.object({ blinds: blindsSchema, at: z.number().nullable() }),
  /** Why the next order may be slow to come. */
  delay: z.enum(['start', 'pause', 'handForHand', 'players']).nullable(),
});

const entrant = z.object({
  player: playerSchema,
  chair: seatIndex,
  stack: positiveChips,
  /** Their rank by stack in the whole tournament, from 1. */
  place: counter,
  /** It counts only for someone who is new to the table. For the others, the table knows better. */
  isAbsent: z.boolean(),
});

export const reportSchema = z.object({
  /** The number of the order that has been carried out. */
  order: counter,
  /** Everyone whom the order first listed. With no hand dealt, `stack` equals `stackAtDeal`. */
  players: z.array(z.object({ playerId: z.string(), stackAtDeal: counter, stack: counter, isAbsent: z.boolean() })),
  /** The chair that last posted the big blind. It is null until the table's first hand. */
  bigBlindChair: seatIndex.nullable(),
});

export type Blinds = z.infer<typeof blindsSchema>;
export type TournamentNews = z.infer<typeof newsSchema>;
export type TableEntrant = z.infer<typeof entrant>;
export type TableReport = z.infer<typeof reportSchema>;

/** Why a member is no longer at a table, for their panel. `prize` and `share` are chips, and may be 0. */
export type Farewell = { playerId: PlayerId } & (
  | { why: 'moved'; channelId: string }
  | { why: 'finished'; place: number; prize: Chips }
  | { why: 'cancelled'; share: Chips }
);

/**
 * A table takes an order whose number is higher than its last, once it has reported that one. The same number again
 * deals nothing and unseats nobody: it updates `news` and places, and seats any newcomer to wait for the next order.
 * A lower number does nothing.
 *
 * An order with no players closes the table, and is taken at any time. A hand in play is then void.
 */
export interface TableOrder {
  /** It counts from 1 at each table. */
  number: number;
  /** False seats the players, and reports at once. So does an order for fewer than two. */
  deals: boolean;
  blinds: Blinds;
  players: TableEntrant[];
  /** There should be one for each member whom the order unseats. */
  farewells: Farewell[];
  news: TournamentNews;
}

/** What a game must do for tournaments to be played at its tables. */
export interface TournamentRules<T extends RulesTypes = RulesTypes> {
  /** The `stakes` of a tournament's tables, by the name of the variant. The first is the default. */
  stakes: Readonly<Record<string, string>>;
  /** Null if the order changes nothing. The step has no movements. */
  obey(state: T['state'], order: TableOrder, context: Context<T['config']>): StepOf<T> | null;
  /** Null from when an order is taken until its hand is over and its result has been shown. */
  report(state: T['state']): TableReport | null;
  /** The number of the last order that the table took, or 0. */
  lastOrder(state: T['state']): number;
  /** House players with different ids and names, to enter a tournament. */
  houseEntrants(config: T['config'], count: number, chance: () => number): Player[];
}

/** All the chairs, clockwise from the one after this. */
const chairsAfter = (chair: number): number[] =>
  Array.from({ length: SEAT_COUNT }, (_, step) => (chair + 1 + step) % SEAT_COUNT);

/** Which of the `taken` chairs posts the next big blind. Before a table's first hand, any of them might. */
export function nextBigBlindChair(bigBlindChair: number | null, taken: readonly number[]): number | undefined {
  return chairsAfter(bigBlindChair ?? SEAT_COUNT - 1).find((chair) => taken.includes(chair));
}

/**
 * The free chair that the big blind reaches soonest. The small blind is whoever it reaches last, so this chair posts
 * the next small blind only if every free chair would.
 */
export function worstFreeChair(bigBlindChair: number | null, taken: readonly number[]): number | undefined {
  return chairsAfter(bigBlindChair ?? SEAT_COUNT - 1).find((chair) => !taken.includes(chair));
}
