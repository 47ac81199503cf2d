import * as z from 'zod';
import { type Chips, type Context, SEAT_COUNT, TIERS, total } from '../game.ts';
import { tableSeat, tableState, withWaitingFields } from '../shared/bet-then-deal.ts';
import type { Card } from '../shared/cards.ts';
import { cardSchema, counter, playerSchema, positiveChips, seatIndex, storedAs } from '../shared/state.ts';

const cards = z.array(cardSchema);

const config = z.object({
  decks: z.int().positive(),
  hitsSoft17: z.boolean(),
  naturalPays: z.enum(['3:2', '6:5']),
  doubleAfterSplit: z.boolean(),
  surrender: z.boolean(),
  minBet: positiveChips,
  maxBet: positiveChips,
  maxSideBet: positiveChips,
  bettingSeconds: z.int().positive(),
  actionSeconds: z.int().positive(),
  /** The side bets' ids in display order. Some may be ids that this version cannot score. */
  sideBets: z.array(z.string()),
  /** The multipliers, keyed by side bet id and then by outcome id. */
  pays: z.record(z.string(), z.record(z.string(), z.number().positive())),
});

const bets = z.object({
  main: counter,
  /** The side bet that the member changed most recently comes last. */
  sides: z.array(z.object({ id: z.string(), stake: positiveChips })),
});

/** A hand that busts or reaches 21 has `stood`. */
const hand = z.object({ cards, status: z.enum(['open', 'stood', 'doubled', 'surrendered']) });

const seat = tableSeat.extend({
  bets,
  lastBets: bets,
  firstTwo: cards,
  hands: z.array(hand),
  /** The insurance stake. It is null until the member has decided, and 0 if they declined. */
  insurance: counter.nullable(),
  /** The moment of the member's last decision, or else the moment at which betting opened. */
  since: counter,
});

/** This is -1 for a loss, a multiplier or a jackpot tier for a win, and 0 for a bet that cannot be scored. */
const payout = z.union([z.number(), z.enum(TIERS)]);

const sideBetResult = z.discriminatedUnion('type', [
  z.object({ type: z.literal('NotYetDetermined') }),
  z.object({ type: z.literal('SideBetDetermined'), outcome: z.string(), payout }),
]);

const settled = z.object({ stake: counter, net: z.int() });
const handOutcome = z.enum(['blackjack', 'win', 'push', 'loss', 'bust', 'surrender']);

const seatResult = z.object({
  index: seatIndex,
  player: playerSchema,
  /** The main bet, before any double or split. */
  bet: positiveChips,
  hands: z.array(settled.extend({ ...hand.shape, outcome: handOutcome })),
  insurance: settled,
  /** Every configured side bet, staked or not. */
  sideBets: z.array(settled.extend({ id: z.string(), result: sideBetResult })),
  /** The total stake, without any side bet that was refunded because it could not be scored. */
  staked: positiveChips,
  net: z.int(),
});

const roundResult = z.object({ roundId: z.string(), dealer: cards, seats: z.array(seatResult) });

const state = tableState.extend({
  config,
  meters: z.record(z.enum(TIERS), counter),
  /** This rises with each decision and each finished round. Buttons carry it, so that stale presses can be told. */
  moment: counter,
  /** The moment at which this round's betting opened. */
  openedAt: counter,
  /** Null until the round's first bet. */
  roundId: z.string().nullable(),
  phase: z.enum(['betting', 'insurance', 'playing', 'dealer']),
  /** How many cards have left the shoe. */
  dealt: counter,
  /** The dealer's cards. The second is the hole card, which is secret until the `dealer` phase. */
  dealer: cards,
  seats: z.array(seat).max(SEAT_COUNT),
  lastRound: roundResult.nullable(),
  /** While this is true the picture shows the last round, although bets for the next are already taken. */
  isPayingOut: z.boolean(),
});

export type BlackjackConfig = z.infer<typeof config>;
export type Bets = z.infer<typeof bets>;
export type Hand = z.infer<typeof hand>;
export type HandOutcome = z.infer<typeof handOutcome>;
export type BlackjackSeat = z.infer<typeof seat>;
export type Payout = z.infer<typeof payout>;
export type SideBetResult = z.infer<typeof sideBetResult>;
export type SeatResult = z.infer<typeof seatResult>;
export type RoundResult = z.infer<typeof roundResult>;
export type BlackjackState = z.infer<typeof state>;
export type BlackjackContext = Context<BlackjackConfig>;

export const NO_BETS: Bets = { main: 0, sides: [] };

export const storedState = storedAs(state, 2, { 1: withWaitingFields });

export const isBetting = (state: BlackjackState): boolean => state.phase === 'betting';
export const hasBet = (seat: BlackjackSeat): boolean => seat.bets.main > 0;
export const hasSplit = (seat: BlackjackSeat): boolean => seat.hands.length > 1;

export const stakeOf = ({ main, sides }: Bets): Chips => sides.reduce((sum, side) => sum + side.stake, main);

export function sideStakeOn({ bets }: BlackjackSeat, id: string): Chips {
  return bets.sides.find((side) => side.id === id)?.stake ?? 0;
}

export function stakeOnHand({ bets }: BlackjackSeat, { status }: Hand): Chips {
  return status === 'doubled' ? bets.main * 2 : bets.main;
}

/** All of the seat's chips on the table: its bets, doubles, splits and insurance. */
export function chipsOf(seat: BlackjackSeat): Chips {
  const raised =
    seat.hands.length === 0 ? 0 : total(seat.hands.map((hand) => stakeOnHand(seat, hand))) - seat.bets.main;
  return stakeOf(seat.bets) + raised + (seat.insurance ?? 0);
}

export function upCardsOf({ phase, dealer }: BlackjackState): Card[] {
  return phase === 'dealer' ? dealer : dealer.slice(0, 1);
}
