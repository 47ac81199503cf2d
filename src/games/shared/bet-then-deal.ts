// The kit for tables at which members bet against the house and one deal then settles every bet. It runs seating,
// Ready, Repeat, Clear, leaving, and the idle, betting and payout clocks. A game supplies its bets and its deal.
import { z } from 'zod';
import {
  type Actor,
  andThen,
  type Chips,
  type Clock,
  type Context,
  type FundsRefusal,
  type Movement,
  type Player,
  type PlayerId,
  type Rules,
  type RulesTypes,
  type SeatAction,
  type SeatRefusal,
  type StepOf,
  step,
  total,
} from '../game.ts';
import { counter, freeChairs, idleClock, playerSchema, seatIndex, seatOf, withSeat } from './state.ts';

export const BETTING_CLOCK = 'betting';
const PAYING_OUT_CLOCK = 'payingOut';

/** The part of a seat that the kit keeps. A game extends it with its bets and with `lastBets`, which Repeat places. */
export const tableSeat = z.object({
  index: seatIndex,
  player: playerSchema,
  isReady: z.boolean(),
  /** The member left after betting closed. The seat is freed once their bets are paid. */
  isLeaving: z.boolean(),
  /** Counts the member's actions, because each one restarts their idle clock. */
  actions: counter,
});

/** The actions that the kit carries out, besides joining and leaving. A game adds them to its own schema. */
export const tableAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('repeat') }),
  z.object({ type: z.literal('clear') }),
]);

export type TableSeat = z.infer<typeof tableSeat>;
export type TableAction = z.infer<typeof tableAction>;

interface TableTypes extends RulesTypes {
  config: { bettingSeconds: number };
  state: { config: { bettingSeconds: number }; seats: TableSeat[] };
  action: { type: string };
}

type SeatOf<T extends TableTypes> = T['state']['seats'][number];
type ContextOf<T extends TableTypes> = Context<T['config']>;

/** The actions that the game carries out itself. The one whose type is `bet` also seats a member who has no seat. */
export type OwnAction<T extends TableTypes> = Exclude<T['action'], TableAction>;

/** An action in progress: the table, the seat of the member who acts, and their wallet. */
export interface Acting<T extends TableTypes> {
  state: T['state'];
  seat: SeatOf<T>;
  wallet: Chips;
  context: ContextOf<T>;
}

/** What a game tells the kit. */
export interface BetThenDeal<T extends TableTypes> {
  /** Adds the game's own fields to the seat of a member who has just sat down. */
  newSeat(seat: TableSeat, state: T['state']): SeatOf<T>;
  hasBet(seat: SeatOf<T>): boolean;
  /** All of the seat's chips that are on the table. */
  chipsOf(seat: SeatOf<T>): Chips;
  isBetting(state: T['state']): boolean;

  /** Why the seat may not take this action now, or null if it may. The kit asks before it acts or calls `act`. */
  obstacleTo(move: OwnAction<T>['type'] | TableAction['type'], state: T['state'], seat: SeatOf<T>): T['refusal'] | null;
  act(acting: Acting<T>, action: OwnAction<T>): StepOf<T> | T['refusal'];
  /** Places the seat's last bets again. */
  repeat(acting: Acting<T>): StepOf<T> | T['refusal'];
  /** Returns all of the seat's bets to its wallet. It is called only while betting is open, for a seat with a bet. */
  returnBets(state: T['state'], seat: SeatOf<T>): StepOf<T>;
  /** The refusal for a member with no seat who bets after betting has closed. */
  lateBetRefusal: T['refusal'];
  /** What the round records when a member with a bet leaves after betting has closed. */
  leavingEvents?(playerId: PlayerId): T['event'][];

  /** Starts the deal. The game then runs the round until it has paid out and opened betting again. */
  closeBetting(state: T['state'], context: ContextOf<T>): StepOf<T>;
  /** The clocks of a seat that has a bet, such as its time to decide. */
  seatClocks?(state: T['state'], seat: SeatOf<T>): Clock[];
  /** The clocks that pace the round while betting is closed. */
  roundClocks(state: T['state']): Clock[];
  /** One of the game's own clocks ran out. */
  expire(state: T['state'], clockKey: string, context: ContextOf<T>): StepOf<T>;
  /** The round's next step, if it needs neither a member nor a clock. The kit asks again until it gets null. */
  advance?(state: T['state'], context: ContextOf<T>): StepOf<T> | null;

  /** The pause after a payout, in which the result stays in view although new bets are already taken. */
  payoutPause: {
    durationMs: number;
    isRunning(state: T['state']): boolean;
    end(state: T['state']): T['state'];
    /** Whether a table at which everyone is ready still waits for the pause to end. */
    delaysDeal: boolean;
  };

  /** Brings the game's own fields up to date, after the kit has taken in any new settings. */
  refresh(state: T['state'], context: ContextOf<T>): T['state'];
  /** Whether a clock that runs out also takes in new settings. An action and `reconfigure` always do. */
  refreshesOnExpiry: boolean;
}

/** The part of `Rules` that the kit provides. */
interface TableRules<T extends TableTypes>
  extends Pick<Rules<T>, 'clocks' | 'expire' | 'reconfigure' | 'close' | 'seats'> {
  act(
    state: T['state'],
    by: Actor,
    action: OwnAction<T> | TableAction | SeatAction,
    context: ContextOf<T>,
  ): StepOf<T> | T['refusal'] | SeatRefusal;
}

export function betThenDeal<T extends TableTypes>(game: BetThenDeal<T>): TableRules<T> {
  return {
    act(state, by, action, context) {
      const result = act(game, refreshed(game, state, context), by, action, context);
      return 'refused' in result ? result : moveOn(game, result, context);
    },
    clocks: (state) => clocks(game, state),
    expire(state, key, context) {
      const current = game.refreshesOnExpiry ? refreshed(game, state, context) : state;
      return moveOn(game, expire(game, current, key, context), context);
    },
    reconfigure: (state, context) => step(refreshed(game, state, context)),
    close(state, context) {
      let emptied: StepOf<T> = step(state);
      for (const seat of state.seats) emptied = andThen(emptied, (next) => standUp(game, next, seat));
      return moveOn(game, emptied, context);
    },
    seats: ({ seats }) =>
      seats.map((seat) => ({ index: seat.index, playerId: seat.player.id, chips: game.chipsOf(seat) })),
  };
}

/** A round keeps the settings that it had at its first bet. */
function refreshed<T extends TableTypes>(game: BetThenDeal<T>, state: T['state'], context: ContextOf<T>): T['state'] {
  return game.refresh(state.seats.some(game.hasBet) ? state : { ...state, config: context.config }, context);
}

function act<T extends TableTypes>(
  game: BetThenDeal<T>,
  before: T['state'],
  { player, wallet }: Actor,
  action: OwnAction<T> | TableAction | SeatAction,
  context: ContextOf<T>,
): StepOf<T> | T['refusal'] | SeatRefusal {
  const seat = seatFor(game, before, player, action.type);
  if ('refused' in seat) return seat;
  const state = withSeat(before, seat);
  const acting = { state, seat, wallet, context };
  if (!isKitAction(action)) return game.obstacleTo(action.type, state, seat) ?? game.act(acting, action);

  switch (action.type) {
    case 'join':
      return step(withSeat(state, { ...seat, isLeaving: false }));
    case 'leave':
      return standUp(game, state, seat);
    case 'ready':
      // The second of two taps on Ready often arrives after the first has closed betting, so it is not refused.
      if (seat.isReady) return step(state);
      return game.obstacleTo('ready', state, seat) ?? step(withSeat(state, { ...seat, isReady: true }));
    case 'repeat':
      return game.obstacleTo('repeat', state, seat) ?? game.repeat(acting);
    case 'clear':
      return game.obstacleTo('clear', state, seat) ?? game.returnBets(state, seat);
  }
}

function isKitAction(action: { type: string }): action is TableAction | SeatAction {
  return ['join', 'leave', 'ready', 'repeat', 'clear'].includes(action.type);
}

/** The member's own seat with this action counted, or a new seat if the action is one that takes a seat. */
function seatFor<T extends TableTypes>(
  game: BetThenDeal<T>,
  state: T['state'],
  player: Player,
  actionType: string,
): SeatOf<T> | T['refusal'] | SeatRefusal {
  const own = seatOf<SeatOf<T>>(state, player.id);
  if (own) return { ...own, player, actions: own.actions + 1 };
  if (actionType !== 'join' && actionType !== 'bet') return { refused: 'notSeated' };
  const [index] = freeChairs(state);
  if (index === undefined) return { refused: 'tableFull' };
  if (actionType === 'bet' && !game.isBetting(state)) return game.lateBetRefusal;
  return game.newSeat({ index, player, isReady: false, isLeaving: false, actions: 0 }, state);
}

/** While betting is open the bets go back. After that they stay, and the seat is freed once they are paid. */
function standUp<T extends TableTypes>(game: BetThenDeal<T>, state: T['state'], seat: SeatOf<T>): StepOf<T> {
  if (game.hasBet(seat) && !game.isBetting(state)) {
    if (seat.isLeaving) return step(state);
    return step(withSeat(state, { ...seat, isLeaving: true }), [], game.leavingEvents?.(seat.player.id));
  }
  const cleared: StepOf<T> = game.hasBet(seat) ? game.returnBets(state, seat) : step(state);
  return andThen(cleared, (next) => step({ ...next, seats: next.seats.filter(({ index }) => index !== seat.index) }));
}

function clocks<T extends TableTypes>(game: BetThenDeal<T>, state: T['state']): Clock[] {
  const running = state.seats.flatMap((seat) =>
    game.hasBet(seat) ? (game.seatClocks?.(state, seat) ?? []) : idleClock(seat.player.id, seat.actions),
  );
  if (!game.isBetting(state)) return [...running, ...game.roundClocks(state)];
  const pause = game.payoutPause;
  if (pause.isRunning(state)) running.push({ key: PAYING_OUT_CLOCK, durationMs: pause.durationMs });
  if (state.seats.some(game.hasBet)) {
    running.push({ key: BETTING_CLOCK, durationMs: state.config.bettingSeconds * 1000 });
  }
  return running;
}

function expire<T extends TableTypes>(
  game: BetThenDeal<T>,
  state: T['state'],
  key: string,
  context: ContextOf<T>,
): StepOf<T> {
  if (key === BETTING_CLOCK) return game.closeBetting(state, context);
  if (key === PAYING_OUT_CLOCK) return step(game.payoutPause.end(state));
  const idle = state.seats.find((seat) => idleClock(seat.player.id, seat.actions).key === key);
  return idle ? standUp(game, state, idle) : game.expire(state, key, context);
}

/** Adds every step that follows by itself, until the table waits for a member or a clock. */
function moveOn<T extends TableTypes>(game: BetThenDeal<T>, done: StepOf<T>, context: ContextOf<T>): StepOf<T> {
  const next = game.isBetting(done.state)
    ? advanceBetting(game, done.state, context)
    : game.advance?.(done.state, context);
  if (!next) return done;
  const joined = andThen(done, () => next);
  return moveOn(game, joined, context);
}

function advanceBetting<T extends TableTypes>(
  game: BetThenDeal<T>,
  state: T['state'],
  context: ContextOf<T>,
): StepOf<T> | null {
  const pause = game.payoutPause;
  if (pause.isRunning(state)) {
    // An empty table must have no clock running, so its pause ends at once.
    if (state.seats.length === 0) return step(pause.end(state));
    if (pause.delaysDeal) return null;
  }
  const isEveryoneReady = state.seats.some(game.hasBet) && state.seats.every((seat) => seat.isReady);
  return isEveryoneReady ? game.closeBetting(state, context) : null;
}

export type BettingObstacle = 'bettingClosed' | 'nothingPlaced' | 'nothingToRepeat';

/** Why a seat may not bet, be ready, repeat or clear. A game's `obstacleTo` adds its own reasons to these. */
export function obstacleToBetting(
  move: 'bet' | TableAction['type'],
  facts: { isBetting: boolean; hasBet: boolean; hasLastBets: boolean },
): BettingObstacle | null {
  if (!facts.isBetting) return 'bettingClosed';
  if (move === 'repeat' && !facts.hasLastBets) return 'nothingToRepeat';
  return move === 'clear' && !facts.hasBet ? 'nothingPlaced' : null;
}

export type MinimumRefusal = FundsRefusal | { refused: 'belowMinimum'; least: Chips };

/**
 * Refuses a bet that is below the minimum. A member who could not afford the minimum is told that instead. `held` is
 * what they have on the table already that would count towards it.
 */
export function refuseBelowMinimum(least: Chips, wallet: Chips, held: Chips = 0): MinimumRefusal {
  return wallet + held < least ? { refused: 'noFunds', needed: least, wallet } : { refused: 'belowMinimum', least };
}

const CHIPS = [10, 50, 100, 500, 1000, 5000];

/**
 * The chips on offer, smallest first. If no standard chip from `least` to `most` is as small as `smallestAtMost`, a
 * chip worth `least` is added in front.
 */
export function chipRack(range: { least: Chips; most: Chips; smallestAtMost: Chips }): Chips[] {
  const rack = CHIPS.filter((chip) => chip >= range.least && chip <= range.most);
  return rack.some((chip) => chip <= range.smallestAtMost) ? rack : [range.least, ...rack];
}

/** The events that go before a bet. The first bet on an empty table starts the round. */
export function openingEvents<Seat>(
  seats: Seat[],
  hasBet: (seat: Seat) => boolean,
): { type: 'roundStarted'; audience: 'everyone' }[] {
  return seats.some(hasBet) ? [] : [{ type: 'roundStarted', audience: 'everyone' }];
}

/** Settles a seat with the house, given what each bet won or lost, and then sends `payout` to the wallet. */
export function payoutMovements(playerId: PlayerId, nets: Chips[], payout: Chips): Movement[] {
  return [
    { kind: 'loss', playerId, amount: total(nets.map((net) => Math.max(0, -net))) },
    { kind: 'win', playerId, amount: total(nets.map((net) => Math.max(0, net))) },
    { kind: 'payout', playerId, amount: payout },
  ];
}

/**
 * The seats that stay after a payout. Nobody is ready, and each seat keeps its bets for Repeat. `betsOf` gives null
 * for a seat that sat the round out, which keeps its earlier bets.
 */
export function seatsAfterPayout<Seat extends TableSeat & { lastBets: unknown }>(
  seats: Seat[],
  betsOf: (seat: Seat) => Seat['lastBets'] | null,
): Seat[] {
  return seats
    .filter((seat) => !seat.isLeaving)
    .map((seat) => ({ ...seat, isReady: false, lastBets: betsOf(seat) ?? seat.lastBets }));
}
