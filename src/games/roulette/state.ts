import * as z from 'zod';
import { SEAT_COUNT } from '../game.ts';
import { tableSeat, tableState, withWaitingFields } from '../shared/bet-then-deal.ts';
import { stacked } from '../shared/stacks.ts';
import { counter, playerSchema, positiveChips, seatIndex, storedAs } from '../shared/state.ts';
import { findSpot } from './spots.ts';
import { WHEEL } from './wheel.ts';

const pocket = z.string().refine((value) => WHEEL.includes(value));
export const spotId = z.string().refine((id) => findSpot(id) !== undefined);
const bet = z.object({ spot: spotId, amount: positiveChips });

const config = z.object({
  minChip: positiveChips,
  maxInside: positiveChips,
  maxOutside: positiveChips,
  maxRound: positiveChips,
  bettingSeconds: z.int().positive(),
  houseEdge: z.union([z.literal('standard'), z.int().positive()]),
  historyLength: z.int().positive(),
});

const seat = tableSeat.extend({
  chipInHand: positiveChips,
  /** One entry for each press, so that Undo takes back what one press put down. */
  placements: z.array(z.array(bet)),
  lastBets: z.array(bet),
});

const result = z.object({
  roundId: z.string(),
  pocket,
  houseEdge: config.shape.houseEdge,
  seats: z.array(
    z.object({ index: seatIndex, player: playerSchema, bets: z.array(bet.extend({ winnings: counter.nullable() })) }),
  ),
});

const state = tableState.extend({
  config,
  /** How many spins this table has paid. It is the moment that buttons carry. */
  spins: counter,
  phase: z.discriminatedUnion('name', [
    // While `isPayingOut` is true the picture shows the last result, although bets for the next spin are already taken.
    z.object({ name: z.literal('betting'), isPayingOut: z.boolean() }),
    z.object({ name: z.literal('noMoreBets'), pocket }),
    z.object({ name: z.literal('rolling'), pocket }),
  ]),
  seats: z.array(seat).max(SEAT_COUNT),
  /** The pockets of past spins, newest first. */
  history: z.array(pocket),
  lastResult: result.nullable(),
});

export type Bet = z.infer<typeof bet>;
export type RouletteConfig = z.infer<typeof config>;
export type RouletteSeat = z.infer<typeof seat>;
export type SpinResult = z.infer<typeof result>;
export type RouletteState = z.infer<typeof state>;

export const storedState = storedAs(state, 2, { 1: withWaitingFields });

export function stacksOf(seat: RouletteSeat): Bet[] {
  return stacked(seat.placements.flat());
}

export const hasBet = (seat: RouletteSeat): boolean => seat.placements.length > 0;
export const isBetting = (state: RouletteState): boolean => state.phase.name === 'betting';
