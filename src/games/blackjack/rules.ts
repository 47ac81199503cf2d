import type { Rules } from '../game.ts';
import { type Actor, isRefusal, type SeatAction, type SeatRefusal, step } from '../game.ts';
import type { BlackjackAction } from './actions.ts';
import { type BetRefusal, changeBets } from './betting.ts';
import { BETTING_CLOCK, clocks, dealerKey, decisionKey, idleKey, PAYING_OUT_CLOCK } from './clocks.ts';
import { deal, peek } from './deal.ts';
import { dealerDraws, drawForDealer, turnHoleCard } from './dealer.ts';
import { decide, decideFor, insure, type PriceRefusal, priceOf, shortOf } from './decisions.ts';
import type { BlackjackEvent } from './events.ts';
import { followedBy, type Turn, turn } from './events.ts';
import { insuranceFor } from './limits.ts';
import { isDeciding, type MoveRefusal, obstacleTo } from './moves.ts';
import { seatAt, standUp } from './seating.ts';
import { settle } from './settle.ts';
import type { BlackjackContext } from './shoe.ts';
import {
  type BlackjackConfig,
  type BlackjackState,
  chipsOf,
  hasBet,
  loadState,
  STATE_VERSION,
  seatOf,
  withSeat,
} from './state.ts';
import { type BlackjackSeatView, type BlackjackTableView, seatView, tableView } from './views.ts';

export type BlackjackRefusal = SeatRefusal | MoveRefusal | BetRefusal | PriceRefusal | { refused: 'roundUnderWay' };

export interface BlackjackRulesTypes {
  config: BlackjackConfig;
  state: BlackjackState;
  action: BlackjackAction;
  event: BlackjackEvent;
  refusal: BlackjackRefusal;
  tableView: BlackjackTableView;
  seatView: BlackjackSeatView;
}

export const blackjack: Rules<BlackjackRulesTypes> = {
  id: 'blackjack',
  packs: { kind: 'open' },
  version: STATE_VERSION,
  open: ({ config, meters }) => ({
    config,
    meters,
    moment: 0,
    openedAt: 0,
    roundId: null,
    phase: 'betting',
    dealt: 0,
    dealer: [],
    seats: [],
    lastRound: null,
    isPayingOut: false,
  }),
  load: loadState,
  act(state, by, action, context) {
    const outcome = act(refreshed(state, context), by, action, context);
    return isRefusal(outcome) ? outcome : playOn(outcome, context);
  },
  clocks,
  expire: (state, key, context) => playOn(expire(refreshed(state, context), key, context), context),
  reconfigure: (state, context) => step(refreshed(state, context)),
  close(state, context) {
    const emptied = state.seats.reduce((sofar, seat) => followedBy(sofar, standUp(sofar.state, seat)), turn(state));
    return playOn(emptied, context);
  },
  decidingSince: (state, playerId) => seatOf(state, playerId)?.since ?? 0,
  seats: ({ seats }) => seats.map((seat) => ({ index: seat.index, playerId: seat.player.id, chips: chipsOf(seat) })),
  tableView,
  seatView,
};

/** The meters are always the newest. The settings are too, until the round's first bet. */
function refreshed(state: BlackjackState, { config, meters }: BlackjackContext): BlackjackState {
  return { ...state, meters, config: state.seats.some(hasBet) ? state.config : config };
}

function act(
  before: BlackjackState,
  { player, wallet }: Actor,
  action: BlackjackAction | SeatAction,
  context: BlackjackContext,
): Turn | BlackjackRefusal {
  const isNewcomer = !seatOf(before, player.id);
  if (isNewcomer && action.type !== 'join' && action.type !== 'bet') return { refused: 'notSeated' };
  const seated = seatAt(before, player);
  if (isRefusal(seated)) return seated;
  if (isNewcomer && action.type === 'bet' && before.phase !== 'betting') return { refused: 'roundUnderWay' };
  const { state, seat } = seated;

  if (action.type === 'join') return turn(withSeat(state, { ...seat, isLeaving: false }));
  if (action.type === 'leave') return standUp(state, seat);
  // The second of two taps on Ready often arrives after the first has closed betting.
  if (action.type === 'ready' && seat.isReady) return turn(state);

  const refused = obstacleTo(action.type, state, seat);
  if (refused) return { refused };
  switch (action.type) {
    case 'ready':
      return turn(withSeat(state, { ...seat, isReady: true }));
    case 'insure': {
      const stake = action.isTaken ? insuranceFor(seat.bets.main) : 0;
      return shortOf(stake, wallet) ?? insure(state, seat, stake);
    }
    case 'hit':
    case 'stand':
    case 'double':
    case 'split':
    case 'surrender':
      return shortOf(priceOf(action.type, seat.bets.main), wallet) ?? decide(state, seat, action.type, context);
    default:
      return changeBets(state, seat, wallet, action, context);
  }
}

function expire(state: BlackjackState, key: string, context: BlackjackContext): Turn {
  if (key === dealerKey(state)) return drawForDealer(state, context);
  if (key === BETTING_CLOCK) return deal(state, context);
  if (key === PAYING_OUT_CLOCK) return turn({ ...state, isPayingOut: false });
  for (const seat of state.seats) {
    if (key === idleKey(seat)) return standUp(state, seat);
    if (key === decisionKey(state, seat)) return decideFor(state, seat, context, true);
  }
  throw new Error(`No clock called ${key} is running`);
}

/** Adds whatever follows by itself, until the table waits for a member or a clock. */
function playOn(sofar: Turn, context: BlackjackContext): Turn {
  const next = whatFollows(sofar.state, context);
  return next ? playOn(followedBy(sofar, next), context) : step(sofar.state, sofar.movements, sofar.events);
}

function whatFollows(state: BlackjackState, context: BlackjackContext): Turn | null {
  const { phase, seats } = state;
  if (phase === 'betting') {
    if (seats.length === 0 && state.isPayingOut) return turn({ ...state, isPayingOut: false });
    return seats.some(hasBet) && seats.every((seat) => seat.isReady) ? deal(state, context) : null;
  }
  if (phase === 'dealer') return dealerDraws(state) ? null : settle(state, context);

  const deciding = seats.filter((seat) => isDeciding(state, seat));
  if (deciding.length === 0) return phase === 'insurance' ? peek(state) : turnHoleCard(state);
  const gone = deciding.find((seat) => seat.isLeaving);
  return gone ? decideFor(state, gone, context, false) : null;
}
