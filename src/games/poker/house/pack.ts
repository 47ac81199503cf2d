import { ALL_CARDS, type CardNumbers } from '../ranking/masks.ts';

/** The cards that a seat cannot see, to deal from in its head. The first `dealt` of them are out. */
export interface Pack {
  cards: number[];
  dealt: number;
  seed: number;
}

/** It asks for chance only once: the table's own source may be too slow for thousands of cards. */
export function packWithout(seen: CardNumbers, chance: () => number): Pack {
  return { cards: ALL_CARDS.filter((card) => !seen.includes(card)), dealt: 0, seed: (chance() * 2 ** 32) | 1 };
}

/** From 0 up to 1, by xorshift. */
export function random(pack: Pack): number {
  let { seed } = pack;
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  pack.seed = seed;
  return (seed >>> 0) / 2 ** 32;
}

function dealFrom(pack: Pack, index: number): number {
  const card = pack.cards[index] as number;
  pack.cards[index] = pack.cards[pack.dealt] as number;
  pack.cards[pack.dealt++] = card;
  return card;
}

export function takeOut(pack: Pack, cards: CardNumbers): void {
  for (const card of cards) {
    const index = pack.cards.indexOf(card, pack.dealt);
    if (index >= 0) dealFrom(pack, index);
  }
}

/** The cards, and as many random ones as make up the size. */
export function filled(pack: Pack, cards: CardNumbers, size: number): CardNumbers {
  if (cards.length >= size) return cards;
  // Many draws can use up the pack. Then, as at the table, it is shuffled again.
  if (pack.cards.length - pack.dealt < size - cards.length) {
    pack.dealt = 0;
    takeOut(pack, cards);
  }
  const hand = [...cards];
  while (hand.length < size) {
    hand.push(dealFrom(pack, pack.dealt + Math.floor(random(pack) * (pack.cards.length - pack.dealt))));
  }
  return hand;
}
