import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import type { Meters, Player } from '../../games/game.ts';
import type { Card } from '../../games/shared/cards.ts';

// A scene holds all that a picture shows and nothing else, so that equal scenes give equal pictures.

export type Tone = 'bright' | 'dark' | 'alarm' | 'quiet';

export interface Tag {
  words: string;
  tone: Tone;
}

export interface HandScene {
  /** Null is a card face down. With no cards, the betting circle shows. */
  cards: (Card | null)[];
  tag: Tag | null;
  /** The points are given separately too, because a crowded seat has no room for the words. */
  total: (Tag & { points: number }) | null;
  /** The stake, or what the hand won or lost. */
  amount: string | null;
  isInPlay: boolean;
  isDimmed: boolean;
}

export interface SeatScene {
  index: number;
  player: Player;
  /** There is always at least one, which has no cards before the deal. */
  hands: HandScene[];
  isDeciding: boolean;
  /** One line on how the side bets or the insurance stand. */
  sideBets: Tag | null;
}

export interface DealerScene {
  hand: HandScene;
  /** It stands under the dealer's title, just before the total. */
  caption: string;
}

export interface TableScene {
  /** Null before the deal. */
  dealer: DealerScene | null;
  naturalPays: BlackjackConfig['naturalPays'];
  /** The board shows the jackpots. If there are none, it shows the dealer's rule in two lines. */
  board: Meters | string[];
  seats: SeatScene[];
}

export interface PanelScene {
  dealer: HandScene;
  seat: SeatScene;
}
