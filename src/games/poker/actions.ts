import type { Chips, FundsRefusal, SeatRefusal } from '../game.ts';
import type { Amount } from '../shared/amount.ts';
import type { VariantId } from './variants.ts';

/** Taking a seat and keeping it. A plain `join` is a `sit` with nothing chosen. */
type SeatingAction =
  /**
   * `/poker`. For someone who already has chips here, `buyIn` is ignored. `wantsHouse` counts only if no other member
   * is seated.
   */
  | { type: 'sit'; buyIn?: Amount; wantsHouse?: boolean }
  /** A house player makes room. Someone with no seat takes a free chair, or waits for that one. */
  | { type: 'askForSeat' }
  /** The buy-in, or a top-up. Chips added during one's hand play from the next. */
  | { type: 'addChips'; amount: Amount }
  /** From the next hand on. */
  | { type: 'sitOut'; isOn: boolean };

export type BettingAction =
  | { type: 'fold' }
  | { type: 'check' }
  | { type: 'call' }
  /** Bets, completes or raises, to a total for this betting round. */
  | { type: 'raise'; to: Chips }
  /** The same, as typed. A share such as `half` is a share of the pot. */
  | { type: 'raiseTyped'; amount: Amount }
  /** Unless it `isSure`, a member is asked again, as they are for any raise of their whole stack. */
  | { type: 'allIn'; isSure?: boolean };

/** Positions count from 0 in the seat view's `cards`. */
export type DrawAction =
  /** One card at a time, so that quick taps on several all count. */
  | { type: 'selectCard'; position: number; isOn: boolean }
  /** Throws these cards, or else those selected. */
  | { type: 'discard'; positions?: number[] };

export type DealerAction =
  | { type: 'setWild'; isOn: boolean }
  /** Without `isWild`, the switch decides. */
  | { type: 'pick'; variant: VariantId; isWild?: boolean };

export type PokerAction =
  | SeatingAction
  | BettingAction
  | DrawAction
  | DealerAction
  /** In advance, for the next turn to bet. */
  | { type: 'checkFold'; isOn: boolean }
  /** The form for a typed raise was opened. */
  | { type: 'moreTime' };

export type BettingRefusal =
  | { refused: 'cannotCheck'; toCall: Chips }
  | { refused: 'nothingToCall' }
  /**
   * `short`: calling takes the whole stack. `unopposed`: nobody could call more. `notReopened`: only a short all-in
   * has come since they acted. `capped`: the round has had all its raises.
   */
  | { refused: 'cannotRaise'; why: 'short' | 'unopposed' | 'notReopened' | 'capped' }
  | { refused: 'raiseTooSmall'; least: Chips }
  | { refused: 'raiseTooLarge'; most: Chips }
  | { refused: 'raiseNotListed'; totals: Chips[] };

export type PokerRefusal =
  | SeatRefusal
  | FundsRefusal
  | BettingRefusal
  /** Every chair is taken, but asking for the seat would work. */
  | { refused: 'houseInSeat'; moment: number }
  | { refused: 'noHousePlayer' }
  /** `least` and `most` are what may be added now. */
  | { refused: 'buyInOutOfRange'; least: Chips; most: Chips }
  | { refused: 'stackFull'; maxBuyIn: Chips }
  /** Their loss limit lets them bring only `allowance`. */
  | { refused: 'overAllowance'; allowance: Chips; least: Chips }
  /** The button that confirms must carry `moment`. */
  | { refused: 'confirmLeave'; moment: number }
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
