import { resolveAmount, shareOf } from '../../shared/amount.ts';
import type { BettingAction, DealerAction, DrawAction, PokerRefusal } from '../actions.ts';
import { checkOrFold, placeBet } from '../hand/betting.ts';
import { drawCards, mayYetDraw, stockOf } from '../hand/dealing.ts';
import { type Bet, costOfRaise, mayYetBet, obstacleTo, potRaise, raiseRange, toCall } from '../hand/legality.ts';
import { actorOf, type Hand } from '../hand/state.ts';
import { VARIANTS, type VariantId } from '../variants.ts';
import { canDeal } from './line-up.ts';
import { dealHand, nextHand } from './new-hand.ts';
import {
  beginDecision,
  type Draft,
  deciderOf,
  handInPlay,
  isMember,
  type PokerSeat,
  type PokerState,
  partOf,
} from './state.ts';

export type Decision = BettingAction | DrawAction | DealerAction;

export const isOnMenu = (variant: VariantId, isWild: boolean): boolean => !isWild || VARIANTS[variant].allowsWild;

/** Members and house players alike bet, draw and pick the game through here. */
export function applyDecision(draft: Draft, seat: PokerSeat, decision: Decision): PokerRefusal | null {
  switch (decision.type) {
    case 'setWild':
    case 'pick':
      return choose(draft, seat, decision);
    case 'selectCard':
    case 'discard':
      return draw(draft, seat, decision);
    default:
      return bet(draft, seat, decision);
  }
}

/**
 * Acts for a member who is out of time: checks or else folds, draws no cards, or passes the deal to the next player.
 */
export function timeOut(draft: Draft, seat: PokerSeat): void {
  const { state, context, events } = draft;
  const { maxTimeouts } = state.config;
  seat.timeouts += 1;
  const hand = handInPlay(state);
  // One free check is forgiven in a tournament, so that a slow tap does not cost the hand.
  if (state.tournament) seat.isSittingOut = seat.timeouts > 1 || (hand !== undefined && toCall(hand) > 0);
  else if (maxTimeouts > 0 && seat.timeouts >= maxTimeouts) seat.leaving ??= { reason: 'timeouts', folds: true };
  beginDecision(state, seat);

  if (!hand) nextHand(draft);
  else if (hand.stage === 'bet') placeBet({ hand, events }, checkOrFold(hand), true);
  else {
    seat.selected = [];
    drawCards({ hand, events }, [], stockOf({ hand, events }, context.pack), true);
  }
}

export function hasBetToMake(state: PokerState, seat: PokerSeat): boolean {
  const [hand, part] = [handInPlay(state), partOf(state, seat)];
  return hand !== undefined && part !== undefined && mayYetBet(hand, part);
}

export function decided(state: PokerState, seat: PokerSeat): null {
  seat.timeouts = 0;
  beginDecision(state, seat);
  return null;
}

function bet({ state, events }: Draft, seat: PokerSeat, action: BettingAction): PokerRefusal | null {
  const hand = handInPlay(state);
  if (hand?.stage !== 'bet' || deciderOf(state) !== seat) {
    return { refused: hasBetToMake(state, seat) ? 'notYourTurn' : 'notInHand' };
  }
  const wager = betFor(hand, action);
  const { stack } = actorOf(hand);
  const isAllIn = action.type === 'allIn' || (wager.type === 'raise' && costOfRaise(hand, wager.to) === stack);
  const isSure = !isMember(seat) || (action.type === 'allIn' && action.isSure);
  if (isAllIn && !isSure) {
    return obstacleTo(hand, wager) ?? { refused: 'confirmAllIn', chips: stack, moment: state.moment };
  }
  return placeBet({ hand, events }, wager) ?? decided(state, seat);
}

function betFor(hand: Hand, action: BettingAction): Bet {
  const { bet, stack } = actorOf(hand);
  if (action.type === 'allIn') return toCall(hand) === stack ? { type: 'call' } : { type: 'raise', to: bet + stack };
  if (action.type !== 'raiseTyped') return action;
  const { amount } = action;
  if (amount.kind === 'share') {
    const pot = potRaise(hand, 1) - hand.currentBet;
    return { type: 'raise', to: hand.currentBet + shareOf(pot, amount.percent) };
  }
  const range = raiseRange(hand);
  return { type: 'raise', to: 'refused' in range ? 0 : resolveAmount(amount, { ...range, wallet: stack }) };
}

function draw({ state, context, events }: Draft, seat: PokerSeat, action: DrawAction): PokerRefusal | null {
  const [hand, part] = [handInPlay(state), partOf(state, seat)];
  if (!hand || !part || !mayYetDraw(hand, part)) return { refused: 'noDraw' };
  const wanted = selectionAfter(seat, action);
  const positions = [...part.cards.keys()].filter((position) => wanted.includes(position));
  if (positions.length > hand.rules.maxDiscards) return { refused: 'tooManyDiscards', most: hand.rules.maxDiscards };
  if (action.type === 'selectCard') {
    seat.selected = positions;
    return null;
  }

  if (hand.stage !== 'draw' || actorOf(hand) !== part) return { refused: 'notYourTurn' };
  seat.selected = [];
  drawCards({ hand, events }, positions, stockOf({ hand, events }, context.pack));
  return decided(state, seat);
}

function selectionAfter({ selected }: PokerSeat, action: DrawAction): readonly number[] {
  if (action.type === 'discard') return action.positions ?? selected;
  return action.isOn ? [...selected, action.position] : selected.filter((position) => position !== action.position);
}

function choose(draft: Draft, seat: PokerSeat, action: DealerAction): PokerRefusal | null {
  const { state } = draft;
  if (state.phase !== 'choosing' || deciderOf(state) !== seat) return { refused: 'notDealer' };
  if (action.type === 'setWild') {
    state.isWild = action.isOn;
    return null;
  }
  const { variant, isWild = state.isWild } = action;
  if (!isOnMenu(variant, isWild)) return { refused: 'notWithWild', variant };
  if (!canDeal(state)) return { refused: 'cannotDeal' };
  dealHand(draft, variant, isWild);
  return decided(state, seat);
}
