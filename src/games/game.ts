export const SEAT_COUNT = 6;
export const IDLE_SEAT_MS = 5 * 60 * 1000;

/** A whole number of chips, always a safe integer. */
export type Chips = number;
export type PlayerId = string;

export interface Player {
  id: PlayerId;
  name: string;
  /** Drawn instead of a name that the bundled fonts cannot draw. */
  username: string;
}

/** Whoever acts, with their wallet as the action begins. The ledger has the last word on what they can afford. */
export interface Actor {
  player: Player;
  wallet: Chips;
}

/** Everything the rules may know of the outside world. */
export interface Context<Config> {
  /** The settings as they are now. A round copies them as it starts. */
  config: Config;
  /** The round in play, or the next one if none is. */
  roundId: string;
  /** The round's own shuffle of 0 to size - 1. The same label gives the same order, after a restart too. */
  pack(label: string, size: number): number[];
}

/** A seat is kept for as long as the table holds any of its player's chips. */
export interface Seat {
  index: number;
  playerId: PlayerId;
  chips: Chips;
}

/** A running clock. It keeps running from step to step for as long as its key stays the same. */
export interface Clock {
  key: string;
  durationMs: number;
}

export type MovementKind = 'stake' | 'refund' | 'loss' | 'win' | 'payout';

export interface Movement {
  kind: MovementKind;
  playerId: PlayerId;
  amount: Chips;
}

/** One line of a round's record. The runtime opens the record on `roundStarted` and closes it on `roundEnded`. */
export interface RoundEvent {
  type: string;
  audience: 'everyone' | { only: PlayerId };
  [fact: string]: unknown;
}

export interface Step<State> {
  state: State;
  movements: Movement[];
  events: RoundEvent[];
}

/** An expected "no", with the facts needed to say what would work. Bugs throw instead. */
export interface Refusal {
  refused: string;
}

export type SeatRefusal = { refused: 'tableFull' } | { refused: 'notSeated' };
export type FundsRefusal = { refused: 'noFunds'; needed: Chips; wallet: Chips };

/** The actions that every game takes. */
export type SeatAction = { type: 'join' } | { type: 'leave' };

/**
 * A game is pure functions over plain data; the runtime makes it durable. No function may change its arguments.
 * Views are built field by field, and are all that pictures, text and buttons ever get.
 */
export interface Game<Config, State, Action, TableView, SeatView> {
  readonly id: string;
  /** Raise it with any change to the shape of `State`, and teach `load` the old shape. */
  readonly version: number;
  open(context: Context<Config>): State;
  /** Upgrades and validates stored state, or throws. */
  load(stored: unknown, version: number): State;
  act(state: State, by: Actor, action: Action | SeatAction, context: Context<Config>): Step<State> | Refusal;
  clocks(state: State): Clock[];
  /** A clock ran out. This never refuses and never takes from a wallet. */
  expire(state: State, clockKey: string, context: Context<Config>): Step<State>;
  /** Takes up changed settings, unless a round is under way. */
  reconfigure(state: State, context: Context<Config>): State;
  /** Everybody leaves. A round that can no longer be called off is played out first, on its clocks. */
  close(state: State, context: Context<Config>): Step<State>;
  /**
   * The moment at which this player's present decision began. Views carry the moment they show and buttons carry it
   * back; a press from an earlier one is stale. One public button can so serve players who decide independently.
   */
  decidingSince(state: State, playerId: PlayerId): number;
  seats(state: State): Seat[];
  tableView(state: State): TableView;
  seatView(state: State, playerId: PlayerId): SeatView;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

export function isRefusal<T extends object>(result: T): result is Extract<T, Refusal> {
  return 'refused' in result;
}

export function step<State>(state: State, movements: Movement[] = [], events: RoundEvent[] = []): Step<State> {
  return { state, movements: movements.filter((movement) => movement.amount !== 0), events };
}

/** Continues a step with another, as one. */
export function andThen<State>(first: Step<State>, next: (state: State) => Step<State>): Step<State> {
  const second = next(first.state);
  return step(second.state, [...first.movements, ...second.movements], [...first.events, ...second.events]);
}

export function total(amounts: readonly Chips[]): Chips {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}
