import { cardAt, DECK } from '../../shared/cards.ts';
import type { CardSource } from './dealing.ts';
import type { Play } from './state.ts';

/** Six players who draw five cards three times take 90: the deck's last 22, and at least 18 from each reshuffle. */
export const PACK_LABELS = ['deck', 'reshuffle-1', 'reshuffle-2', 'reshuffle-3', 'reshuffle-4'];

/**
 * Deals from the round's packs, with no burns. A pack is committed to before anyone knows what will be thrown, so a
 * reshuffle is a whole deck in which all but the discards are passed over.
 */
export function stockOf({ hand, events }: Play, shuffled: (label: string, size: number) => number[]): CardSource {
  let order: number[] | undefined;

  return () => {
    for (;;) {
      const { pack, position, only } = hand.stock;
      if (position === DECK.length) {
        hand.stock = { pack: pack + 1, position: 0, only: [...hand.muck] };
        events.push({ type: 'reshuffled', audience: 'everyone', pack: labelOf(pack + 1), count: hand.muck.length });
        hand.muck = [];
        order = undefined;
        continue;
      }
      order ??= shuffled(labelOf(pack), DECK.length);
      const card = cardAt(order[position] as number);
      hand.stock = { pack, position: position + 1, only };
      if (!only || only.includes(card)) return { card, pack: labelOf(pack), position };
    }
  };
}

function labelOf(pack: number): string {
  const label = PACK_LABELS[pack];
  if (!label) throw new Error('The hand has run out of cards');
  return label;
}
