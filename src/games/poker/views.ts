import type { Chips, Player, PlayerId } from '../game.ts';
import type { Card, Rank } from '../shared/cards.ts';
import type { Blinds, TournamentNews } from '../tournament-table.ts';
import type { PokerConfig } from './config.ts';
import type { RankedHand, Ranking } from './ranking/ranking.ts';
import type { Face, VariantId } from './variants.ts';

export type { PokerConfig };

export interface Occupant {
  /**
   * The chair, counted clockwise from 0. An index of SEAT_COUNT or more means that the player is waiting for a chair.
   */
  index: number;
  player: Player;
  /** A house player's portrait number, below PORTRAIT_COUNT. It is null for a member. */
  portrait: number | null;
}

/** Why a player will not be dealt the next hand. `newAccount` means too new to play against the other members here. */
export type Absence =
  'waitingForChair' | 'noChips' | 'sittingOut' | 'break' | 'frozen' | 'lossLimit' | 'newAccount' | 'waitingForBigBlind';

export interface PublicSeat extends Occupant {
  /** Chips in front of them, without what they have put into this hand. */
  stack: Chips;
  /** The chips that they added during this hand, which play from the next. */
  adding: Chips;
  /** A break, a freeze and a loss limit are private, so the table's view shows them as `sittingOut`. */
  absence: Absence | null;
  /** They stand up when this hand ends. */
  isLeaving: boolean;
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
  /** In no peek, the player is beaten and has no card left to turn. */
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
  /** Once the hand is over, this includes their winnings. */
  stack: Chips;
  /** The chips that they have bet in this betting round. */
  bet: Chips;
  /** All that they have put into the hand, `bet` and ante included. A big-blind ante is dead, and is left out. */
  paid: Chips;
  /** `out` occurs only in no peek, for a player who is beaten without having folded. */
  status: 'live' | 'allIn' | 'folded' | 'out';
  /** Their cards in the order dealt, with null for each that is face down. A folded hand shows only its up cards. */
  cards: (Card | null)[];
  /** The hand that their public cards make with the board. It is null if they have folded or show no card. */
  showing: NamedHand | null;
  /** Their latest move in this street, or the move that put them out of the hand. */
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
  /** The winning card's rank, if the best hand that lost has the same name as the one that won. */
  kicker?: Rank;
}

export interface ResultView {
  /** False if all others folded: then no hand is shown. Otherwise see each player's `cards` and `showing`. */
  isShowdown: boolean;
  /** The main pot comes first. */
  pots: PotResult[];
  /** `won` is their share of the pots, and `returned` their uncalled bets. */
  players: { playerId: PlayerId; won: Chips; returned: Chips; net: Chips }[];
}

export interface RaiseOptions {
  /** The word on the buttons. With `complete`, only the preset of that name completes, and any others raise. */
  verb: 'bet' | 'raise' | 'complete';
  /** `least` and `most` are totals for the betting round. */
  least: Chips;
  most: Chips;
  /** Whether any total from `least` to `most` can be typed. Otherwise only the presets and all in are legal. */
  isFreeSize: boolean;
  /**
   * The presets are legal, distinct and rising. None is the whole stack, so there may be none. `cost` is what leaves
   * the stack.
   */
  presets: { size: 'min' | 'half' | 'threeQuarters' | 'pot' | 'listed' | 'complete'; to: Chips; cost: Chips }[];
}

/** What the player to bet may do. Folding is always legal. */
export interface BetOptions {
  /** The cost of calling, which is never more than their stack. If it is 0 they may check. */
  toCall: Chips;
  raise: RaiseOptions | null;
  /** Their stack, if they may put it all in, as a raise or as a call. */
  allIn: Chips | null;
}

export type Turn =
  | { kind: 'bet'; playerId: PlayerId; options: BetOptions }
  | { kind: 'draw'; playerId: PlayerId; maxDiscards: number }
  /** In no peek, the player's cards are turned over automatically, one each time the clock runs out. */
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
  /**
   * The players are listed clockwise from the button's left. After the hand they stay listed, even if they have left.
   */
  players: HandPlayerView[];
  board: Card[];
  /**
   * The pots from earlier betting rounds, with the main pot first. Once the hand is over they are in `result` instead.
   */
  pots: PotView[];
  /** Every chip in the hand, this round's bets included. */
  pot: Chips;
  /** The total to match in this betting round. */
  currentBet: Chips;
  /** Null while an all-in hand is dealt out, and once the hand is over. */
  turn: Turn | null;
  /** In no peek, the player who has the best live hand showing. */
  leaderId: PlayerId | null;
  /** Every move of the hand, oldest first. */
  moves: Move[];
  result: ResultView | null;
}

export interface Menu {
  dealerId: PlayerId;
  isWild: boolean;
  games: { variant: VariantId; isEnabled: boolean }[];
}

export type PhaseView =
  /**
   * The table waits on `players` if too few can be dealt in, on `house` while house players sit down, and on `deal`
   * just before the cards come. A tournament's table waits only on its next `order`.
   */
  | { name: 'waiting'; on: 'players' | 'house' | 'deal' | 'pause' | 'order' }
  | ({ name: 'choosing' } & Menu)
  | { name: 'playing' }
  /** `waitingFor` lists the members who have yet to ask for the next hand. */
  | { name: 'result'; waitingFor: PlayerId[] };

/** Members go for the first five reasons, and house players for the last five. */
export const DEPARTURE_REASONS = [
  'left',
  'timeouts',
  'idle',
  'houseLimit',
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

/**
 * Why no house player may sit. `declined` means that the table was opened without them, and `houseLimit` that a member
 * here has won the day's limit from them.
 */
export type NoHouse = 'off' | 'overBudget' | 'declined' | 'houseLimit';

/** Why a member who bought in now would have to wait for a hand. */
export type Obstacle = NoHouse | 'pause' | 'newAccount';

export interface TournamentView extends TournamentNews {
  blinds: Blinds;
  /** The level has run out, so the next hand has the `next` blinds. */
  isLevelDue: boolean;
  /** The table waits for the tournament. The last hand's result may still be on show. */
  isBetweenHands: boolean;
}

export interface PokerTableView {
  /** The moment at which the present turn began. Buttons on the table's message that name a turn carry it. */
  moment: number;
  config: PokerConfig;
  phase: PhaseView;
  /** The clock that play waits on: a turn, the dealer's pick, the result, the next deal. */
  clockKey: string | null;
  /** The seats in order of index, so those who wait for a chair come last. */
  seats: PublicSeat[];
  /**
   * This is set in the `playing` and `result` phases. A table that has emptied keeps its last result until someone
   * sits.
   */
  hand: HandView | null;
  house: 'welcome' | NoHouse;
  /** Who has stood up since the last deal, oldest first. */
  departures: Departure[];
  tournament: TournamentView | null;
}

export interface OwnCard {
  /** Null in no peek, until it is turned over. */
  card: Card | null;
  face: Face;
  isSelected: boolean;
}

export interface PokerSeatView {
  /** The buttons on the panel carry this moment. */
  moment: number;
  table: PokerTableView;
  seat: PublicSeat;
  /** Empty if they were not dealt in. They keep them after folding. */
  cards: OwnCard[];
  /** Null if they can see no card of their own, or have folded. */
  handSoFar: NamedHand | null;
  /** Set when it is their turn to bet. */
  options: BetOptions | null;
  /** This is set while they have a draw to come, and so may select cards. They may discard once `isTurn` is true. */
  draw: { maxDiscards: number; isTurn: boolean } | null;
  /** Set when they are to pick the game. */
  menu: Menu | null;
  /** This is null when the player cannot choose to check or fold in advance. */
  checkFold: { isOn: boolean } | null;
  /** The range of chips that they may add, if their wallet allows. It is null if they may add none. */
  buyIn: { least: Chips; most: Chips } | null;
  /** The buy-in that they named, which was not taken because of the obstacle. */
  heldBuyIn: Chips | null;
  /** It is set only while they have no chips here. */
  obstacle: Obstacle | null;
  isSittingOut: boolean;
  /** The chair that they have picked, and have yet to move to. */
  wishedChair: number | null;
  /** Their rank by stack in the whole tournament. */
  place: number | null;
  /** How many times in a row they have run out of time. */
  timeouts: number;
  /** The key of the clock that will free their seat because they have no chips or are idle, if one is running. */
  seatClockKey: string | null;
}
