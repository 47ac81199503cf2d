import { isHousePlayer } from '../../game.ts';
import { potMovements } from '../../shared/pots.ts';
import { requireSeat } from '../../shared/state.ts';
import type { Blinds } from '../../tournament-table.ts';
import type { PokerConfig } from '../config.ts';
import { checkOrFold, isAllIn, placeBet, postBringIn, turnOver } from '../hand/betting.ts';
import { dealStreet, drawCards, stockOf } from '../hand/dealing.ts';
import { settle } from '../hand/showdown.ts';
import { type Hand, isLive } from '../hand/state.ts';
import { decide } from '../house/decide.ts';
import type { Style } from '../house/styles.ts';
import { seatView } from './build-views.ts';
import { seatThoseWaiting } from './chairs.ts';
import { waitingOn } from './clocks.ts';
import { applyDecision, type Decision, decided, timeOut } from './decisions.ts';
import { mindOf, rememberHand } from './house-minds.ts';
import { dismissHouseLimited, dismissHousePlayers, grantWishes, seatHousePlayer } from './house-seats.ts';
import { awaitedForNextHand, canDeal, nextLineUp } from './line-up.ts';
import { beginWait, nextHand } from './new-hand.ts';
import { returnShortTopUp, standUp } from './seating.ts';
import {
  beginTurn,
  type Draft,
  deciderOf,
  handInPlay,
  isMember,
  type PokerSeat,
  type PokerState,
  partOf,
} from './state.ts';
import { finishOrder, updateReport } from './tournament.ts';

/** Copies the settings and each member's standing from the context. A hand in play keeps its settings. */
export function refresh({ state, context }: Draft): void {
  if (state.phase !== 'playing') state.config = withBlinds(context.config, state.tournament?.blinds);
  // Holds and members' limits applied at registration, and nothing stops a tournament's hand once it is ordered.
  if (state.tournament) return;
  state.mayDeal = context.mayStartRound;
  state.housePlayers = context.config.house.isEnabled ? context.housePlayers : 'off';
  for (const seat of state.seats.filter(isMember)) {
    const { bar, isNewAccount, hasWonHouseLimit } = context.standingOf(seat.player.id);
    Object.assign(seat, { bar, isNewAccount, hasWonHouseLimit });
  }
}

function withBlinds(config: PokerConfig, blinds: Blinds | undefined): PokerConfig {
  const { stakes } = config;
  if (!blinds || stakes.game === 'dealers-choice') return config;
  return {
    ...config,
    stakes: { ...stakes, smallBlind: blinds.small, bigBlind: blinds.big, bigBlindAnte: blinds.ante },
  };
}

/** Does everything that follows a step by itself, until the table waits for a decision or a clock. */
export function moveOn(draft: Draft): void {
  const { state } = draft;
  const hand = handInPlay(state);
  if (hand) playOn(draft, hand);
  refresh(draft);
  if (state.tournament) {
    if (isResultSkipped(state)) playAwaited(draft);
    updateReport(state);
    return;
  }

  const dealer = state.phase === 'choosing' ? deciderOf(state) : undefined;
  for (const seat of state.seats) {
    if (seat.leaving && !partOf(state, seat)) standUp(draft, seat, seat.leaving.reason);
  }
  dismissHousePlayers(draft);
  dismissHouseLimited(draft);
  seatThoseWaiting(state);
  grantWishes(draft);

  if (state.seats.length === 0) {
    Object.assign(state, { phase: 'waiting', isHouseDeclined: false, vacancies: [], leavers: [] });
    // Whoever opens it again draws for the button, as at a new table.
    Object.assign(state, { button: null, lastBigBlind: null, isDealOwed: false });
  } else if (state.phase === 'choosing' && !(dealer && canDeal(state) && nextLineUp(state).includes(dealer))) {
    state.isDealOwed = dealer !== undefined && !dealer.isSittingOut;
    nextHand(draft);
  } else if (isResultSkipped(state)) {
    playAwaited(draft);
    moveOn(draft);
  }
}

/** The step that ends a hand clears every press of Next hand, so it never also starts the next. */
function isResultSkipped(state: PokerState): boolean {
  const isWanted = state.phase === 'result' && state.seats.some((seat) => seat.wantsNextHand);
  return isWanted && awaitedForNextHand(state).length === 0;
}

function playOn(draft: Draft, hand: Hand): void {
  const { state, events } = draft;
  while (playUnasked(draft, hand));
  if (isSameTurn(draft, hand)) return;

  const decider = deciderOf(state);
  // Discards can be chosen before the turn, so only a turn to bet makes earlier presses stale.
  if (decider && hand.stage === 'bet') beginTurn(state, decider);
  beginWait(draft, decider);
  if (hand.stage !== 'showdown') return;

  const results = settle({ hand, events });
  if (!state.tournament) draft.movements.push(...potMovements(results));
  for (const { playerId, net } of results) {
    const seat = requireSeat(state, playerId);
    seat.chips += net;
    if (!state.tournament && partOf(state, seat)?.stack === 0) returnShortTopUp(draft, seat);
  }
  for (const seat of state.seats) seat.wantsNextHand = false;
  state.phase = 'result';
  rememberHand(state);
}

/** Every change to a hand makes an event. Only a fold out of turn can leave the turn and its clock as they were. */
function isSameTurn({ before, events }: Draft, { stage, street, turn }: Hand): boolean {
  const was = handInPlay(before);
  const hasOnlyFolds = events.every((event) => event.type === 'move' && event.kind === 'fold');
  return hasOnlyFolds && was?.stage === stage && was.street === street && was.turn === turn;
}

/** Makes the hand's next move if it needs neither a decision nor a pause. Returns whether it made one. */
function playUnasked(draft: Draft, hand: Hand): boolean {
  const { state, context, events } = draft;
  const play = { hand, events };
  const seat = deciderOf(state);
  if (hand.stage === 'showdown') return false;
  if (hand.stage === 'deal' && (hand.street < 0 || !isAllIn(hand))) dealStreet(play, stockOf(play, context.pack));
  else if (hand.stage === 'bringIn') postBringIn(play);
  else if (hand.players.filter(isLive).every(({ id }) => isHousePlayer(id))) playAwaited(draft);
  else if (seat?.leaving?.folds || (state.tournament && seat?.isSittingOut)) {
    if (hand.stage === 'bet') placeBet(play, { type: 'fold' });
    else drawCards(play, [], stockOf(play, context.pack));
  } else if (seat?.checksOrFolds && hand.stage === 'bet') {
    seat.checksOrFolds = false;
    placeBet(play, checkOrFold(hand));
    decided(state, seat);
  } else return false;
  return true;
}

/** Does what the play clock waits for: a house player's decision, a time-out, the next cards, or the next hand. */
export function playAwaited(draft: Draft): void {
  const { state, context, events } = draft;
  const [seat, hand] = [deciderOf(state), handInPlay(state)];
  state.beat += 1;
  if (seat?.style) think(draft, seat, seat.style);
  else if (seat) timeOut(draft, seat);
  else if (hand?.stage === 'turnOver') turnOver({ hand, events });
  else if (hand) dealStreet({ hand, events }, stockOf({ hand, events }, context.pack));
  else if (state.tournament) finishOrder(state);
  else if (waitingOn(state) !== 'house') nextHand(draft);
  else {
    Object.assign(state, { phase: 'waiting', round: null });
    grantWishes(draft);
    seatHousePlayer(draft);
  }
}

function think(draft: Draft, seat: PokerSeat, style: Style): void {
  const { state, context } = draft;
  const decision = decide(seatView(state, seat.player.id), mindOf(state, style), context.chance) as Decision;
  const refusal = applyDecision(draft, seat, decision);
  if (refusal) throw new Error(`A house player's ${decision.type} was refused: ${refusal.refused}`);
}
