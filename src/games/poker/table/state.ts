import * as z from 'zod';
import { type Context, type Movement, type Player, SEAT_COUNT } from '../../game.ts';
import { counter, playerSchema, seatIndex, seatOf, storedAs } from '../../shared/state.ts';
import { blindsSchema, newsSchema, reportSchema } from '../../tournament-table.ts';
import { configSchema, PORTRAIT_COUNT, type PokerConfig } from '../config.ts';
import type { PokerEvent } from '../events.ts';
import { copyOf, type Hand, type HandPlayer, handSchema, playerIn } from '../hand/state.ts';
import { readSchema } from '../house/sharp/reads.ts';
import { STYLES } from '../house/styles.ts';
import { DEPARTURE_REASONS } from '../views.ts';

const occupant = z.object({
  index: counter,
  player: playerSchema,
  portrait: counter.max(PORTRAIT_COUNT - 1).nullable(),
});
const reason = z.enum(DEPARTURE_REASONS);
/**
 * `owed` means that the big blind passed the player, so they wait for it. `new` means that they have not played here
 * yet. `moved` means that they picked their chair, so their next hand must be one in which they post the big blind.
 *
 * In dealer's choice the deal stands in for it. It passes a `moved` player once, and is then `owed` until they have had it.
 */
const blind = z.enum(['new', 'paid', 'owed', 'moved']);

const seat = occupant.extend({
  /** All that the table holds for them, including what they have put into this hand. In a tournament it is a stack. */
  chips: counter,
  /** Their rank by stack in the whole tournament. */
  place: counter.nullable().default(null),
  /** A house player's style. It is null for a member. */
  style: z.enum(STYLES).nullable(),
  /** What sharp house players remember of a member. It goes with the seat. */
  read: readSchema.default({}),
  /** The member for whom this house player stands up after the hand. */
  makesRoomFor: z.string().nullable(),
  /** They stand up after the hand. If they are still in it, `folds` gives up their next turn without a wait. */
  leaving: z.object({ reason, folds: z.boolean() }).nullable(),
  /** In a tournament they are dealt in all the same, and fold at their turn. */
  isSittingOut: z.boolean(),
  bar: z.enum(['break', 'frozen', 'lossLimit']).nullable(),
  isNewAccount: z.boolean(),
  hasWonHouseLimit: z.boolean().default(false),
  /** The buy-in that they named, which was not taken because no hand could start. */
  heldBuyIn: counter.nullable().default(null),
  blind,
  /** The chair that they have picked, and have yet to move to. */
  wishedChair: seatIndex.nullable().default(null),
  timeouts: counter,
  checksOrFolds: z.boolean(),
  selected: z.array(counter).readonly(),
  /** They have pressed Next hand on the result that is showing. Version 1 did not store this. */
  wantsNextHand: z.boolean().default(false),
  /** The moment at which their present decision began. */
  since: counter,
  /**
   * This is `since` for actions taken ahead of the turn. A deal or the player's own decision moves it, but a new turn
   * does not.
   */
  aheadSince: counter.default(0),
  /** Counts the player's actions, because each one restarts their idle clock. */
  presses: counter,
});

/** The last order that a tournament's table took. */
const tournament = z.object({
  order: counter,
  blinds: blindsSchema,
  news: newsSchema,
  isLevelDue: z.boolean().default(false),
  listed: reportSchema.shape.players.readonly(),
  /** The order has been carried out, and the table waits for the next. */
  isDone: z.boolean(),
});

const state = z.object({
  config: configSchema,
  moment: counter,
  /** Counts the times that play has waited, so that each wait has its own clock key. */
  beat: counter,
  phase: z.enum(['waiting', 'choosing', 'playing', 'result']),
  /** The seats are listed in order of arrival. */
  seats: z.array(seat),
  /** The hand in play or just over. `lineUp` lists its players in the same order as `hand.players`. */
  round: z.object({ id: z.string(), lineUp: z.array(occupant).readonly(), hand: handSchema }).nullable(),
  handsDealt: counter,
  /** The chair with the button, or with the deal. */
  button: counter.nullable(),
  /** Play stopped while the dealer was choosing a game, and not because they sat out, so they keep the deal. */
  isDealOwed: z.boolean().default(false),
  lastBigBlind: z.object({ index: counter, playerId: z.string() }).nullable(),
  /** Members who left recently are remembered, so that they cannot avoid the big blind by leaving and returning. */
  leavers: z.array(z.object({ playerId: z.string(), index: counter, blind, afterHand: counter })).readonly(),
  departures: z.array(z.object({ player: playerSchema, reason, chips: counter })).readonly(),
  /** Whether the dealer has made twos wild while choosing a game. */
  isWild: z.boolean(),
  thinkMs: counter,
  hasMoreTime: z.boolean(),
  /** These two are copied from the context, because clocks and views are not given one. */
  mayDeal: z.boolean(),
  housePlayers: z.enum(['welcome', 'off', 'overBudget']),
  isHouseDeclined: z.boolean(),
  housePlayersSeated: counter,
  /** House players who have gone, and whose places stay empty for a while. */
  vacancies: z.array(z.object({ playerId: z.string(), reason: z.enum(['asked', 'noChips']) })).readonly(),
  tournament: tournament.nullable().default(null),
});

export type PokerState = z.infer<typeof state>;
export type PokerSeat = z.infer<typeof seat>;
type PokerContext = Context<PokerConfig>;

/** A step that is being built. Its state is a copy, which the table's rules change in place. */
export interface Draft {
  state: PokerState;
  /** The state as the step found it. */
  before: PokerState;
  context: PokerContext;
  movements: Movement[];
  events: PokerEvent[];
}

export function draftOf(state: PokerState, context: PokerContext): Draft {
  const seats = state.seats.map((seat) => ({ ...seat }));
  const round = state.round && { ...state.round, hand: copyOf(state.round.hand) };
  return { state: { ...state, seats, round }, before: state, context, movements: [], events: [] };
}

/** Versions 2 to 4 only added fields, which the schema fills in. */
export const storedState = storedAs(state, 4, { 1: (stored) => stored, 2: (stored) => stored, 3: (stored) => stored });

export function emptyTable(config: PokerConfig): PokerState {
  return {
    config,
    moment: 0,
    beat: 0,
    phase: 'waiting',
    seats: [],
    round: null,
    handsDealt: 0,
    button: null,
    isDealOwed: false,
    lastBigBlind: null,
    leavers: [],
    departures: [],
    isWild: false,
    thinkMs: 0,
    hasMoreTime: false,
    mayDeal: true,
    housePlayers: 'welcome',
    isHouseDeclined: false,
    housePlayersSeated: 0,
    vacancies: [],
    tournament: null,
  };
}

export function newSeat(index: number, player: Player, since: number): PokerSeat {
  return {
    index,
    player,
    portrait: null,
    chips: 0,
    place: null,
    style: null,
    read: {},
    makesRoomFor: null,
    leaving: null,
    isSittingOut: false,
    bar: null,
    isNewAccount: false,
    hasWonHouseLimit: false,
    heldBuyIn: null,
    blind: 'new',
    wishedChair: null,
    timeouts: 0,
    checksOrFolds: false,
    selected: [],
    wantsNextHand: false,
    since,
    aheadSince: since,
    presses: 0,
  };
}

export const isMember = (seat: PokerSeat): boolean => seat.style === null;
export const hasChair = (seat: PokerSeat): boolean => seat.index < SEAT_COUNT;

export function handInPlay({ phase, round }: PokerState): Hand | undefined {
  return phase === 'playing' ? round?.hand : undefined;
}

/** The seat's player in the hand in play, even if they have folded. */
export function partOf(state: PokerState, seat: PokerSeat): HandPlayer | undefined {
  const hand = handInPlay(state);
  return hand && playerIn(hand, seat.player.id);
}

/** Who must now bet, draw or pick the game. */
export function deciderOf(state: PokerState): PokerSeat | undefined {
  if (state.phase === 'choosing') return state.seats.find((seat) => seat.index === state.button);
  const hand = handInPlay(state);
  const player = hand?.stage === 'bet' || hand?.stage === 'draw' ? hand.players[hand.turn] : undefined;
  return player && seatOf(state, player.id);
}

/** Makes this player's earlier presses stale, and nobody else's. */
export function beginDecision(state: PokerState, seat: PokerSeat): void {
  beginTurn(state, seat);
  seat.aheadSince = state.moment;
}

/** Makes this player's earlier presses stale, except for those that may be made ahead of the turn. */
export function beginTurn(state: PokerState, seat: PokerSeat): void {
  state.moment += 1;
  seat.since = state.moment;
}
