import type { Chips, Player } from '../../games/game.ts';
import type { Card } from '../../games/shared/cards.ts';

// A scene holds everything that a picture shows and nothing else, so equal scenes mean equal pictures.

export interface Face {
  card: Card;
  isWild: boolean;
  isDimmed: boolean;
}

export interface Tag {
  words: string;
  tone: 'bright' | 'alarm' | 'quiet';
}

export interface SeatScene {
  index: number;
  player: Player;
  /** Only house players have a portrait. */
  portrait: number | null;
  /** This is their stack, or at a showdown the name of their hand. */
  caption: Chips | string;
  bet: Chips;
  /** Null is a card that lies face down. */
  cards: (Face | null)[];
  tag: Tag | null;
  isDealer: boolean;
  standing: 'in' | 'out' | 'acting' | 'won';
}

export interface BoardScene {
  seats: SeatScene[];
  board: Face[];
  mainPot: Chips;
  sidePots: Chips[];
  /** These words are drawn in place of the pots when there are none. */
  call: string;
}

export interface RowsScene {
  seats: SeatScene[];
  title: string;
  isWild: boolean;
  /** At a showdown, the first five cards of each shown hand are the ones that play. */
  isShowdown: boolean;
  pot: Chips;
}

export interface HandScene {
  cards: { face: Face | null; mark: 'keep' | 'discard' | 'hidden' | 'showing' | null }[];
  board: Face[];
  name: string;
}
