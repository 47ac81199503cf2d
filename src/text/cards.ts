import type { Card } from '../games/shared/cards.ts';

const SUIT_SIGNS: Record<string, string> = { c: '♣', d: '♦', h: '♥', s: '♠' };

export const rankText = (card: Card): string => card.slice(0, 1).replace('T', '10');
export const cardText = (card: Card): string => `${rankText(card)}${SUIT_SIGNS[card.slice(1)]}`;
export const cardsText = (cards: readonly Card[]): string => cards.map(cardText).join(' ');
