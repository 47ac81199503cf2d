import { dealStreet } from '../hand/dealing.ts';
import { turnOver } from '../hand/no-peek.ts';
import { stockOf } from '../hand/stock.ts';
import { decide } from '../house/decide.ts';
import type { Style } from '../house/styles.ts';
import { playClock, seatClock, vacancyKey, waitingOn } from './clocks.ts';
import { applyDecision, type Decision, timeOut } from './decisions.ts';
import { seatHousePlayer } from './house-seats.ts';
import { nextHand } from './new-hand.ts';
import { moveOn } from './progress.ts';
import { standUp } from './seating.ts';
import { type Draft, deciderOf, handInPlay, type PokerSeat } from './state.ts';
import { seatView } from './table-view.ts';

export function expire(draft: Draft, key: string): void {
  const { state } = draft;
  const idler = state.seats.find((seat) => seatClock(state, seat)?.key === key);
  if (idler) standUp(draft, idler, idler.chips === 0 ? 'noChips' : 'idle');
  state.vacancies = state.vacancies.filter((vacancy) => vacancyKey(vacancy) !== key);
  if (playClock(state)?.key !== key) return;

  // A pause, or house players being turned off, may not have reached the table yet. It may change what is waited for.
  moveOn(draft);
  if (playClock(state)?.key === key) endWait(draft);
}

function endWait(draft: Draft): void {
  const { state, context, events } = draft;
  const [seat, hand] = [deciderOf(state), handInPlay(state)];
  state.beat += 1;
  if (seat?.style) think(draft, seat, seat.style);
  else if (seat) timeOut(draft, seat);
  else if (hand?.stage === 'turnOver') turnOver({ hand, events });
  else if (hand) dealStreet({ hand, events }, stockOf({ hand, events }, context.pack));
  else if (waitingOn(state) !== 'house') nextHand(draft);
  else {
    Object.assign(state, { phase: 'waiting', round: null });
    seatHousePlayer(draft);
  }
}

function think(draft: Draft, seat: PokerSeat, style: Style): void {
  const { state, context } = draft;
  const mind = { style, samples: state.config.house.samples };
  const decision = decide(seatView(state, seat.player.id), mind, context.chance) as Decision;
  const refusal = applyDecision(draft, seat, decision);
  if (refusal) throw new Error(`A house player's ${decision.type} was refused: ${refusal.refused}`);
}
