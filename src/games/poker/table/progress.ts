import { seatOf } from '../../shared/state.ts';
import { checkOrFold, isAllIn, placeBet, postBringIn } from '../hand/betting.ts';
import { potMovements } from '../hand/chips.ts';
import { dealStreet, drawCards, stockOf } from '../hand/dealing.ts';
import { settle } from '../hand/showdown.ts';
import type { Hand } from '../hand/state.ts';
import { decided } from './decisions.ts';
import { dismissHousePlayers } from './house-seats.ts';
import { canDeal, nextLineUp } from './line-up.ts';
import { beginWait, nextHand } from './new-hand.ts';
import { seatThoseWaiting, standUp } from './seating.ts';
import { beginTurn, type Draft, deciderOf, handInPlay, isMember, type PokerSeat, partOf } from './state.ts';

/** Copies the settings and each member's standing from the context. A hand in play keeps its settings. */
export function refresh({ state, context }: Draft): void {
  if (state.phase !== 'playing') state.config = context.config;
  state.mayDeal = context.mayStartRound;
  state.housePlayers = context.config.house.isEnabled ? context.housePlayers : 'off';
  for (const seat of state.seats.filter(isMember)) {
    const { bar, isNewAccount } = context.standingOf(seat.player.id);
    Object.assign(seat, { bar, isNewAccount });
  }
}

/** Does everything that follows a step by itself, until the table waits for a decision or a clock. */
export function moveOn(draft: Draft): void {
  const { state } = draft;
  const hand = handInPlay(state);
  if (hand) playOn(draft, hand);
  refresh(draft);

  const dealer = state.phase === 'choosing' ? deciderOf(state) : undefined;
  for (const seat of state.seats) {
    if (seat.leaving && !partOf(state, seat)) standUp(draft, seat, seat.leaving.reason);
  }
  dismissHousePlayers(draft);
  seatThoseWaiting(state);

  if (state.seats.length === 0) {
    Object.assign(state, { phase: 'waiting', isHouseDeclined: false, vacancies: [], leavers: [] });
  } else if (state.phase === 'choosing' && !(dealer && canDeal(state) && nextLineUp(state).includes(dealer))) {
    state.isDealOwed = dealer !== undefined && !dealer.isSittingOut;
    nextHand(draft);
  }
}

function playOn(draft: Draft, hand: Hand): void {
  const { state, events } = draft;
  while (playUnasked(draft, hand));
  // Every change to a hand makes an event, so without events the turn and its clock stay as they are.
  if (events.length === 0) return;

  const decider = deciderOf(state);
  // Discards can be chosen before the turn, so only a turn to bet makes earlier presses stale.
  if (decider && hand.stage === 'bet') beginTurn(state, decider);
  beginWait(draft, decider);
  if (hand.stage !== 'showdown') return;

  const results = settle({ hand, events });
  for (const { playerId, net } of results) (seatOf(state, playerId) as PokerSeat).chips += net;
  draft.movements.push(...potMovements(results));
  state.phase = 'result';
}

/** Makes the hand's next move if it needs neither a decision nor a pause. Returns whether it made one. */
function playUnasked({ state, context, events }: Draft, hand: Hand): boolean {
  const play = { hand, events };
  const seat = deciderOf(state);
  if (hand.stage === 'deal' && (hand.street < 0 || !isAllIn(hand))) dealStreet(play, stockOf(play, context.pack));
  else if (hand.stage === 'bringIn') postBringIn(play);
  else if (seat?.leaving?.folds) {
    if (hand.stage === 'bet') placeBet(play, { type: 'fold' });
    else drawCards(play, [], stockOf(play, context.pack));
  } else if (seat?.checksOrFolds && hand.stage === 'bet') {
    seat.checksOrFolds = false;
    placeBet(play, checkOrFold(hand));
    decided(state, seat);
  } else return false;
  return true;
}
