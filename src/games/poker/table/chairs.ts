import type { PlayerId } from '../../game.ts';
import { freeChairs, seatOf } from '../../shared/state.ts';
import { missed } from './line-up.ts';
import { hasChair, type PokerSeat, type PokerState } from './state.ts';

// A chair decides when the blinds and the deal come round. So a member who picks one is marked as `moved`, and
// line-up.ts makes them pay for it.

/**
 * A member who returns soon gets their old chair. In another chair they could skip the big blind, so they wait for it.
 */
export function giveChair(state: PokerState, seat: PokerSeat): void {
  const free = freeChairs(state);
  const before = state.leavers.find(({ playerId }) => playerId === seat.player.id);
  const index = [seat.wishedChair, before?.index, ...free].find((one) => free.some((chair) => chair === one));
  if (typeof index !== 'number') return;
  seat.index = index;
  if (before) seat.blind = index === before.index ? before.blind : missed(before);
  if (index === seat.wishedChair) moveTo(state, seat, index);
  state.leavers = state.leavers.filter((leaver) => leaver !== before);
  state.vacancies = state.vacancies.filter(({ reason }) => reason !== 'asked');
}

/** Those who asked for a particular chair go first, so that it is not given to another. */
export function seatThoseWaiting(state: PokerState): void {
  const waiting = state.seats.filter((seat) => !hasChair(seat));
  for (const seat of waiting) if (freeChairs(state).some((chair) => chair === seat.wishedChair)) giveChair(state, seat);
  for (const seat of waiting) if (!hasChair(seat)) giveChair(state, seat);
}

/** It replaces any earlier wish, so a wish for one's own chair takes that back. */
export function wishFor(state: PokerState, seat: PokerSeat, chair: number): void {
  const asked = state.seats.find(({ index }) => index === seat.wishedChair);
  if (asked?.makesRoomFor === seat.player.id) asked.makesRoomFor = null;
  seat.wishedChair = chair === seat.index ? null : chair;
}

/** In dealer's choice a member must have had the deal since their last move, or they could always sit just before it. */
export function mayPickChair(state: PokerState, playerId: PlayerId): boolean {
  const known = seatOf(state, playerId) ?? state.leavers.find((leaver) => leaver.playerId === playerId);
  return state.config.stakes.game !== 'dealers-choice' || (known?.blind ?? 'new') === 'new';
}

/** Whether this house player has been asked for their chair by a member who has another meanwhile. */
export const isAskedToSwap = ({ seats }: PokerState, { index, makesRoomFor }: PokerSeat): boolean =>
  seats.some((seat) => seat.player.id === makesRoomFor && hasChair(seat) && seat.wishedChair === index);

/** Until the lot has given someone the button, no chair is better than another. */
export function moveTo(state: PokerState, seat: PokerSeat, chair: number): void {
  Object.assign(seat, { index: chair, wishedChair: null });
  if (state.button !== null) seat.blind = 'moved';
}
