import type { Rules } from '../game.ts';
import {
  type Actor,
  andThen,
  type Clock,
  type Context,
  IDLE_SEAT_MS,
  isRefusal,
  type SeatAction,
  type SeatRefusal,
  type Step,
  step,
} from '../game.ts';
import type { RouletteAction } from './actions.ts';
import { betsFor, place, takeBack } from './betting.ts';
import type { RouletteEvent } from './events.ts';
import { chipFromRack, type LimitRefusal } from './limits.ts';
import { type MoveRefusal, obstacleTo } from './moves.ts';
import { seatFor, standUp } from './seating.ts';
import { closeBetting, payOut } from './spin.ts';
import {
  hasChipsOnFelt,
  loadState,
  type RouletteConfig,
  type RouletteSeat,
  type RouletteState,
  STATE_VERSION,
  seatOf,
  stacksOf,
  stakeOf,
  withSeat,
} from './state.ts';
import { type RouletteSeatView, type RouletteTableView, seatView, tableView } from './views.ts';

export type RouletteRefusal = SeatRefusal | MoveRefusal | LimitRefusal;

type Outcome = Step<RouletteState, RouletteEvent> | RouletteRefusal;
type RouletteContext = Context<RouletteConfig>;

export const BETTING_CLOCK = 'betting';
export const NO_MORE_BETS_MS = 2000;
export const ROLLING_MS = 6500;
const PAYING_OUT_MS = 4000;

export interface RouletteRulesTypes {
  config: RouletteConfig;
  state: RouletteState;
  action: RouletteAction;
  event: RouletteEvent;
  refusal: RouletteRefusal;
  tableView: RouletteTableView;
  seatView: RouletteSeatView;
}

export const roulette: Rules<RouletteRulesTypes> = {
  id: 'roulette',
  packs: { kind: 'open' },
  version: STATE_VERSION,
  open: ({ config }) => ({
    config,
    spins: 0,
    phase: { name: 'betting', isPayingOut: false },
    seats: [],
    history: [],
    lastResult: null,
  }),
  load: loadState,
  act(state, by, action, context) {
    const outcome = act(reconfigure(state, context), by, action, context);
    return isRefusal(outcome) ? outcome : andThen(outcome, (next) => moveOn(next, context));
  },
  clocks,
  expire: (state, key, context) => andThen(expire(state, key, context), (next) => moveOn(next, context)),
  reconfigure: (state, context) => step(reconfigure(state, context)),
  close(state, context) {
    const emptied = state.seats.reduce(
      (sofar, seat) => andThen(sofar, (next) => standUp(next, seat)),
      step<RouletteState, RouletteEvent>(state),
    );
    return andThen(emptied, (next) => moveOn(next, context));
  },
  decidingSince: (state) => state.spins,
  seats: ({ seats }) =>
    seats.map((seat) => ({ index: seat.index, playerId: seat.player.id, chips: stakeOf(stacksOf(seat)) })),
  tableView,
  seatView,
};

function reconfigure(state: RouletteState, { config }: RouletteContext): RouletteState {
  return hasChipsOnFelt(state) ? state : { ...state, config, history: state.history.slice(0, config.historyLength) };
}

function act(
  before: RouletteState,
  { player, wallet }: Actor,
  action: RouletteAction | SeatAction,
  context: RouletteContext,
): Outcome {
  const takesSeat = action.type === 'join' || action.type === 'bet';
  if (!takesSeat && !seatOf(before, player.id)) return { refused: 'notSeated' };
  const seat = seatFor(before, player);
  if (isRefusal(seat)) return seat;
  const state = withSeat(before, seat);

  if (action.type === 'join') return step(withSeat(state, { ...seat, isLeaving: false }));
  if (action.type === 'leave') return standUp(state, seat);
  if (action.type === 'pickChip') {
    return step(withSeat(state, { ...seat, chipInHand: chipFromRack(action.chip, state.config) }));
  }
  // The second of two taps on Ready often arrives after the first has closed betting.
  if (action.type === 'ready' && seat.isReady) return step(state);

  const obstacle = obstacleTo(action.type, state, seat);
  if (obstacle) return obstacle;
  switch (action.type) {
    case 'bet': {
      if (action.spots.length === 0) throw new Error('A bet needs a spot');
      const means = { wallet, allowance: context.standingOf(player.id).allowance };
      return place(state, seat, wallet, betsFor(state, seat, means, action.spots, action.amount));
    }
    case 'repeat':
      return place(state, { ...seat, hasRepeated: true }, wallet, seat.lastBets);
    case 'undo':
      if (action.mark !== stakeOf(stacksOf(seat))) return step(state);
      return takeBack(state, seat, (_, placement) => placement === seat.placements.length - 1);
    case 'takeBack':
      return takeBack(state, seat, (bet) => bet.spot === action.spot);
    case 'clear':
      return takeBack(state, { ...seat, hasRepeated: false }, () => true);
    case 'ready':
      return step(withSeat(state, { ...seat, isReady: true }));
  }
}

/** What follows any step by itself: an empty table comes to rest, and one where all are ready spins. */
function moveOn(state: RouletteState, context: RouletteContext): Step<RouletteState, RouletteEvent> {
  if (state.phase.name !== 'betting') return step(state);
  if (state.seats.length === 0) return step({ ...state, phase: { name: 'betting', isPayingOut: false } });
  const isEveryoneReady = hasChipsOnFelt(state) && state.seats.every((seat) => seat.isReady);
  return isEveryoneReady && !state.phase.isPayingOut ? closeBetting(state, context) : step(state);
}

function clocks(state: RouletteState): Clock[] {
  const { phase, config } = state;
  const running = state.seats
    .filter((seat) => seat.placements.length === 0)
    .map((seat) => ({ key: idleKey(seat), durationMs: IDLE_SEAT_MS }));
  if (phase.name === 'noMoreBets') running.push({ key: 'noMoreBets', durationMs: NO_MORE_BETS_MS });
  if (phase.name === 'rolling') running.push({ key: 'rolling', durationMs: ROLLING_MS });
  if (phase.name === 'betting') {
    if (phase.isPayingOut) running.push({ key: 'payingOut', durationMs: PAYING_OUT_MS });
    if (hasChipsOnFelt(state)) running.push({ key: BETTING_CLOCK, durationMs: config.bettingSeconds * 1000 });
  }
  return running;
}

function expire(state: RouletteState, key: string, context: RouletteContext): Step<RouletteState, RouletteEvent> {
  const { phase } = state;
  const idle = state.seats.find((seat) => idleKey(seat) === key);
  if (idle) return standUp(state, idle);
  if (phase.name === 'noMoreBets') return step({ ...state, phase: { name: 'rolling', pocket: phase.pocket } });
  if (phase.name === 'rolling') return payOut(state, phase.pocket, context);
  if (key === BETTING_CLOCK) return closeBetting(state, context);
  return step({ ...state, phase: { name: 'betting', isPayingOut: false } });
}

function idleKey(seat: RouletteSeat): string {
  return `idle:${seat.player.id}:${seat.actions}`;
}
