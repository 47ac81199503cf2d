// The kit for tables at which members bet against the house and one deal then settles every bet. It runs seating,
// Ready, Repeat, Again, Clear, leaving, and the idle, betting and payout clocks. A game supplies its bets and deal.
import * as z from 'zod';
import {
  type Actor,
  andThen,
  type Chips,
  type Clock,
  type Context,
  type Player,
  type PlayerId,
  type Rules,
  type RulesTypes,
  type SeatAction,
  type SeatRefusal,
  type StepOf,
  step,
} from '../game.ts';
import { counter, freeChairs, idleClock, playerSchema, requireSeat, seatIndex, seatOf, withSeat } from './state.ts';

const BETTING_CLOCK = 'betting';
export const PAYING_OUT_CLOCK = 'payingOut';

/** The part of a seat that the kit keeps. A game extends it with its bets and with `lastBets`, which Repeat places. */
export const tableSeat = z.object({
  index: seatIndex,
  player: playerSchema,
  isReady: z.boolean(),
  /** The member left after betting closed. The seat is freed once their bets are paid. */
  isLeaving: z.boolean(),
  /** The seat had no bet in the last deal, so Ready does not wait for it unless it bets. Joining again ends this. */
  isAway: z.boolean(),
  /** Counts the member's actions, because each one restarts their idle clock. */
  actions: counter,
});

/** The part of a table's state that the kit keeps, besides the seats. A game extends it. */
export const tableState = z.object({
  /** How often a member who is alone at the table has restarted the betting clock that is running. */
  restarts: counter,
});

/** Those fields at a new table, and after a payout. */
export const NEW_ROUND: TableState = { restarts: 0 };

/** Upgrades a state that was stored before the kit kept `restarts` and `isAway`. */
export function withWaitingFields(stored: unknown): unknown {
  const state = z.looseObject({ seats: z.array(z.looseObject({})) }).parse(stored);
  return { ...state, ...NEW_ROUND, seats: state.seats.map((seat) => ({ ...seat, isAway: false })) };
}

/** The actions that the kit carries out, besides joining and leaving. A game adds them to its own schema. */
export const tableAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('repeat') }),
  // This is Repeat and then Ready.
  z.object({ type: z.literal('again') }),
  z.object({ type: z.literal('clear') }),
  // This stands for a press that changes no bet, such as opening a form. It shows that the member is still there.
  z.object({ type: z.literal('stay') }),
]);

export type TableSeat = z.infer<typeof tableSeat>;
export type TableState = z.infer<typeof tableState>;
export type TableAction = z.infer<typeof tableAction>;
/** The kit's moves that a game may refuse. Again is legal when the member has last bets and may bet. */
export type TableMove = Exclude<TableAction['type'], 'stay'>;

interface TableTypes extends RulesTypes {
  config: { bettingSeconds: number };
  state: TableState & { config: { bettingSeconds: number }; seats: TableSeat[] };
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
  obstacleTo(move: OwnAction<T>['type'] | TableMove, state: T['state'], seat: SeatOf<T>): T['refusal'] | null;
  act(acting: Acting<T>, action: OwnAction<T>): StepOf<T> | T['refusal'];
  /** Places whatever of the seat's last bets is missing from the felt, which may be nothing. It takes none back. */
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

  /**
   * The pause after a payout, in which the result stays in view although new bets are already taken. It ends early
   * when every seat is ready.
   */
  payoutPause: {
    durationMs: number;
    isRunning(state: T['state']): boolean;
    end(state: T['state']): T['state'];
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
      if ('refused' in result) return result;
      const isAlone = state.seats.length === 1 && result.state.seats.length === 1;
      const restarts = state.restarts + (isAlone && hasBettingClock(game, state) ? 1 : 0);
      return moveOn(game, { ...result, state: { ...result.state, restarts } }, context);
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
      return step(inChair(game, state, { ...seat, isLeaving: false, isAway: false }, action.chair));
    case 'stay':
      return step(state);
    case 'leave':
      return standUp(game, state, seat);
    case 'ready':
      // The second of two taps on Ready often arrives after the first has closed betting, so it is not refused.
      if (seat.isReady) return step(state);
      return game.obstacleTo('ready', state, seat) ?? step(withSeat(state, { ...seat, isReady: true }));
    case 'repeat':
      return game.obstacleTo('repeat', state, seat) ?? game.repeat(acting);
    case 'again':
      return again(game, acting);
    case 'clear':
      return game.obstacleTo('clear', state, seat) ?? game.returnBets(state, seat);
  }
}

/** A seat with a bet stays where it is, because its chips are known by their chair's colour. */
function inChair<T extends TableTypes>(
  game: BetThenDeal<T>,
  state: T['state'],
  seat: SeatOf<T>,
  chair: number | undefined,
): T['state'] {
  if (chair === undefined || game.hasBet(seat) || !freeChairs(state).includes(chair)) return withSeat(state, seat);
  return withSeat(
    { ...state, seats: state.seats.filter(({ index }) => index !== seat.index) },
    { ...seat, index: chair },
  );
}

/** If the last bets are refused, the seat does not become ready either. */
function again<T extends TableTypes>(game: BetThenDeal<T>, acting: Acting<T>): StepOf<T> | T['refusal'] {
  const { state, seat } = acting;
  // As with Ready, a second tap that arrives after the first has closed betting is not refused.
  if (seat.isReady && !game.isBetting(state)) return step(state);
  const placed = game.obstacleTo('again', state, seat) ?? game.repeat(acting);
  if ('refused' in placed) return placed;
  return andThen(placed, (next) =>
    step(withSeat(next, { ...requireSeat<SeatOf<T>>(next, seat.player.id), isReady: true })),
  );
}

function isKitAction(action: { type: string }): action is TableAction | SeatAction {
  return ['join', 'leave', 'stay', 'ready', 'repeat', 'again', 'clear'].includes(action.type);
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
  return game.newSeat({ index, player, isReady: false, isLeaving: false, isAway: false, actions: 0 }, state);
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
  if (pause.isRunning(state)) running.push({ key: PAYING_OUT_CLOCK, durationMs: pause.durationMs, awaitsPages: true });
  if (hasBettingClock(game, state)) {
    const key = state.restarts > 0 ? `${BETTING_CLOCK}:${state.restarts}` : BETTING_CLOCK;
    running.push({ key, durationMs: state.config.bettingSeconds * 1000 });
  }
  return running;
}

function hasBettingClock<T extends TableTypes>(game: BetThenDeal<T>, state: T['state']): boolean {
  return game.isBetting(state) && state.seats.some(game.hasBet);
}

const isBettingClock = (key: string): boolean => key.split(':')[0] === BETTING_CLOCK;

/** The key of the betting clock among these. If it is not running, this is the key with which it will start. */
export function bettingClockKey(running: Clock[]): string {
  return running.find(({ key }) => isBettingClock(key))?.key ?? BETTING_CLOCK;
}

function expire<T extends TableTypes>(
  game: BetThenDeal<T>,
  state: T['state'],
  key: string,
  context: ContextOf<T>,
): StepOf<T> {
  if (isBettingClock(key)) return closeBetting(game, state, context);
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
  const { seats } = state;
  const pause = game.payoutPause;
  // An empty table must have no clock running, so its pause ends at once.
  if (seats.length === 0 && pause.isRunning(state)) return step(pause.end(state));
  if (!hasBettingClock(game, state)) return state.restarts > 0 ? step({ ...state, ...NEW_ROUND }) : null;
  const isEveryoneReady = seats.every((seat) => seat.isReady || (seat.isAway && !game.hasBet(seat)));
  return isEveryoneReady ? closeBetting(game, state, context) : null;
}

function closeBetting<T extends TableTypes>(game: BetThenDeal<T>, state: T['state'], context: ContextOf<T>): StepOf<T> {
  const pause = game.payoutPause;
  const seats = state.seats.map((seat) => ({ ...seat, isAway: !game.hasBet(seat) }));
  return game.closeBetting({ ...(pause.isRunning(state) ? pause.end(state) : state), ...NEW_ROUND, seats }, context);
}
