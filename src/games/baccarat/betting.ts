import * as z from 'zod';
import { type Chips, type Step, step } from '../game.ts';
import { amountSchema, resolveAmount } from '../shared/amount.ts';
import { tableAction } from '../shared/bet-then-deal.ts';
import { heldOn, missingBets, stacked, stakeOf } from '../shared/stacks.ts';
import { counter, withSeat } from '../shared/state.ts';
import {
  type BettingObstacle,
  chipRack,
  type MinimumRefusal,
  nearestChip,
  obstacleToBetting,
  openingEvents,
  refuseBelowMinimum,
} from '../shared/table-bets.ts';
import { BET_IDS, type BetId } from './bets.ts';
import type { BaccaratEvent } from './events.ts';
import { type BaccaratConfig, type BaccaratSeat, type BaccaratState, type Bet, hasBet, isBetting } from './state.ts';

/** Without an amount, it bets the chip in hand. */
const betAction = z.object({ type: z.literal('bet'), spot: z.enum(BET_IDS), amount: amountSchema.optional() });

export const baccaratAction = z.discriminatedUnion('type', [
  tableAction,
  betAction,
  z.object({ type: z.literal('takeBack'), spot: z.enum(BET_IDS) }),
  z.object({ type: z.literal('pickChip'), chip: counter }),
]);

export const MOVES = ['bet', 'repeat', 'again', 'clear', 'ready'] as const;

export type BaccaratAction = z.infer<typeof baccaratAction>;
export type Move = (typeof MOVES)[number];
export type MoveRefusal = { refused: BettingObstacle | 'alreadyRepeated' };
export type LimitRefusal = MinimumRefusal | { refused: 'overLimit'; spot: BetId; limit: Chips; held: Chips };

type BaccaratStep = Step<BaccaratState, BaccaratEvent>;

export const rackOf = ({ minBet, maxBet }: BaccaratConfig): Chips[] =>
  chipRack({ least: minBet, most: maxBet, smallestAtMost: minBet });

/** Why the seat may not make this move, or null if it may. The rules and the buttons both ask, so they agree. */
export function obstacleTo(
  move: Move | 'takeBack' | 'pickChip',
  state: BaccaratState,
  seat: BaccaratSeat,
): MoveRefusal | null {
  if (move === 'pickChip') return null;
  const { bets, lastBets } = seat;
  const facts = { isBetting: isBetting(state), hasBet: hasBet(seat), hasLastBets: lastBets.length > 0 };
  const isRepeated = move === 'repeat' && missingBets(lastBets, bets).length === 0;
  const refused =
    obstacleToBetting(move === 'takeBack' ? 'clear' : move, facts) ?? (isRepeated ? 'alreadyRepeated' : null);
  return refused && { refused };
}

export function bet(
  state: BaccaratState,
  seat: BaccaratSeat,
  { wallet, allowance }: { wallet: Chips; allowance: Chips },
  { spot, amount }: z.infer<typeof betAction>,
): BaccaratStep | LimitRefusal {
  const { minBet, maxBet } = state.config;
  // If no more can be bet, "all" asks for the minimum, so that the refusal names the limit that was reached.
  const most = Math.max(minBet, Math.min(wallet, allowance, maxBet - heldOn(seat.bets, spot)));
  const chips = amount
    ? resolveAmount(amount, { wallet, least: minBet, most })
    : nearestChip(rackOf(state.config), seat.chipInHand);
  return chips < minBet ? refuseBelowMinimum(minBet, wallet) : place(state, seat, wallet, [{ spot, amount: chips }]);
}

/** Tops each bet up to what it was in the last coup. The minimum applies to the whole bet, and not to the top-up. */
export function repeat(state: BaccaratState, seat: BaccaratSeat, wallet: Chips): BaccaratStep | LimitRefusal {
  const { minBet } = state.config;
  const missing = missingBets(seat.lastBets, seat.bets);
  if (missing.some(({ spot }) => heldOn(seat.lastBets, spot) < minBet)) return refuseBelowMinimum(minBet, wallet);
  return missing.length === 0 ? step(state) : place(state, seat, wallet, missing);
}

/** Places all of the bets or none. */
function place(state: BaccaratState, seat: BaccaratSeat, wallet: Chips, added: Bet[]): BaccaratStep | LimitRefusal {
  const [bets, needed, limit] = [stacked([...seat.bets, ...added]), stakeOf(added), state.config.maxBet];
  const over = bets.find(({ amount }) => amount > limit);
  if (over) return { refused: 'overLimit', spot: over.spot, limit, held: heldOn(seat.bets, over.spot) };
  if (needed > wallet) return { refused: 'noFunds', needed, wallet };
  const playerId = seat.player.id;
  return step(
    withSeat(state, { ...seat, bets, isReady: false }),
    [{ kind: 'stake', playerId, amount: needed }],
    [...openingEvents(state.seats, hasBet), { type: 'betsPlaced', audience: 'everyone', playerId, bets: added }],
  );
}

/** Returns the seat's bet on one spot to its wallet, or all of its bets if no spot is named. */
export function returnBets(state: BaccaratState, seat: BaccaratSeat, spot?: BetId): BaccaratStep {
  const playerId = seat.player.id;
  const bets = seat.bets.filter((placed) => spot === undefined || placed.spot === spot);
  if (bets.length === 0) return step(state);
  return step(
    withSeat(state, { ...seat, bets: seat.bets.filter((placed) => !bets.includes(placed)), isReady: false }),
    [{ kind: 'refund', playerId, amount: stakeOf(bets) }],
    [{ type: 'betsTakenBack', audience: 'everyone', playerId, bets }],
  );
}
