export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['c', 'd', 'h', 's'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A card is written as its rank and then its suit, such as `Ah` or `Td`. */
export type Card = `${Rank}${Suit}`;

/** 2c, 2d, 2h, 2s, 3c and so on to As. Proofs depend on this order, so it never changes. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const NUMBERS = new Map<string, number>(DECK.map((card, number) => [card, number]));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isRed = (card: Card): boolean => suitOf(card) === 'd' || suitOf(card) === 'h';
export const isCard = (text: string): text is Card => NUMBERS.has(text);

/** The card that a number from a pack stands for. A shoe is one deck after another. */
export const cardAt = (number: number): Card => DECK[number % DECK.length] as Card;
export const numberOf = (card: Card): number => NUMBERS.get(card) as number;

/** A card with its position in one of the round's packs, which a proof needs in order to check it. */
export interface DealtCard {
  card: Card;
  pack: string;
  position: number;
}

const SUIT_SIGNS: Record<string, string> = { c: '♣', d: '♦', h: '♥', s: '♠' };

export const rankText = (card: Card): string => card.slice(0, 1).replace('T', '10');
export const cardText = (card: Card): string => `${rankText(card)}${SUIT_SIGNS[card.slice(1)]}`;
export const cardsText = (cards: readonly Card[]): string => cards.map(cardText).join(' ');
