import type { Chips, Player, PlayerId } from '../game.ts';
import type { Card } from '../shared/cards.ts';
import type { PokerConfig } from './config.ts';
import type { RankedHand, Ranking } from './ranking/ranking.ts';
import type { Face, VariantId } from './variants.ts';

export type { PokerConfig };

export interface Occupant {
  /** The chair, clockwise from 0. From SEAT_COUNT up, they are waiting for one. */
  index: number;
  player: Player;
  /** A house player's, below PORTRAIT_COUNT. Null for a member. */
  portrait: number | null;
}

/** Why someone will not be dealt the next hand. `newAccount`: too new to play against the other members here. */
export type Absence =
  'waitingForChair' | 'noChips' | 'sittingOut' | 'break' | 'frozen' | 'lossLimit' | 'newAccount' | 'waitingForBigBlind';

export interface PublicSeat extends Occupant {
  /** Chips in front of them, without what they have put into this hand. */
  stack: Chips;
  /** Added during this hand, to play from the next. */
  adding: Chips;
  /** In the table's view a break, a freeze and a loss limit are nobody's business, and read `sittingOut`. */
  absence: Absence | null;
  /** They stand up when this hand ends. */
  isLeaving: boolean;
  /** A house player who was asked for the seat. */
  isMakingRoom: boolean;
}

export const MOVE_KINDS = [
  'smallBlind',
  'bigBlind',
  'bringIn',
  'fold',
  'check',
  'call',
  'bet',
  'raise',
  'complete',
  'draw',
  /** No peek: beaten, with no card left to turn. */
  'out',
] as const;

/** Something that a player did, for all to see. Antes are not listed. */
export interface Move {
  playerId: PlayerId;
  /** An index into the variant's streets. */
  street: number;
  kind: (typeof MOVE_KINDS)[number];
  /** The chips that it cost; for a draw, the number of cards. */
  amount: number;
  /** Their total for the betting round afterwards. */
  to: Chips;
  isAllIn: boolean;
  timedOut: boolean;
}

export type NamedHand = Omit<RankedHand, 'value'>;

export interface HandPlayerView extends Occupant {
  /** Once the hand is over, with their winnings. */
  stack: Chips;
  /** In front of them in this betting round. */
  bet: Chips;
  /** All that they have put into the hand, `bet` and ante included. */
  paid: Chips;
  /** `out` is no peek's: beaten, though not folded. */
  status: 'live' | 'allIn' | 'folded' | 'out';
  /** In the order dealt, null where face down. A folded hand keeps only the up cards that all have seen. */
  cards: (Card | null)[];
  /** What the cards that everyone sees make, if any are their own and they have not folded. */
  showing: NamedHand | null;
  /** Their latest in this street, or the one that put them out of the hand. */
  lastMove: Move | null;
  /** How many cards they took, in each draw so far. */
  drawn: number[];
}

interface PotView {
  amount: Chips;
  eligible: PlayerId[];
}

export interface PotResult {
  amount: Chips;
  winners: { playerId: PlayerId; amount: Chips }[];
}

export interface ResultView {
  /** False if all others folded: then no hand is shown. Otherwise see each player's `cards` and `showing`. */
  isShowdown: boolean;
  /** The main pot first. */
  pots: PotResult[];
  /** `won` is their share of the pots, and `returned` their uncalled bets. */
  players: { playerId: PlayerId; won: Chips; returned: Chips; net: Chips }[];
}

export interface RaiseOptions {
  /** What the buttons call it. With `complete`, only the preset of that name completes; any others raise. */
  verb: 'bet' | 'raise' | 'complete';
  /** Totals for the betting round. */
  least: Chips;
  most: Chips;
  /** Whether any total between them will do, so that one can be typed. Otherwise only presets and all in. */
  isFreeSize: boolean;
  /** Legal, distinct and rising; never the whole stack, so there may be none. `cost` is what leaves the stack. */
  presets: { size: 'min' | 'half' | 'threeQuarters' | 'pot' | 'listed' | 'complete'; to: Chips; cost: Chips }[];
}

/** What the player to bet may do. Folding is always legal. */
export interface BetOptions {
  /** 0 means that they may check. Never more than their stack. */
  toCall: Chips;
  raise: RaiseOptions | null;
  /** Their stack, if they may put it all in, as a raise or as a call. */
  allIn: Chips | null;
}

export type Turn =
  | { kind: 'bet'; playerId: PlayerId; options: BetOptions }
  | { kind: 'draw'; playerId: PlayerId; maxDiscards: number }
  /** No peek: their cards are being turned over, one for each tick of the clock. Nobody presses anything. */
  | { kind: 'turnOver'; playerId: PlayerId };

export interface HandView {
  roundId: string;
  variant: VariantId;
  isWild: boolean;
  ranking: Ranking;
  limit: 'noLimit' | 'potLimit' | 'fixedLimit' | 'listed';
  /** The big blind, or the smallest bet. */
  minBet: Chips;
  /** An index into the variant's streets: the latest dealt, or the draw under way. No peek has only street 0. */
  street: number;
  /** The chair with the button. */
  button: number;
  /** Clockwise from the button's left. After the hand they stay listed, even if they have left their chairs. */
  players: HandPlayerView[];
  board: Card[];
  /** Gathered from earlier betting rounds, the main pot first. Empty once the hand is over: see `result`. */
  pots: PotView[];
  /** Every chip in the hand, this round's bets included. */
  pot: Chips;
  /** The total to match in this betting round. */
  currentBet: Chips;
  /** Null while an all-in hand is dealt out, and once the hand is over. */
  turn: Turn | null;
  /** No peek: who has the best live hand showing. */
  leaderId: PlayerId | null;
  /** The whole hand, oldest first. */
  moves: Move[];
  result: ResultView | null;
}

export interface Menu {
  dealerId: PlayerId;
  isWild: boolean;
  games: { variant: VariantId; isEnabled: boolean }[];
}

export type PhaseView =
  /** `players`: too few can be dealt in. `house`: house players are sitting down. `deal`: the cards are coming. */
  | { name: 'waiting'; on: 'players' | 'house' | 'deal' | 'pause' }
  | ({ name: 'choosing' } & Menu)
  | { name: 'playing' }
  | { name: 'result' };

/** For house players: `asked`, `noChips`, `off`, `overBudget`, `noMembers`. For members: the rest, and `noChips`. */
export const DEPARTURE_REASONS = [
  'left',
  'timeouts',
  'idle',
  'noChips',
  'asked',
  'off',
  'overBudget',
  'noMembers',
] as const;

export interface Departure {
  player: Player;
  reason: (typeof DEPARTURE_REASONS)[number];
  chips: Chips;
}

export interface PokerTableView {
  /** For the buttons on the table message. */
  moment: number;
  config: PokerConfig;
  phase: PhaseView;
  /** The clock that play waits on: a turn, the dealer's pick, the result, the next deal. */
  clockKey: string | null;
  /** By index, those waiting for a chair last. */
  seats: PublicSeat[];
  /** While `playing` and in `result`. A table that emptied keeps its last result until someone sits. */
  hand: HandView | null;
  /** Whether house players may sit. `declined`: the table was opened without them. */
  house: 'welcome' | 'off' | 'overBudget' | 'declined';
  canAskForSeat: boolean;
  /** Who has stood up since the last deal, oldest first. */
  departures: Departure[];
}

export interface OwnCard {
  /** Null in no peek, until it is turned over. */
  card: Card | null;
  face: Face;
  isSelected: boolean;
}

export interface PokerSeatView {
  /** For the buttons on the panel. */
  moment: number;
  table: PokerTableView;
  seat: PublicSeat;
  /** Empty if they were not dealt in. They keep them after folding. */
  cards: OwnCard[];
  /** Null if they can see no card of their own, or have folded. */
  handSoFar: NamedHand | null;
  /** Set when it is their turn to bet. */
  options: BetOptions | null;
  /** Set while they have a draw to come, and so may select. They may discard when it `isTurn`. */
  draw: { maxDiscards: number; isTurn: boolean } | null;
  /** Set when they are to pick the game. */
  menu: Menu | null;
  /** Null when it is not on offer. */
  checkFold: { isOn: boolean } | null;
  /** What they may add, wallet allowing. Null if their stack is at the most. */
  buyIn: { least: Chips; most: Chips } | null;
  isSittingOut: boolean;
  /** Time-outs in a row. */
  timeouts: number;
  /** The clock that frees their seat, if one runs: for want of chips, or for idling. */
  seatClockKey: string | null;
}
