import * as z from 'zod';
import { SEAT_COUNT } from '../game.ts';
import { tableSeat, tableState } from '../shared/bet-then-deal.ts';
import { cardSchema, counter, playerSchema, positiveChips, seatIndex, storedAs } from '../shared/state.ts';
import { BET_IDS } from './bets.ts';
import { SIDES, WINNERS } from './coup.ts';

const bet = z.object({ spot: z.enum(BET_IDS), amount: positiveChips });
const coup = z.object({ player: z.array(cardSchema), banker: z.array(cardSchema) });

const config = z.object({ minBet: positiveChips, maxBet: positiveChips, bettingSeconds: z.int().positive() });

const seat = tableSeat.extend({ chipInHand: positiveChips, bets: z.array(bet), lastBets: z.array(bet) });

const result = z.object({
  roundId: z.string(),
  coup,
  seats: z.array(z.object({ index: seatIndex, player: playerSchema, bets: z.array(bet.extend({ net: z.int() })) })),
});

const state = tableState.extend({
  config,
  /** How many coups this table has paid. It is the moment that buttons carry. */
  coups: counter,
  phase: z.discriminatedUnion('name', [
    // While `isPayingOut` is true the table shows the last result, although it already takes new bets.
    z.object({ name: z.literal('betting'), isPayingOut: z.boolean() }),
    // The whole coup is dealt as betting closes. These phases only pace how it is shown.
    z.object({ name: z.enum(['noMoreBets', 'drawing']), coup }),
  ]),
  seats: z.array(seat).max(SEAT_COUNT),
  road: z.array(z.object({ winner: z.enum(WINNERS), pairs: z.array(z.enum(SIDES)) })),
  lastResult: result.nullable(),
});

export type Bet = z.infer<typeof bet>;
export type BaccaratConfig = z.infer<typeof config>;
export type BaccaratSeat = z.infer<typeof seat>;
export type Result = z.infer<typeof result>;
export type SettledBet = Result['seats'][number]['bets'][number];
export type BaccaratState = z.infer<typeof state>;

export const storedState = storedAs(state, 1);

export const hasBet = (seat: BaccaratSeat): boolean => seat.bets.length > 0;
export const isBetting = (state: BaccaratState): boolean => state.phase.name === 'betting';
