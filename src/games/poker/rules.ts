import type { Rules } from '../game.ts';
import { type Step, step } from '../game.ts';
import { seatOf } from '../shared/state.ts';
import type { PokerAction, PokerRefusal } from './actions.ts';
import type { PokerConfig } from './config.ts';
import type { PokerEvent } from './events.ts';
import { PACK_LABELS } from './hand/stock.ts';
import { clocksOf } from './table/clocks.ts';
import { expire } from './table/expiry.ts';
import { act } from './table/member-actions.ts';
import { lookAround, moveOn } from './table/progress.ts';
import { type Draft, draftOf, emptyTable, isMember, type PokerState, storedState } from './table/state.ts';
import { seatView, tableView } from './table/table-view.ts';
import type { PokerSeatView, PokerTableView } from './views.ts';

/** These are pressed while others act, so the turn coming round must not make them stale. */
const AHEAD_OF_TURN = new Set(['checkFold', 'selectCard', 'leave', 'askForSeat']);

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
  id: 'poker',
  packs: { kind: 'sealed', labels: PACK_LABELS },
  ...storedState,
  open: ({ config }) => emptyTable(config),
  act(state, by, action, context) {
    const draft = draftOf(state, context);
    lookAround(draft);
    return act(draft, by, action) ?? finish(draft);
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
    for (const seat of draft.state.seats.filter(isMember)) seat.leaving ??= { reason: 'left', folds: false };
    return finish(draft);
  },
  decidingSince(state, playerId, action) {
    const seat = seatOf(state, playerId);
    return (action && AHEAD_OF_TURN.has(action.type) ? seat?.aheadSince : seat?.since) ?? 0;
  },
  seats: ({ seats }) =>
    seats.map(({ index, player, chips }) => ({ index, playerId: player.id, chips })).sort((a, b) => a.index - b.index),
  tableView,
  seatView,
};

function finish(draft: Draft): Step<PokerState, PokerEvent> {
  moveOn(draft);
  return step(draft.state, draft.movements, draft.events);
}
