import { SEAT_COUNT } from '../../game.ts';
import { playerIn } from '../hand/state.ts';
import type { Absence } from '../views.ts';
import { hasChair, isMember, type PokerSeat, type PokerState } from './state.ts';

/** The number of chairs clockwise from `from` to `index`. It is SEAT_COUNT if they are the same chair. */
const stepsTo = (index: number, from: number): number => ((index - from + SEAT_COUNT - 1) % SEAT_COUNT) + 1;

function clockwiseAfter(index: number, seats: readonly PokerSeat[]): PokerSeat[] {
  return seats.toSorted((a, b) => stepsTo(a.index, index) - stepsTo(b.index, index));
}

function ownAbsence(seat: PokerSeat): Absence | null {
  if (!hasChair(seat)) return 'waitingForChair';
  if (seat.chips === 0) return 'noChips';
  return seat.bar ?? (seat.isSittingOut ? 'sittingOut' : null);
}

/**
 * The seats that can be dealt in. A new account may not play against another member, so it is dealt in only if every
 * ready member is new and it sat down first.
 */
export function readySeats({ seats, tournament }: PokerState): PokerSeat[] {
  if (tournament) return seats.filter(({ chips }) => chips > 0);
  const ready = seats.filter((seat) => !ownAbsence(seat) && !seat.leaving);
  const members = ready.filter(isMember);
  const soloist = members.every((seat) => seat.isNewAccount) ? members[0] : undefined;
  return ready.filter((seat) => !seat.isNewAccount || seat === soloist);
}

/** House players play among themselves only in a tournament, which must have a winner. */
const isPlayable = ({ tournament }: PokerState, seats: readonly PokerSeat[]): boolean =>
  seats.length > 1 && (tournament !== null || seats.some(isMember));

export const canDeal = (state: PokerState): boolean => state.mayDeal && isPlayable(state, readySeats(state));

/**
 * The seats that the next hand would be dealt to, clockwise from the button's left. It is empty if there can be no
 * hand.
 */
export function nextLineUp(state: PokerState): PokerSeat[] {
  const ready = readySeats(state);
  if (!isPlayable(state, ready)) return [];
  if (state.config.stakes.game === 'dealers-choice') return clockwiseAfter(state.button ?? 0, ready);

  const due = nextBigBlind(state, ready);
  const bigBlind = isPlayable(state, paidUpWith(due, ready)) ? due : (moverToPost(state, ready) ?? due);
  const paidUp = paidUpWith(bigBlind, ready);
  // Players who owe the big blind are dealt in at once if there could be no hand without them.
  const lineUp = clockwiseAfter(bigBlind.index, isPlayable(state, paidUp) ? paidUp : ready);
  const blinds = lineUp.splice(lineUp.length === 2 ? -1 : -2);
  return [...blinds, ...lineUp];
}

const owesBlind = ({ blind }: PokerSeat): boolean => blind === 'owed' || blind === 'moved';

const paidUpWith = (bigBlind: PokerSeat, ready: PokerSeat[]): PokerSeat[] =>
  ready.filter((seat) => !owesBlind(seat) || seat === bigBlind);

/**
 * A member who has picked a chair cannot wait for the big blind if no hand is dealt without them, so it comes to them.
 * Heads-up it only alternates, wherever the two sit.
 */
function moverToPost({ lastBigBlind: last }: PokerState, ready: PokerSeat[]): PokerSeat | undefined {
  return clockwiseAfter(last?.index ?? 0, ready).find(
    ({ blind, player }) => blind === 'moved' && (ready.length > 2 || player.id !== last?.playerId),
  );
}

/** At a new table a lot decides who has the button, so that whoever opens it cannot count on two free hands. */
export function drawForButton(state: PokerState, lot: (count: number) => number): void {
  if (state.button !== null) return;
  const ready = readySeats(state);
  state.button = (ready[lot(ready.length)] as PokerSeat).index;
  state.isDealOwed = state.config.stakes.game === 'dealers-choice';
}

/** The big blind moves on one player, and the small blind and the button follow from it. */
function nextBigBlind({ lastBigBlind: last, button }: PokerState, ready: PokerSeat[]): PokerSeat {
  if (last) return clockwiseAfter(last.index, ready).find((seat) => seat.player.id !== last.playerId) as PokerSeat;
  return clockwiseAfter(button ?? 0, ready)[ready.length === 2 ? 0 : 1] as PokerSeat;
}

/** What a player owes once they have missed the big blind. It is never less than they owed before. */
export const missed = ({ blind }: Pick<PokerSeat, 'blind'>): PokerSeat['blind'] => (blind === 'moved' ? blind : 'owed');

/**
 * Moves the big blind. A player whom it passes while they sit out, or just after they left, must wait for it to return.
 */
export function moveBigBlind(state: PokerState, to: PokerSeat): void {
  const from = state.lastBigBlind?.index;
  const isPassed = (index: number): boolean =>
    index === from || (from !== undefined && stepsTo(index, from) <= stepsTo(to.index, from));
  for (const seat of state.seats) {
    if (!state.tournament && seat.isSittingOut && hasChair(seat) && isPassed(seat.index)) seat.blind = missed(seat);
  }
  state.leavers = state.leavers.map((one) => (isPassed(one.index) ? { ...one, blind: missed(one) } : one));
  state.lastBigBlind = { index: to.index, playerId: to.player.id };
}

/** Moves the deal on by one seat, and returns the dealer. It passes once over a member who has picked their chair. */
export function passDeal(state: PokerState): PokerSeat {
  const ready = readySeats(state);
  const owed = state.isDealOwed ? ready.filter(({ index }) => index === state.button) : [];
  const inTurn = [...owed, ...clockwiseAfter(state.button ?? 0, ready)];
  const dealer = inTurn.find(({ blind }) => blind !== 'moved') ?? (inTurn[0] as PokerSeat);
  for (const passed of inTurn.slice(0, inTurn.indexOf(dealer))) passed.blind = 'owed';
  dealer.blind = 'new';
  return dealer;
}

export function absenceOf(state: PokerState, seat: PokerSeat): Absence | null {
  const own = ownAbsence(seat);
  if (own || seat.leaving) return own;
  if (seat.isNewAccount && !readySeats(state).includes(seat)) return 'newAccount';
  const lineUp = owesBlind(seat) ? nextLineUp(state) : [];
  return lineUp.length > 0 && !lineUp.includes(seat) ? 'waitingForBigBlind' : null;
}

/**
 * The members who have yet to press Next hand. Those who will not be dealt in do not count, except for one who has
 * just gone broke and may want to buy in again.
 */
export function awaitedForNextHand(state: PokerState): PokerSeat[] {
  return state.seats.filter((seat) => {
    const absence = absenceOf(state, seat);
    const hasGoneBroke = absence === 'noChips' && state.round && playerIn(state.round.hand, seat.player.id);
    return isMember(seat) && !seat.wantsNextHand && (absence === null || hasGoneBroke);
  });
}
