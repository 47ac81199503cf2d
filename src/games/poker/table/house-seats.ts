import { HOUSE_ID_PREFIX, type Player } from '../../game.ts';
import { freeChairs } from '../../shared/state.ts';
import { PORTRAIT_COUNT, type PokerConfig } from '../config.ts';
import { playerIn } from '../hand/state.ts';
import { oneOf } from '../house/decide.ts';
import type { Departure, PokerTableView } from '../views.ts';
import { isAskedToSwap, mayPickChair, moveTo } from './chairs.ts';
import { standUp } from './seating.ts';
import {
  type Draft,
  deciderOf,
  hasChair,
  isMember,
  newSeat,
  type PokerSeat,
  type PokerState,
  partOf,
} from './state.ts';

/** Whether more house players may sit. None joins a table that has a member who may not play them. */
export function houseWelcome({ isHouseDeclined, housePlayers, seats, config }: PokerState): PokerTableView['house'] {
  if (isHouseDeclined) return 'declined';
  if (housePlayers !== 'welcome') return housePlayers;
  if (config.house.max === 0) return 'off';
  return seats.some((seat) => seat.hasWonHouseLimit) ? 'houseLimit' : 'welcome';
}

/**
 * A seat left by a house player who went broke counts as taken for a while. None sits just after one was asked to
 * leave.
 */
export function wantsHousePlayer(state: PokerState): boolean {
  const { seats, vacancies, config } = state;
  if (houseWelcome(state) !== 'welcome' || !seats.some(isMember)) return false;
  if (vacancies.some(({ reason }) => reason === 'asked')) return false;
  const taken = seats.length + vacancies.length;
  return taken < config.house.fillTo && taken - seats.filter(isMember).length < config.house.max;
}

export function seatHousePlayer({ state, context, movements }: Draft): void {
  const { styles, stack } = state.config.house;
  const anyOf = <Item>(items: readonly Item[]): Item => oneOf(items, context.chance);
  const seated = state.seats.map(({ player }) => player);
  const { name, look } = anyOf(freeNames(seated, state.config));
  const portraits = [...Array(PORTRAIT_COUNT).keys()].map((offset) => (look + offset) % PORTRAIT_COUNT);
  state.housePlayersSeated += 1;
  const player = { id: `${HOUSE_ID_PREFIX}${state.housePlayersSeated}`, name, username: 'House' };
  state.seats.push({
    ...newSeat(anyOf(freeChairs(state)), player, state.moment),
    portrait: portraits.find((portrait) => state.seats.every((seat) => seat.portrait !== portrait)) ?? null,
    style: anyOf(styles),
    chips: stack,
  });
  movements.push({ kind: 'buyIn', playerId: player.id, amount: stack });
}

/** The unused names, each with the number of its portrait. When all are in use, they are reused with a number added. */
export function freeNames(players: Player[], config: PokerConfig): { name: string; look: number }[] {
  const used = new Set(players.map(({ name }) => name.toLowerCase()));
  for (let round = 1; ; round += 1) {
    const all = config.house.names.map((name, look) => ({ name: round === 1 ? name : `${name} ${round}`, look }));
    const free = all.filter(({ name }) => !used.has(name.toLowerCase()));
    if (free.length > 0) return free;
  }
}

/** Stands up each house player who has a reason to go and is not in the hand in play. */
export function dismissHousePlayers(draft: Draft): void {
  const { state } = draft;
  for (const seat of state.seats) {
    const reason = isMember(seat) || partOf(state, seat) ? null : reasonToGo(state, seat);
    if (reason) standUp(draft, seat, reason);
    if (reason === 'asked' || reason === 'noChips') {
      state.vacancies = [...state.vacancies, { playerId: seat.player.id, reason }];
    }
  }
}

/**
 * Moves each member who has picked a chair and is not in the hand on show. A house player goes only as the member takes
 * their chair, so that nobody can send one away and then stay put. A wish is dropped once somebody else has the chair.
 */
export function grantWishes(draft: Draft): void {
  const { state } = draft;
  for (const seat of state.seats) {
    const { wishedChair, player } = seat;
    if (wishedChair === null || !hasChair(seat)) continue;
    const holder = state.seats.find(({ index }) => index === wishedChair);
    const isBusy = deciderOf(state) === seat || (state.round && playerIn(state.round.hand, player.id));
    if (holder && holder.makesRoomFor !== player.id) seat.wishedChair = null;
    else if (!isBusy && !(holder && partOf(state, holder)) && mayPickChair(state, player.id)) {
      if (holder) standUp(draft, holder, 'asked');
      moveTo(state, seat, wishedChair);
    }
  }
}

/** House players who are left have other members to play, so it is the member at the limit who goes. */
export function dismissHouseLimited(draft: Draft): void {
  const { state } = draft;
  if (state.phase === 'playing' || state.seats.every(isMember)) return;
  for (const seat of state.seats.filter(({ hasWonHouseLimit }) => hasWonHouseLimit)) standUp(draft, seat, 'houseLimit');
}

export function reasonToGo(state: PokerState, seat: PokerSeat): Departure['reason'] | null {
  if (seat.makesRoomFor && !isAskedToSwap(state, seat)) return 'asked';
  if (seat.chips === 0) return 'noChips';
  if (!state.seats.some((other) => isMember(other) && !other.hasWonHouseLimit)) return 'noMembers';
  if (state.isHouseDeclined) return 'off';
  return state.housePlayers === 'welcome' ? null : state.housePlayers;
}
