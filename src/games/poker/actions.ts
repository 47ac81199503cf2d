import * as z from 'zod';
import type { Chips, FundsRefusal, SeatRefusal } from '../game.ts';
import { amountSchema } from '../shared/amount.ts';
import { DECK } from '../shared/cards.ts';
import { counter, seatIndex } from '../shared/state.ts';
import { VARIANT_IDS, type VariantId } from './variants.ts';

/** These actions take a seat or keep it. A `join` is a `sit` with no option but `chair`. */
const seatingAction = z.discriminatedUnion('type', [
  // `buyIn` is refused for someone who has chips here already. `wantsHouse` counts only if no other member is seated.
  // With `asksFirst`, a buy-in at a table where no hand can start is not taken, and the member's panel offers it.
  z.object({
    type: z.literal('sit'),
    buyIn: amountSchema.optional(),
    wantsHouse: z.boolean().optional(),
    asksFirst: z.boolean().optional(),
    chair: seatIndex.optional(),
  }),
  // This is a `sit` that does nothing for someone who has chips here already, so that a button may be pressed twice.
  z.object({ type: z.literal('buyIn'), amount: amountSchema }),
  // At a full table this asks a house player to leave. A member with no seat waits for that chair, or takes a free one.
  // With `chair`, at any table, it asks the house player who sits there, and the member moves there once it is free.
  z.object({ type: z.literal('askForSeat'), buyIn: counter.optional(), chair: seatIndex.optional() }),
  // This is the buy-in, or a top-up. Chips added during one's hand play from the next.
  z.object({ type: z.literal('addChips'), amount: amountSchema }),
  // Sitting out applies from the next hand on.
  z.object({ type: z.literal('sitOut'), isOn: z.boolean() }),
]);

const bettingAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fold') }),
  z.object({ type: z.literal('check') }),
  z.object({ type: z.literal('call') }),
  // This bets, completes or raises. `to` is the player's total for this betting round.
  z.object({ type: z.literal('raise'), to: counter }),
  // This is a raise as it was typed. A share such as `half` is a share of the pot.
  z.object({ type: z.literal('raiseTyped'), amount: amountSchema }),
  // Without `isSure` a member is asked to confirm, as they are for any raise of their whole stack.
  z.object({ type: z.literal('allIn'), isSure: z.boolean().optional() }),
]);

/** Positions count from 0 in the seat view's `cards`. */
const drawAction = z.discriminatedUnion('type', [
  // Cards are selected one at a time, so that quick taps on several all count.
  z.object({ type: z.literal('selectCard'), position: counter, isOn: z.boolean() }),
  // This discards the cards at `positions`, or else the selected cards.
  z.object({ type: z.literal('discard'), positions: z.array(counter).max(DECK.length).optional() }),
]);

const dealerAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setWild'), isOn: z.boolean() }),
  // Without `isWild`, the last `setWild` decides whether twos are wild.
  z.object({ type: z.literal('pick'), variant: z.enum(VARIANT_IDS), isWild: z.boolean().optional() }),
]);

export const pokerAction = z.discriminatedUnion('type', [
  seatingAction,
  bettingAction,
  drawAction,
  dealerAction,
  // This chooses in advance to check at the next turn if that is free, and otherwise to fold.
  z.object({ type: z.literal('checkFold'), isOn: z.boolean() }),
  // The member opened the form for a typed raise, so their turn is made longer.
  z.object({ type: z.literal('moreTime') }),
  // The member has seen the result. At any other time this does nothing.
  z.object({ type: z.literal('nextHand') }),
]);

export type BettingAction = z.infer<typeof bettingAction>;
export type DrawAction = z.infer<typeof drawAction>;
export type DealerAction = z.infer<typeof dealerAction>;
export type PokerAction = z.infer<typeof pokerAction>;

export type BettingRefusal =
  | { refused: 'cannotCheck'; toCall: Chips }
  | { refused: 'nothingToCall' }
  /**
   * `short` means that calling takes the whole stack, and `unopposed` that nobody could call more. `notReopened` means
   * that only a short all-in has come since the player acted, and `capped` that the round has had all its raises.
   */
  | { refused: 'cannotRaise'; why: 'short' | 'unopposed' | 'notReopened' | 'capped' }
  | { refused: 'raiseTooSmall'; least: Chips }
  | { refused: 'raiseTooLarge'; most: Chips }
  | { refused: 'raiseNotListed'; totals: Chips[] };

export type PokerRefusal =
  | SeatRefusal
  | FundsRefusal
  | BettingRefusal
  /** Every chair is taken, but a house player can be asked to leave. `buyIn` is what the member asked to bring. */
  | { refused: 'houseInSeat'; buyIn: Chips | null }
  | { refused: 'noHousePlayer' }
  | { refused: 'chairFree' }
  /** A member has the chair that was asked for, or has asked for it first. */
  | { refused: 'chairTaken' }
  /** `topUp` is what they may add instead. */
  | { refused: 'alreadyBoughtIn'; topUp: { least: Chips; most: Chips } | null }
  /** They are all in, and a whole buy-in on top of that stack would be over the maximum. */
  | { refused: 'allInTopUp' }
  /** `least` and `most` are what may be added now. */
  | { refused: 'buyInOutOfRange'; least: Chips; most: Chips }
  | { refused: 'stackFull'; maxBuyIn: Chips }
  /** Their loss limit lets them bring only `allowance`. */
  | { refused: 'overAllowance'; allowance: Chips; least: Chips }
  /** The button that confirms must carry `moment`. */
  | { refused: 'confirmLeave'; moment: number }
  | { refused: 'confirmSitOut'; moment: number }
  /** Nobody can add to a stack in a tournament. */
  | { refused: 'noBuyIns' }
  | { refused: 'confirmAllIn'; chips: Chips; moment: number }
  | { refused: 'notYourTurn' }
  /** They hold no live hand, or have no bet left to make in it. */
  | { refused: 'notInHand' }
  | { refused: 'noDraw' }
  | { refused: 'tooManyDiscards'; most: number }
  | { refused: 'notDealer' }
  | { refused: 'notWithWild'; variant: VariantId }
  /** Play was paused, or too few players are left, since the menu was shown. */
  | { refused: 'cannotDeal' };
