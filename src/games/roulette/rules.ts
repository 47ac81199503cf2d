import { type Rules, type SeatRefusal, type StepOf, step } from '../game.ts';
import { type Acting, betThenDeal, NEW_ROUND, type OwnAction } from '../shared/bet-then-deal.ts';
import { stakeOf } from '../shared/stacks.ts';
import { withSeat } from '../shared/state.ts';
import type { RouletteAction } from './actions.ts';
import {
  betsFor,
  chipFromRack,
  type LimitRefusal,
  type MoveRefusal,
  obstacleTo,
  place,
  repeat,
  takeBack,
} from './betting.ts';
import type { RouletteEvent } from './events.ts';
import { closeBetting, payOut } from './spin.ts';
import { hasBet, isBetting, type RouletteConfig, type RouletteState, stacksOf, storedState } from './state.ts';
import { type RouletteSeatView, type RouletteTableView, seatView, tableView } from './views.ts';

export type RouletteRefusal = SeatRefusal | MoveRefusal | LimitRefusal;

const NO_MORE_BETS_MS = 1000;
export const ROLLING_MS = 6500;
const PAYING_OUT_MS = 4000;
const FIRST_CHIP = 100;

export interface RouletteRulesTypes {
  config: RouletteConfig;
  state: RouletteState;
  action: RouletteAction;
  event: RouletteEvent;
  refusal: RouletteRefusal;
  tableView: RouletteTableView;
  seatView: RouletteSeatView;
}

const table = betThenDeal<RouletteRulesTypes>({
  newSeat: (seat) => ({ ...seat, chipInHand: FIRST_CHIP, placements: [], lastBets: [] }),
  hasBet,
  chipsOf: (seat) => stakeOf(stacksOf(seat)),
  isBetting,
  obstacleTo,
  act,
  repeat: ({ state, seat, wallet }) => repeat(state, seat, wallet),
  returnBets: (state, seat) => takeBack(state, seat, () => true),
  lateBetRefusal: { refused: 'bettingClosed' },
  closeBetting,
  roundClocks: ({ phase }) => [
    phase.name === 'rolling'
      ? { key: phase.name, durationMs: ROLLING_MS, awaitsPages: true }
      : { key: phase.name, durationMs: NO_MORE_BETS_MS },
  ],
  expire(state, key, context) {
    const { phase } = state;
    if (phase.name === 'noMoreBets') return step({ ...state, phase: { name: 'rolling', pocket: phase.pocket } });
    if (phase.name === 'rolling') return payOut(state, phase.pocket, context);
    throw new Error(`No clock called ${key} is running`);
  },
  payoutPause: {
    durationMs: PAYING_OUT_MS,
    isRunning: ({ phase }) => phase.name === 'betting' && phase.isPayingOut,
    end: (state) => ({ ...state, phase: { name: 'betting', isPayingOut: false } }),
  },
  refresh: (state) => ({ ...state, history: state.history.slice(0, state.config.historyLength) }),
  refreshesOnExpiry: false,
});

export const roulette: Rules<RouletteRulesTypes> = {
  ...storedState,
  ...table,
  open: ({ config }) => ({
    ...NEW_ROUND,
    config,
    spins: 0,
    phase: { name: 'betting', isPayingOut: false },
    seats: [],
    history: [],
    lastResult: null,
  }),
  decidingSince: (state) => state.spins,
  tableView,
  seatView,
};

function act(
  { state, seat, wallet, context }: Acting<RouletteRulesTypes>,
  action: OwnAction<RouletteRulesTypes>,
): StepOf<RouletteRulesTypes> | LimitRefusal {
  switch (action.type) {
    case 'bet': {
      const funds = { wallet, allowance: context.standingOf(seat.player.id).allowance };
      return place(state, seat, wallet, betsFor(state, seat, funds, action.spots, action.amount));
    }
    case 'undo':
      if (action.mark !== stakeOf(stacksOf(seat))) return step(state);
      return takeBack(state, seat, (_, placement) => placement === seat.placements.length - 1);
    case 'takeBack':
      return takeBack(state, seat, (bet) => bet.spot === action.spot);
    case 'pickChip':
      return step(withSeat(state, { ...seat, chipInHand: chipFromRack(action.chip, state.config) }));
  }
}
