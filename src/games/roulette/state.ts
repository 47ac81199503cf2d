import { z } from 'zod';
import { type Chips, type PlayerId, SEAT_COUNT, total } from '../game.ts';
import { findSpot, type SpotId } from './spots.ts';
import { WHEEL } from './wheel.ts';

export const STATE_VERSION = 1;

const chips = z.int().positive();
const counter = z.int().nonnegative();
const pocket = z.string().refine((value) => WHEEL.includes(value));
const seatIndex = counter.max(SEAT_COUNT - 1);
const player = z.object({ id: z.string(), name: z.string(), username: z.string() });
const bet = z.object({ spot: z.string().refine((id) => findSpot(id) !== undefined), amount: chips });

const config = z.object({
  minChip: chips,
  maxInside: chips,
  maxOutside: chips,
  maxRound: chips,
  bettingSeconds: z.int().positive(),
  houseEdge: z.union([z.literal('standard'), z.int().positive()]),
  historyLength: z.int().positive(),
});

const seat = z.object({
  index: seatIndex,
  player,
  chipInHand: chips,
  /** One entry for each press, so that Undo takes back what one press put down. */
  placements: z.array(z.array(bet)),
  lastBets: z.array(bet),
  hasRepeated: z.boolean(),
  isReady: z.boolean(),
  isLeaving: z.boolean(),
  /** Counts the player's actions; each one restarts their idle clock. */
  actions: counter,
});

const result = z.object({
  roundId: z.string(),
  pocket,
  houseEdge: config.shape.houseEdge,
  seats: z.array(z.object({ index: seatIndex, player, bets: z.array(bet.extend({ winnings: counter.nullable() })) })),
});

const state = z.object({
  config,
  /** How many spins this table has paid. It is the moment that buttons carry. */
  spins: counter,
  phase: z.discriminatedUnion('name', [
    // While `isPayingOut`, the last result keeps the picture, though bets for the next spin are already taken.
    z.object({ name: z.literal('betting'), isPayingOut: z.boolean() }),
    z.object({ name: z.literal('noMoreBets'), pocket }),
    z.object({ name: z.literal('rolling'), pocket }),
  ]),
  seats: z.array(seat).max(SEAT_COUNT),
  /** Newest first. */
  history: z.array(pocket),
  lastResult: result.nullable(),
});

export type Bet = z.infer<typeof bet>;
export type RouletteConfig = z.infer<typeof config>;
export type RouletteSeat = z.infer<typeof seat>;
export type SpinResult = z.infer<typeof result>;
export type RouletteState = z.infer<typeof state>;

export function loadState(stored: unknown, version: number): RouletteState {
  if (version !== STATE_VERSION) throw new Error(`Roulette state version ${version} is unknown`);
  return state.parse(stored);
}

export function seatOf({ seats }: RouletteState, playerId: PlayerId): RouletteSeat | undefined {
  return seats.find((seat) => seat.player.id === playerId);
}

export function withSeat(state: RouletteState, seat: RouletteSeat): RouletteState {
  const others = state.seats.filter((other) => other.index !== seat.index);
  return { ...state, seats: [...others, seat].sort((a, b) => a.index - b.index) };
}

/** Adds up the bets on each spot, in the order the spots were first used. */
export function stacked(bets: readonly Bet[]): Bet[] {
  const amounts = new Map<SpotId, Chips>();
  for (const { spot, amount } of bets) amounts.set(spot, (amounts.get(spot) ?? 0) + amount);
  return [...amounts].map(([spot, amount]) => ({ spot, amount }));
}

export function stacksOf(seat: RouletteSeat): Bet[] {
  return stacked(seat.placements.flat());
}

export function stakeOf(bets: readonly Bet[]): Chips {
  return total(bets.map((bet) => bet.amount));
}

export function hasChipsOnFelt(state: RouletteState): boolean {
  return state.seats.some((seat) => seat.placements.length > 0);
}
