import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import type { Meters, Player } from '../../games/game.ts';
import type { Card } from '../../games/shared/cards.ts';

// Everything that a picture shows and nothing else, so equal scenes mean equal pictures.

export type Tone = 'bright' | 'dark' | 'alarm' | 'quiet';

export interface Tag {
  words: string;
  tone: Tone;
}

export interface HandScene {
  /** Null is a card face down. With no cards, the betting circle shows. */
  cards: (Card | null)[];
  tag: Tag | null;
  total: Tag | null;
  /** The stake, or what the hand won or lost. */
  amount: string | null;
  isInPlay: boolean;
  isDimmed: boolean;
}

export interface SeatScene {
  index: number;
  player: Player;
  /** At least one. */
  hands: HandScene[];
  isDeciding: boolean;
  /** How the side bets are doing. */
  aside: Tag | null;
}

export interface DealerScene {
  hand: HandScene;
  verb: string;
}

export interface TableScene {
  /** Null before the deal. */
  dealer: DealerScene | null;
  naturalPays: BlackjackConfig['naturalPays'];
  /** The jackpots, or with none on offer, the dealer's rule in two lines. */
  board: Meters | string[];
  seats: SeatScene[];
}

export interface PanelScene {
  dealer: HandScene;
  seat: SeatScene;
}
