import { type Chips, type Player, SEAT_COUNT } from '../../game.ts';
import { type Amount, resolveAmount } from '../../shared/amount.ts';
import { freeChairs, seatOf } from '../../shared/state.ts';
import type { PokerRefusal } from '../actions.ts';
import type { Departure } from '../views.ts';
import { beginDecision, type Draft, hasChair, isMember, newSeat, type PokerSeat, type PokerState } from './state.ts';

/** A member who left is remembered for two orbits of a full table. After that they count as a new player. */
const LEAVER_MEMORY_HANDS = 2 * SEAT_COUNT;

/** The member's seat, or a new one with no chips. */
export function takeSeat(state: PokerState, player: Player): PokerSeat | PokerRefusal {
  const own = seatOf(state, player.id);
  if (own) return stay(own);
  if (freeChairs(state).length > 0) return enter(state, player);
  return housePlayerToAsk(state) ? { refused: 'houseInSeat', moment: state.moment } : { refused: 'tableFull' };
}

export function askForSeat(state: PokerState, player: Player): PokerRefusal | null {
  const own = seatOf(state, player.id);
  if (state.seats.some((seat) => seat.makesRoomFor === player.id)) return null;
  const asked = housePlayerToAsk(state);
  if (!asked) return { refused: own || freeChairs(state).length > 0 ? 'noHousePlayer' : 'tableFull' };
  asked.makesRoomFor = player.id;
  beginDecision(state, own ? stay(own) : enter(state, player));
  return null;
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
  for (const other of hasChair(seat) ? [] : state.seats) {
    if (other.makesRoomFor === player.id) other.makesRoomFor = null;
  }
}

export function seatThoseWaiting(state: PokerState): void {
  for (const seat of state.seats) {
    if (!hasChair(seat)) giveChair(state, seat);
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
 * A member who returns soon gets their old chair. In another chair they could skip the big blind, so they wait for it.
 */
function giveChair(state: PokerState, seat: PokerSeat): void {
  const free = freeChairs(state);
  const before = state.leavers.find(({ playerId }) => playerId === seat.player.id);
  const index = free.find((chair) => chair === before?.index) ?? free[0];
  if (index === undefined) return;
  seat.index = index;
  if (before) seat.blind = index === before.index ? before.blind : 'owed';
  state.leavers = state.leavers.filter((leaver) => leaver !== before);
  state.vacancies = state.vacancies.filter(({ reason }) => reason !== 'asked');
}

/** An empty stack needs a full buy-in. Any other can be topped up by at least a big blind or an ante. */
export function buyInRange({ config }: PokerState, { chips }: PokerSeat): { least: Chips; most: Chips } | null {
  const { stakes, minBuyIn, maxBuyIn } = config;
  const most = maxBuyIn - chips;
  const leastTopUp = stakes.game === 'dealers-choice' ? stakes.ante : stakes.bigBlind;
  return most > 0 ? { least: Math.min(most, chips === 0 ? minBuyIn : leastTopUp), most } : null;
}

export function addChips(draft: Draft, seat: PokerSeat, asked: Amount, wallet: Chips): PokerRefusal | null {
  const { state, context, movements } = draft;
  const range = buyInRange(state, seat);
  if (!range) return { refused: 'stackFull', maxBuyIn: state.config.maxBuyIn };
  const { least, most } = range;
  const { allowance } = context.standingOf(seat.player.id);
  const amount = resolveAmount(asked, { wallet, least, most: Math.max(least, Math.min(most, wallet, allowance)) });
  if (amount < least || amount > most) return { refused: 'buyInOutOfRange', least, most };
  if (amount > allowance) return { refused: 'overAllowance', allowance, least };
  if (amount > wallet) return { refused: 'noFunds', needed: amount, wallet };

  seat.chips += amount;
  movements.push({ kind: 'buyIn', playerId: seat.player.id, amount });
  beginDecision(state, seat);
  return null;
}
