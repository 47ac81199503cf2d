import { type Context, type Rules, type SeatRefusal, type StepOf, step } from '../game.ts';
import { betThenDeal, NEW_ROUND } from '../shared/bet-then-deal.ts';
import { stakeOf } from '../shared/stacks.ts';
import { withSeat } from '../shared/state.ts';
import { nearestChip, payoutMovements, seatsAfterPayout } from '../shared/table-bets.ts';
import { netOf, netOfAll, verdictOn } from './bets.ts';
import {
  type BaccaratAction,
  bet,
  type LimitRefusal,
  type MoveRefusal,
  obstacleTo,
  rackOf,
  repeat,
  returnBets,
} from './betting.ts';
import { type Coup, coupDealtBy, hasThirdCard } from './coup.ts';
import type { BaccaratEvent } from './events.ts';
import { withBead } from './road.ts';
import { type BaccaratConfig, type BaccaratState, hasBet, isBetting, storedState } from './state.ts';
import { type BaccaratSeatView, type BaccaratTableView, seatView, tableView } from './views.ts';

export const PHASE_MS = { noMoreBets: 1000, drawing: 2000 };
const PAYING_OUT_MS = 4000;
const FIRST_CHIP = 100;

export interface BaccaratRulesTypes {
  config: BaccaratConfig;
  state: BaccaratState;
  action: BaccaratAction;
  event: BaccaratEvent;
  refusal: SeatRefusal | MoveRefusal | LimitRefusal;
  tableView: BaccaratTableView;
  seatView: BaccaratSeatView;
}

const table = betThenDeal<BaccaratRulesTypes>({
  newSeat: (seat) => ({ ...seat, chipInHand: FIRST_CHIP, bets: [], lastBets: [] }),
  hasBet,
  chipsOf: (seat) => stakeOf(seat.bets),
  isBetting,
  obstacleTo,
  act({ state, seat, wallet, context }, action) {
    if (action.type === 'takeBack') return returnBets(state, seat, action.spot);
    if (action.type === 'pickChip')
      return step(withSeat(state, { ...seat, chipInHand: nearestChip(rackOf(state.config), action.chip) }));
    return bet(state, seat, { wallet, allowance: context.standingOf(seat.player.id).allowance }, action);
  },
  repeat: ({ state, seat, wallet }) => repeat(state, seat, wallet),
  returnBets,
  lateBetRefusal: { refused: 'bettingClosed' },
  closeBetting: (state, context) =>
    step<BaccaratState, BaccaratEvent>(
      { ...state, phase: { name: 'noMoreBets', coup: coupDealtBy(context.pack) } },
      [],
      [{ type: 'bettingClosed', audience: 'everyone' }],
    ),
  roundClocks: ({ phase }) => (phase.name === 'betting' ? [] : [{ key: phase.name, durationMs: PHASE_MS[phase.name] }]),
  expire(state, key, context) {
    const { phase } = state;
    if (phase.name === 'betting') throw new Error(`No clock called ${key} is running`);
    const hasMoreToShow = phase.name === 'noMoreBets' && hasThirdCard(phase.coup);
    return hasMoreToShow
      ? step({ ...state, phase: { ...phase, name: 'drawing' } })
      : payOut(state, phase.coup, context);
  },
  payoutPause: {
    durationMs: PAYING_OUT_MS,
    isRunning: ({ phase }) => phase.name === 'betting' && phase.isPayingOut,
    end: (state) => ({ ...state, phase: { name: 'betting', isPayingOut: false } }),
  },
  refresh: (state) => state,
  refreshesOnExpiry: false,
});

export const baccarat: Rules<BaccaratRulesTypes> = {
  ...storedState,
  ...table,
  open: ({ config }) => ({
    ...NEW_ROUND,
    config,
    coups: 0,
    phase: { name: 'betting', isPayingOut: false },
    seats: [],
    road: [],
    lastResult: null,
  }),
  decidingSince: (state) => state.coups,
  tableView,
  seatView,
};

/** Settles every bet, and opens betting on the next coup. */
function payOut(
  state: BaccaratState,
  coup: Coup,
  { config, roundId }: Context<BaccaratConfig>,
): StepOf<BaccaratRulesTypes> {
  const settled = state.seats.filter(hasBet).map(({ index, player, bets }) => ({
    index,
    player,
    bets: bets.map(({ spot, amount }) => ({ spot, amount, net: netOf(spot, amount, verdictOn(spot, coup)) })),
  }));
  const seats = settled.map(({ player, bets }) => ({ playerId: player.id, bets }));
  const results = seats.map(({ playerId, bets }) => ({ playerId, staked: stakeOf(bets), net: netOfAll(bets) }));
  const movements = seats.flatMap(({ playerId, bets }) => {
    const nets = bets.map(({ net }) => net);
    return payoutMovements(playerId, nets, stakeOf(bets) + netOfAll(bets));
  });
  const staying = seatsAfterPayout(state.seats, (seat) => (hasBet(seat) ? seat.bets : null));
  return step<BaccaratState, BaccaratEvent>(
    {
      ...NEW_ROUND,
      config,
      coups: state.coups + 1,
      phase: { name: 'betting', isPayingOut: true },
      seats: staying.map((seat) => ({ ...seat, bets: [] })),
      road: withBead(state.road, coup),
      lastResult: { roundId, coup, seats: settled },
    },
    movements,
    [{ type: 'roundEnded', audience: 'everyone', coup, seats, results }],
  );
}
