import type { Settings } from '../../settings/registry.ts';

/** A number pays 35 to 1 on a wheel of 38. */
const ROULETTE_PERCENT = (100 * 2) / 38;

/** Six decks, standing on soft 17, with late surrender and doubling after a split, and 3:2 for a blackjack. */
const BLACKJACK_PERCENT = 0.334;

/** The share of hands that are a blackjack which the dealer does not match. */
const PAID_NATURALS_PERCENT = 4.53;

/**
 * The share of its stakes that a game should keep under these settings, in percent; null for one that keeps none.
 * Blackjack's is for main bets played by basic strategy, and adds up each rule's usual effect: good to about a tenth.
 */
export function expectedEdgeOf(game: string, settings: Settings): number | null {
  if (game === 'roulette') {
    const edge = settings['roulette.house_edge'];
    return edge === 'standard' ? ROULETTE_PERCENT : Math.max(ROULETTE_PERCENT, edge / 100);
  }
  if (game !== 'blackjack') return null;
  const [win = 3, per = 2] = settings['blackjack.natural_pays'].split(':').map(Number);
  return (
    BLACKJACK_PERCENT +
    0.55 * (1 / 6 - 1 / settings['blackjack.decks']) +
    (settings['blackjack.hit_soft_17'] ? 0.197 : 0) +
    (settings['blackjack.surrender'] ? 0 : 0.072) +
    (settings['blackjack.double_after_split'] ? 0 : 0.14) +
    PAID_NATURALS_PERCENT * (3 / 2 - win / per)
  );
}
