export const SEAT_COUNT = 6;

/** A whole number of chips, always a safe integer. */
export type Chips = number;
export type PlayerId = string;

export interface Player {
  id: PlayerId;
  name: string;
  /** Drawn instead of a name that the bundled fonts cannot draw. */
  username: string;
}

/** The player who acts, with their balance as the action begins. The ledger checks again what they can afford. */
export interface Actor {
  player: Player;
  wallet: Chips;
  /** A moderator has timed them out. Their stakes are refused for them; a game that deals without a stake must check. */
  isInTimeout?: boolean;
}

/** A member's limits. The ledger enforces them on stakes, so only a game that deals without a stake must check them. */
export interface Standing {
  /** Why they may not be dealt in. */
  bar: 'break' | 'frozen' | 'lossLimit' | null;
  /** How much more their loss limit lets them bring to a table: Infinity if they have none. */
  allowance: Chips;
  /** Their account is too new to play for chips against other members. */
  isNewAccount: boolean;
  /** They have won as much from house players today as one member may. */
  hasWonHouseLimit: boolean;
}

/** Everything the rules may know of the outside world. */
export interface Context<Config> {
  /** The settings as they are now. A round copies them as it starts. */
  config: Config;
  /** The round in play, or the next one if none is. */
  roundId: string;
  /**
   * The round's own shuffle of 0 to size - 1. The same label gives the same order, after a restart too. The first
   * call fixes the round's entropy, so make it no sooner than the deal, and never after the step's `roundEnded`.
   */
  pack(label: string, size: number): number[];
  /** False while play is paused, the game is off or a season ends. A member's action that starts one is vetoed. */
  mayStartRound: boolean;
  /** For whoever acts or is seated. Of anyone else it knows only the age of their account. */
  standingOf(playerId: PlayerId): Standing;
  /** Whether moderators and the day's budget let house players sit. */
  housePlayers: 'welcome' | 'off' | 'overBudget';
  /** From 0 up to 1, for house players: unrelated to any pack, and different on every call. */
  chance(): number;
  /** Draws a lot from 0 to count - 1, for who goes first. */
  lot(count: number): number;
  /** The jackpot meters. They are locked at these figures during any step that pays one. */
  meters: Meters;
}

/**
 * A seat is kept for as long as the table holds any of its player's chips. Those who wait for a chair have an index
 * from SEAT_COUNT up.
 */
export interface Seat {
  index: number;
  playerId: PlayerId;
  chips: Chips;
  /** At a tournament's table, their hands are being folded for them. A `join` brings them back. */
  isAbsent?: boolean;
}

/** A running clock. It keeps running from step to step for as long as its key stays the same. */
export interface Clock {
  key: string;
  durationMs: number;
  /** The member whom it waits for, who is mentioned if they let it run. */
  turnOf?: PlayerId;
  /** It paces something that a live page animates, and waits a few seconds more for a seated member's page to finish. */
  awaitsPages?: boolean;
}

/**
 * One line of a round's record, which the runtime opens on `roundStarted` and closes on `roundEnded`. There are none
 * outside a round, and a step never both ends one round and starts the next. The audience `nobody` is for a card
 * that even its owner may not see.
 */
export interface RoundEvent {
  type: string;
  audience: 'everyone' | 'nobody' | { only: PlayerId };
  [fact: string]: unknown;
}

export interface RoundEnded extends RoundEvent {
  type: 'roundEnded';
  /** One for everyone who played, house players too. Statistics, loss limits and the house's budget count these. */
  results: PlayerResult[];
}

export interface Step<State, Event = RoundEvent> {
  state: State;
  movements: Movement[];
  events: Event[];
}

/** Why an action was not allowed, with the facts needed to say what would work. A bug throws instead. */
export interface Refusal {
  refused: string;
}

/** `houseLimit` is for a member who may not play house players today, at a table where others are playing them. */
export type SeatRefusal =
  { refused: 'tableFull' } | { refused: 'notSeated' } | { refused: 'inTimeout' } | { refused: 'houseLimit' };
/** `least` is given if the wallet is short even of the least that the table takes, so that staking less cannot help. */
export type FundsRefusal = { refused: 'noFunds'; needed: Chips; wallet: Chips; least?: Chips };

/**
 * The actions that every game takes. `chair` is a wish, and a member whose chair has just been taken gets another. A game
 * may refuse a costly `leave` to ask again, but not one that `isSure`.
 */
export type SeatAction = { type: 'join'; chair?: number } | { type: 'leave'; isSure?: boolean };

export type StoodUpCause = 'idle' | 'timeouts' | 'noChips' | 'houseLimit';

/** The types that one game's rules work with. */
export interface RulesTypes {
  config: unknown;
  state: unknown;
  action: unknown;
  event: RoundEvent;
  refusal: Refusal;
  tableView: unknown;
  seatView: unknown;
}

export type StepOf<T extends RulesTypes> = Step<T['state'], T['event']>;

/**
 * Rules are pure functions over plain data, and the runtime makes them durable. No function may change its arguments.
 * Views are built field by field, and are all that pictures, text and buttons ever get.
 */
export interface Rules<T extends RulesTypes = RulesTypes> {
  /** Raise it with any change to the shape of the state, and teach `load` the old shape. */
  readonly version: number;
  open(context: Context<T['config']>): T['state'];
  /** Upgrades and validates stored state, or throws. */
  load(stored: unknown, version: number): T['state'];
  act(
    state: T['state'],
    by: Actor,
    action: T['action'] | SeatAction,
    context: Context<T['config']>,
  ): StepOf<T> | T['refusal'];
  clocks(state: T['state']): Clock[];
  /** A clock ran out. This never refuses and never takes from a wallet. */
  expire(state: T['state'], clockKey: string, context: Context<T['config']>): StepOf<T>;
  /** Something in the context has changed: settings, a pause, house players. A round under way keeps its settings. */
  reconfigure(state: T['state'], context: Context<T['config']>): StepOf<T>;
  /** Everybody leaves. A round that can no longer be called off is played out first, on its clocks. */
  close(state: T['state'], context: Context<T['config']>): StepOf<T>;
  /**
   * The moment at which this player's present decision began. Views carry the moment they show and buttons carry it
   * back, so a press from an earlier one is stale. That lets one public button serve players who decide independently.
   */
  decidingSince(state: T['state'], playerId: PlayerId, action?: T['action'] | SeatAction): number;
  seats(state: T['state']): Seat[];
  /**
   * Why the step that gave this state freed the member's seat, which they are then told. The runtime knows of leaving,
   * the idle clock, kicks and closings, so only a game that frees seats for other reasons needs this.
   */
  whyStoodUp?(state: T['state'], playerId: PlayerId): StoodUpCause | null;
  tableView(state: T['state']): T['tableView'];
  /** `table` is this state's table view, if the caller has it, so that a seat's view can hold it and need not build another. */
  seatView(state: T['state'], playerId: PlayerId, table?: T['tableView']): T['seatView'];
}

/** House players' ids begin with this, which no Discord id does. */
export const HOUSE_ID_PREFIX = 'house-';

export const isHousePlayer = (playerId: PlayerId): boolean => playerId.startsWith(HOUSE_ID_PREFIX);

/** Whatever its code, a refusal for want of chips says what was `needed` and what was in the `wallet`. */
export const isForFunds = (refusal: Refusal): refusal is Refusal & Omit<FundsRefusal, 'refused'> =>
  'needed' in refusal && 'wallet' in refusal;

export function isRefusal<T extends object>(result: T): result is Extract<T, Refusal> {
  return 'refused' in result;
}

export function step<State, Event = never>(
  state: State,
  movements: Movement[] = [],
  events: Event[] = [],
): Step<State, Event> {
  return { state, movements: movements.filter((movement) => movement.amount !== 0), events };
}

/** Continues a step with another, as one. */
export function andThen<State, Event>(
  first: Step<State, Event>,
  next: (state: State) => Step<State, Event>,
): Step<State, Event> {
  const second = next(first.state);
  return step(second.state, [...first.movements, ...second.movements], [...first.events, ...second.events]);
}

export function total(amounts: readonly Chips[]): Chips {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

export const TIERS = ['GRAND', 'MAJOR', 'MINOR'] as const;

export type Tier = (typeof TIERS)[number];
/** A server's progressive jackpots. */
export type Meters = Record<Tier, Chips>;

/** What the house starts each meter with, and puts back after a hit. */
export const METER_SEEDS: Meters = { GRAND: 500_000, MAJOR: 100_000, MINOR: 25_000 };

/**
 * - `stake`, `buyIn`: from the wallet to the table. A member's limits can veto them.
 * - `refund`, `payout`, `cashOut`: from the table to the wallet.
 * - `loss`, `win`: from the table to the house, and the other way.
 * - `pot`: from one player's chips on the table to another's.
 * - `meterFeed`: from the house to a meter, for this player's stake.
 * - `jackpot`: from a meter to the player's chips on the table. The ledger then reseeds the meter.
 *
 * A house player has no wallet: the house-player account stands in for it.
 */
export type Movement = { playerId: PlayerId; amount: Chips } & (
  | { kind: 'stake' | 'buyIn' | 'refund' | 'payout' | 'cashOut' | 'loss' | 'win' }
  | { kind: 'pot'; toId: PlayerId }
  | { kind: 'meterFeed' | 'jackpot'; tier: Tier }
);

export type MovementKind = Movement['kind'];

/** How a round went for one player. `net` is what they won, or if negative lost, side bets and jackpots included. */
export interface PlayerResult {
  playerId: PlayerId;
  staked: Chips;
  net: Chips;
}

/** The arguments for a message that selects on `outcome`, which is `won`, `lost` or `even`. */
export function netResult(net: Chips): { outcome: 'won' | 'lost' | 'even'; amount: Chips } {
  return { outcome: net === 0 ? 'even' : net > 0 ? 'won' : 'lost', amount: Math.abs(net) };
}
