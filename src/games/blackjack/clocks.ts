import { type Clock, IDLE_SEAT_MS } from '../game.ts';
import { isDeciding } from './moves.ts';
import { type BlackjackSeat, type BlackjackState, hasBet } from './state.ts';

export const BETTING_CLOCK = 'betting';
export const PAYING_OUT_CLOCK = 'payingOut';
const DEALER_CARD_MS = 1500;
const PAYING_OUT_MS = 5000;

export const idleKey = (seat: BlackjackSeat): string => `idle:${seat.player.id}:${seat.actions}`;
export const dealerKey = ({ dealer }: BlackjackState): string => `dealer:${dealer.length}`;

/** Each decision has a clock of its own, whatever the other seats do. */
export function decisionKey({ phase }: BlackjackState, seat: BlackjackSeat): string {
  return `${phase}:${seat.player.id}:${seat.since}`;
}

export function clocks(state: BlackjackState): Clock[] {
  const { phase, config, seats } = state;
  const running = seats.flatMap((seat): Clock[] => {
    if (!hasBet(seat)) return [{ key: idleKey(seat), durationMs: IDLE_SEAT_MS }];
    if (!isDeciding(state, seat)) return [];
    return [{ key: decisionKey(state, seat), durationMs: config.actionSeconds * 1000, turnOf: seat.player.id }];
  });
  if (phase === 'dealer') running.push({ key: dealerKey(state), durationMs: DEALER_CARD_MS });
  if (state.isPayingOut) running.push({ key: PAYING_OUT_CLOCK, durationMs: PAYING_OUT_MS });
  if (phase === 'betting' && seats.some(hasBet)) {
    running.push({ key: BETTING_CLOCK, durationMs: config.bettingSeconds * 1000 });
  }
  return running;
}
