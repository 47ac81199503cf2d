import { type Actor, type Chips, isRefusal, type Player, SEAT_COUNT } from '../../game.ts';
import { type Amount, resolveAmount } from '../../shared/amount.ts';
import { freeChairs, seatOf } from '../../shared/state.ts';
import type { PokerRefusal } from '../actions.ts';
import type { Departure } from '../views.ts';
import { giveChair, mayPickChair, wishFor } from './chairs.ts';
import {
  beginDecision,
  type Draft,
  hasChair,
  isMember,
  newSeat,
  type PokerSeat,
  type PokerState,
  partOf,
} from './state.ts';

/** A member who left is remembered for two orbits of a full table. After that they count as a new player. */
const LEAVER_MEMORY_HANDS = 2 * SEAT_COUNT;

/** Gives the member a seat if they have none, and takes their buy-in if they name one. */
export function sit(draft: Draft, { player, wallet }: Actor, buyIn?: Amount, chair?: number): PokerRefusal | null {
  const { state } = draft;
  const own = seatOf(state, player.id);
  if (own && own.chips > 0 && buyIn) {
    const range = buyInRange(state, own);
    return { refused: 'alreadyBoughtIn', topUp: isRefusal(range) ? null : range };
  }
  if (own || freeChairs(state).length > 0) {
    const seat = own ? stay(own) : enter(state, player);
    if (chair !== undefined && hasChair(seat)) wishFor(state, seat, chair);
    return buyIn ? addChips(draft, seat, buyIn, wallet) : null;
  }

  if (!housePlayerToAsk(state)) return { refused: 'tableFull' };
  const added = buyIn && chipsToAdd(draft, newSeat(SEAT_COUNT, player, state.moment), buyIn, wallet);
  return added && isRefusal(added) ? added : { refused: 'houseInSeat', buyIn: added?.amount ?? null };
}

/** A chair may have come free since the button was shown. Then the member takes it, and no house player goes. */
export function askForSeat(draft: Draft, by: Actor, buyIn?: Chips, chair?: number): PokerRefusal | null {
  const { state } = draft;
  const { player, wallet } = by;
  const own = seatOf(state, player.id);
  if (chair !== undefined && isOwnChoice(state, player, chair)) return askForChair(draft, by, chair, buyIn);
  // A second tap finds the member waiting for the chair, or already in it and yet to buy in.
  if (own?.chips === 0 || state.seats.some((seat) => seat.makesRoomFor === player.id)) return null;
  if (freeChairs(state).length === 0) {
    const asked = housePlayerToAsk(state);
    if (!asked) return { refused: own ? 'noHousePlayer' : 'tableFull' };
    asked.makesRoomFor = player.id;
  } else if (own) return { refused: 'chairFree' };

  const seat = own ? stay(own) : enter(state, player);
  beginDecision(state, seat);
  return buyIn && !own ? addChips(draft, seat, { kind: 'chips', chips: buyIn }, wallet) : null;
}

/** A newcomer to a full table gains nothing by naming the house player who would have made room in any case. */
function isOwnChoice(state: PokerState, player: Player, chair: number): boolean {
  const own = seatOf(state, player.id);
  if (own ? hasChair(own) : freeChairs(state).length > 0) return true;
  return !own && mayPickChair(state, player.id) && housePlayerToAsk(state)?.index !== chair;
}

/** Until the house player in this chair has gone, the member has any other that is free. */
function askForChair(draft: Draft, { player, wallet }: Actor, chair: number, buyIn?: Chips): PokerRefusal | null {
  const { state } = draft;
  const own = seatOf(state, player.id);
  const holder = state.seats.find(({ index }) => index === chair);
  const isTaken = holder && holder !== own && (isMember(holder) || (holder.makesRoomFor ?? player.id) !== player.id);
  if (isTaken) return { refused: 'chairTaken' };
  const seat = own ? stay(own) : enter(state, player);
  wishFor(state, seat, chair);
  if (holder && holder !== own) holder.makesRoomFor = player.id;
  return buyIn && !own ? addChips(draft, seat, { kind: 'chips', chips: buyIn }, wallet) : null;
}

/** Frees the seat at once. The seat must not be in the hand in play. */
export function standUp({ state, movements }: Draft, seat: PokerSeat, reason: Departure['reason']): void {
  const { player, chips, index, blind } = seat;
  movements.push({ kind: 'cashOut', playerId: player.id, amount: chips });
  state.seats = state.seats.filter((other) => other !== seat);
  state.departures = [...state.departures, { player, reason, chips }].slice(-SEAT_COUNT);
  if (isMember(seat) && blind !== 'new') {
    state.leavers = [...state.leavers, { playerId: player.id, index, blind, afterHand: state.handsDealt }];
  }
  // Someone who was only waiting for a chair no longer needs one.
  for (const other of state.seats) {
    const wasAwaited = !hasChair(seat) || other.index === seat.wishedChair;
    if (wasAwaited && other.makesRoomFor === player.id) other.makesRoomFor = null;
  }
}

export function forgetOldLeavers(state: PokerState): void {
  state.leavers = state.leavers.filter(({ afterHand }) => state.handsDealt - afterHand < LEAVER_MEMORY_HANDS);
}

/** The house player who sat down last, among those who have not been asked to leave. */
function housePlayerToAsk({ seats }: PokerState): PokerSeat | undefined {
  return seats.findLast((seat) => !isMember(seat) && !seat.makesRoomFor);
}

function stay(seat: PokerSeat): PokerSeat {
  if (seat.leaving) Object.assign(seat, { leaving: null, timeouts: 0 });
  return seat;
}

function enter(state: PokerState, player: Player): PokerSeat {
  if (state.seats.length === 0) Object.assign(state, { round: null, departures: [] });
  const queueEnd = Math.max(SEAT_COUNT, ...state.seats.map(({ index }) => index + 1));
  const seat = newSeat(queueEnd, player, state.moment);
  state.seats.push(seat);
  state.departures = state.departures.filter((departure) => departure.player.id !== player.id);
  giveChair(state, seat);
  return seat;
}

/**
 * An empty stack needs a full buy-in, and so does one that is all in, since it may soon be empty. Any other can be
 * topped up by at least a big blind or an ante.
 */
export function buyInRange(state: PokerState, seat: PokerSeat): { least: Chips; most: Chips } | PokerRefusal {
  const { stakes, minBuyIn, maxBuyIn } = state.config;
  const most = maxBuyIn - seat.chips;
  if (most <= 0) return { refused: 'stackFull', maxBuyIn };
  const part = partOf(state, seat);
  const safe = seat.chips - (part?.startingStack ?? 0);
  const missing = seat.chips === 0 || part?.stack === 0 ? minBuyIn - safe : 0;
  if (seat.chips > 0 && missing > most) return { refused: 'allInTopUp' };
  const leastTopUp = stakes.game === 'dealers-choice' ? stakes.ante : stakes.bigBlind;
  return { least: Math.min(most, missing > 0 ? missing : leastTopUp), most };
}

function chipsToAdd(draft: Draft, seat: PokerSeat, asked: Amount, wallet: Chips): { amount: Chips } | PokerRefusal {
  const range = buyInRange(draft.state, seat);
  if (isRefusal(range)) return range;
  const { least, most } = range;
  const { allowance } = draft.context.standingOf(seat.player.id);
  const amount = resolveAmount(asked, { wallet, least, most: Math.max(least, Math.min(most, wallet, allowance)) });
  if (amount < least && wallet < least) return { refused: 'noFunds', needed: least, wallet, least };
  if (amount < least || amount > most) return { refused: 'buyInOutOfRange', least, most };
  if (amount > allowance) return { refused: 'overAllowance', allowance, least };
  if (amount <= wallet) return { amount };
  return { refused: 'noFunds', needed: amount, wallet, ...(wallet < least && { least }) };
}

export function addChips(draft: Draft, seat: PokerSeat, asked: Amount, wallet: Chips): PokerRefusal | null {
  const added = chipsToAdd(draft, seat, asked, wallet);
  if (isRefusal(added)) return added;
  seat.chips += added.amount;
  seat.heldBuyIn = null;
  draft.movements.push({ kind: 'buyIn', playerId: seat.player.id, amount: added.amount });
  beginDecision(draft.state, seat);
  return null;
}

/** The seat's whole stack was lost. What was added during the hand goes back, unless it makes a full buy-in. */
export function returnShortTopUp({ state, movements }: Draft, seat: PokerSeat): void {
  if (seat.chips >= state.config.minBuyIn) return;
  movements.push({ kind: 'cashOut', playerId: seat.player.id, amount: seat.chips });
  seat.chips = 0;
}
