import { isDeepStrictEqual } from 'node:util';
import { type Actor, type Rules, type SeatAction, type Step, step } from '../game.ts';
import { seatOf } from '../shared/state.ts';
import type { TournamentRules } from '../tournament-table.ts';
import type { PokerAction, PokerRefusal } from './actions.ts';
import { type PokerConfig, stakesId, TOURNAMENT_GAMES } from './config.ts';
import type { PokerEvent } from './events.ts';
import { foldNow } from './hand/betting.ts';
import { seatView, tableView } from './table/build-views.ts';
import { clocksOf, playClock, seatClock, vacancyKey } from './table/clocks.ts';
import { applyDecision, hasBetToMake } from './table/decisions.ts';
import { nextHand } from './table/new-hand.ts';
import { buyInOnceTold, sitOrAsk } from './table/outlook.ts';
import { moveOn, playAwaited, refresh } from './table/progress.ts';
import { addChips, askForSeat, sit, standUp } from './table/seating.ts';
import {
  type Draft,
  deciderOf,
  draftOf,
  emptyTable,
  handInPlay,
  isMember,
  type PokerSeat,
  type PokerState,
  partOf,
  storedState,
} from './table/state.ts';
import { attend, closeAtOnce, houseEntrants, takeNews, takeOrder } from './table/tournament.ts';
import type { PokerSeatView, PokerTableView } from './views.ts';

/** These are pressed while others act, so the turn coming round must not make them stale. */
const AHEAD_OF_TURN = new Set(['checkFold', 'selectCard', 'leave', 'askForSeat']);
const TAKES_A_SEAT = new Set(['join', 'buyIn', 'askForSeat', 'sit']);

export interface PokerRulesTypes {
  config: PokerConfig;
  state: PokerState;
  action: PokerAction;
  event: PokerEvent;
  refusal: PokerRefusal;
  tableView: PokerTableView;
  seatView: PokerSeatView;
}

export const poker: Rules<PokerRulesTypes> = {
  ...storedState,
  open: ({ config }) => emptyTable(config),
  act(state, by, action, context) {
    const draft = draftOf(state, context);
    refresh(draft);
    const refusal = act(draft, by, action);
    // A deal takes no stake that could be refused, so a member in a timeout sits out once this hand is over.
    const seat = seatOf(draft.state, by.player.id);
    if (seat && by.isInTimeout) seat.isSittingOut = true;
    return refusal ?? finish(draft);
  },
  clocks: clocksOf,
  expire(state, key, context) {
    const draft = draftOf(state, context);
    expire(draft, key);
    return finish(draft);
  },
  reconfigure: (state, context) => finish(draftOf(state, context)),
  close(state, context) {
    const draft = draftOf(state, context);
    if (state.tournament) closeTournamentTable(draft);
    for (const seat of draft.state.seats.filter(isMember)) seat.leaving ??= { reason: 'left', folds: false };
    return finish(draft);
  },
  decidingSince(state, playerId, action) {
    const seat = seatOf(state, playerId);
    return (action && AHEAD_OF_TURN.has(action.type) ? seat?.aheadSince : seat?.since) ?? 0;
  },
  seats: ({ seats, tournament }) =>
    seats
      .map(({ index, player, chips, isSittingOut }) => ({
        index,
        playerId: player.id,
        ...(tournament ? { chips: 0, isAbsent: isSittingOut } : { chips }),
      }))
      .sort((a, b) => a.index - b.index),
  whyStoodUp({ departures }, playerId) {
    const reason = departures.findLast(({ player }) => player.id === playerId)?.reason;
    return reason === 'idle' || reason === 'timeouts' || reason === 'noChips' || reason === 'houseLimit'
      ? reason
      : null;
  },
  tableView,
  seatView,
};

export const pokerTournaments: TournamentRules<PokerRulesTypes> = {
  stakes: Object.fromEntries(TOURNAMENT_GAMES.map((game) => [game, stakesId(game, 'tournament')])),
  obey(state, order, context) {
    const draft = draftOf(state, context);
    const { order: last = 0, isDone = true } = state.tournament ?? {};
    if (order.players.length === 0 || (order.number > last && isDone)) {
      takeOrder(draft, order);
      refresh(draft);
      if (order.deals) nextHand(draft);
      return finish(draft);
    }
    if (order.number !== last) return null;
    takeNews(draft, order);
    return isDeepStrictEqual(draft.state, state) ? null : step(draft.state);
  },
  report: ({ tournament, lastBigBlind }) =>
    tournament?.isDone
      ? { order: tournament.order, players: [...tournament.listed], bigBlindChair: lastBigBlind?.index ?? null }
      : null,
  lastOrder: ({ tournament }) => tournament?.order ?? 0,
  houseEntrants,
};

/** An all-in hand has its cards face up, so it is dealt out first. Otherwise deleting a thread could undo a loss. */
function closeTournamentTable(draft: Draft): void {
  while (handInPlay(draft.state) && !deciderOf(draft.state)) {
    playAwaited(draft);
    moveOn(draft);
  }
  closeAtOnce(draft.state);
}

function finish(draft: Draft): Step<PokerState, PokerEvent> {
  moveOn(draft);
  return step(draft.state, draft.movements, draft.events);
}

function act(draft: Draft, by: Actor, action: PokerAction | SeatAction): PokerRefusal | null {
  const { state } = draft;
  const seat = seatOf(state, by.player.id);
  if (seat) Object.assign(seat, { player: by.player, presses: seat.presses + 1 });
  const attended = state.tournament ? attend(draft, by, action) : undefined;
  if (attended !== undefined) return attended;
  const isShutOut = draft.context.standingOf(by.player.id).hasWonHouseLimit && !state.seats.every(isMember);
  if (!seat && isShutOut && TAKES_A_SEAT.has(action.type)) return { refused: 'houseLimit' };
  if (action.type === 'join') return sit(draft, by, undefined, action.chair);
  if (action.type === 'buyIn') return seat?.chips ? sit(draft, by) : buyInOnceTold(draft, by, action.amount);
  if (action.type === 'askForSeat') return askForSeat(draft, by, action.buyIn, action.chair);
  if (action.type === 'sit') {
    const isAlone = state.seats.every((other) => other === seat || !isMember(other));
    if (isAlone && action.wantsHouse !== undefined) state.isHouseDeclined = !action.wantsHouse;
    const { asksFirst, buyIn, chair } = action;
    return asksFirst && buyIn ? sitOrAsk(draft, by, buyIn, chair) : sit(draft, by, buyIn, chair);
  }
  if (!seat) return { refused: 'notSeated' };

  switch (action.type) {
    case 'addChips':
      return addChips(draft, seat, action.amount, by.wallet);
    case 'leave':
      return leave(draft, seat, action.isSure);
    case 'nextHand':
      seat.wantsNextHand = state.phase === 'result' && !state.tournament?.isDone;
      return null;
    case 'sitOut':
      if (by.isInTimeout && !action.isOn) return { refused: 'inTimeout' };
      seat.isSittingOut = action.isOn;
      return null;
    case 'checkFold':
      if (!hasBetToMake(state, seat)) return { refused: 'notInHand' };
      seat.checksOrFolds = action.isOn;
      return null;
    case 'moreTime':
      if (deciderOf(state) !== seat || handInPlay(state)?.stage !== 'bet') return { refused: 'notYourTurn' };
      state.hasMoreTime = true;
      return null;
    default:
      return applyDecision(draft, seat, action);
  }
}

/** A hand with no bet left to make in it plays on, and is paid. Any other is folded at once. */
function leave({ state, events }: Draft, seat: PokerSeat, isSure = false): PokerRefusal | null {
  const [hand, part] = [handInPlay(state), partOf(state, seat)];
  if (hand && part && hasBetToMake(state, seat)) {
    if (!isSure) return { refused: 'confirmLeave', moment: state.moment };
    foldNow({ hand, events }, part);
  }
  seat.leaving = { reason: 'left', folds: true };
  return null;
}

function expire(draft: Draft, key: string): void {
  const { state } = draft;
  const idler = state.seats.find((seat) => seatClock(state, seat)?.key === key);
  if (idler) standUp(draft, idler, idler.chips === 0 ? 'noChips' : 'idle');
  state.vacancies = state.vacancies.filter((vacancy) => vacancyKey(vacancy) !== key);
  if (playClock(state)?.key !== key) return;

  // A pause, or house players being turned off, may not have reached the table yet. It may change what is waited for.
  moveOn(draft);
  if (playClock(state)?.key === key) playAwaited(draft);
}
