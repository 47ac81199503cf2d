import { z } from 'zod';
import type { Movement } from '../../game.ts';
import { type Context, type Player, SEAT_COUNT } from '../../game.ts';
import { counter, playerSchema, seatOf, storedAs } from '../../shared/state.ts';
import { configSchema, PORTRAIT_COUNT, type PokerConfig } from '../config.ts';
import type { PokerEvent } from '../events.ts';
import { copyOf, type Hand, type HandPlayer, handSchema, playerIn } from '../hand/state.ts';
import { STYLES } from '../house/styles.ts';
import { DEPARTURE_REASONS } from '../views.ts';

const occupant = z.object({
  index: counter,
  player: playerSchema,
  portrait: counter.max(PORTRAIT_COUNT - 1).nullable(),
});
const reason = z.enum(DEPARTURE_REASONS);
/** `owed`: the big blind went past them, so they wait for it. `new`: they have not played here yet. */
const blind = z.enum(['new', 'paid', 'owed']);

const seat = occupant.extend({
  /** All that the table holds for them, including what they have put into this hand. */
  chips: counter,
  /** Null for a member. */
  style: z.enum(STYLES).nullable(),
  /** The member for whom this house player stands up after the hand. */
  makesRoomFor: z.string().nullable(),
  /** They stand up after the hand. Unless the table is closing, they fold when their turn comes. */
  leaving: z.object({ reason, folds: z.boolean() }).nullable(),
  isSittingOut: z.boolean(),
  bar: z.enum(['break', 'frozen', 'lossLimit']).nullable(),
  isNewAccount: z.boolean(),
  blind,
  timeouts: counter,
  checksOrFolds: z.boolean(),
  selected: z.array(counter).readonly(),
  /** The moment at which their present decision began. */
  since: counter,
  /** The same for what is decided ahead of the turn: moved by their own decisions and by a deal, not by the turn. */
  aheadSince: counter.default(0),
  /** Each one restarts their idle clock. */
  presses: counter,
});

const state = z.object({
  config: configSchema,
  moment: counter,
  /** Counts what play has waited for, so that each wait has a clock of its own. */
  beat: counter,
  phase: z.enum(['waiting', 'choosing', 'playing', 'result']),
  /** In order of arrival. */
  seats: z.array(seat),
  /** The hand in play or just over. `lineUp` matches its players place for place. */
  round: z.object({ id: z.string(), lineUp: z.array(occupant).readonly(), hand: handSchema }).nullable(),
  handsDealt: counter,
  /** The chair with the button, or with the deal. */
  button: counter.nullable(),
  /** The table stopped while the dealer was choosing, through no doing of theirs, so the deal is still theirs. */
  isDealOwed: z.boolean().default(false),
  lastBigBlind: z.object({ index: counter, playerId: z.string() }).nullable(),
  /** Members who left of late, so that coming straight back does not dodge the big blind. */
  leavers: z.array(z.object({ playerId: z.string(), index: counter, blind, afterHand: counter })).readonly(),
  departures: z.array(z.object({ player: playerSchema, reason, chips: counter })).readonly(),
  /** The dealer's switch, while choosing. */
  isWild: z.boolean(),
  thinkMs: counter,
  hasMoreTime: z.boolean(),
  /** These two are as the context last had them, for clocks and views. */
  mayDeal: z.boolean(),
  housePlayers: z.enum(['welcome', 'off', 'overBudget']),
  isHouseDeclined: z.boolean(),
  housePlayersSeated: counter,
  /** House players who have gone, and whose places stay empty for a while. */
  vacancies: z.array(z.object({ playerId: z.string(), reason: z.enum(['asked', 'noChips']) })).readonly(),
});

export type PokerState = z.infer<typeof state>;
export type PokerSeat = z.infer<typeof seat>;
type PokerContext = Context<PokerConfig>;

/** One step in the making. Its state is a copy, which the table's rules change in place. */
export interface Draft {
  state: PokerState;
  context: PokerContext;
  movements: Movement[];
  events: PokerEvent[];
}

export function draftOf(state: PokerState, context: PokerContext): Draft {
  const seats = state.seats.map((seat) => ({ ...seat }));
  const round = state.round && { ...state.round, hand: copyOf(state.round.hand) };
  return { state: { ...state, seats, round }, context, movements: [], events: [] };
}

export const storedState = storedAs(state, 1);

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
  };
}

export function newSeat(index: number, player: Player, since: number): PokerSeat {
  return {
    index,
    player,
    portrait: null,
    chips: 0,
    style: null,
    makesRoomFor: null,
    leaving: null,
    isSittingOut: false,
    bar: null,
    isNewAccount: false,
    blind: 'new',
    timeouts: 0,
    checksOrFolds: false,
    selected: [],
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

/** Their part in the hand in play, folded or not. */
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

/** The same, but only for the presses that take a turn. */
export function beginTurn(state: PokerState, seat: PokerSeat): void {
  state.moment += 1;
  seat.since = state.moment;
}
