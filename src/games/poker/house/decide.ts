import type { PokerAction } from '../actions.ts';
import { VARIANTS } from '../variants.ts';
import type { Menu, PokerSeatView } from '../views.ts';
import { chooseBet, oneOf } from './betting.ts';
import { discards } from './discards.ts';
import { ownCards, spotOf } from './spot.ts';
import { HABITS, type Style } from './styles.ts';

export interface Mind {
  style: Style;
  /** How many times to deal the hand out. */
  samples: number;
}

const WILD_CHANCE = 0.25;

/** A house player's bet, draw or pick of game, whichever the table is waiting for. */
export function decide(view: PokerSeatView, { style, samples }: Mind, chance: () => number): PokerAction {
  const { hand } = view.table;
  if (view.menu) return pickGame(view.menu, chance);
  if (hand && view.options) {
    return chooseBet(spotOf(view, hand, view.options), HABITS[style], Math.max(samples, 1), chance);
  }
  if (hand && view.draw?.isTurn) {
    const cards = ownCards(view);
    const thrown = discards(hand.ranking, cards, view.draw.maxDiscards);
    return { type: 'discard', positions: thrown.map((card) => cards.indexOf(card)) };
  }
  throw new Error('A house player was asked to decide out of turn');
}

function pickGame({ games }: Menu, chance: () => number): PokerAction {
  const { variant } = oneOf(
    games.filter(({ isEnabled }) => isEnabled),
    chance,
  );
  return { type: 'pick', variant, isWild: VARIANTS[variant].allowsWild && chance() < WILD_CHANCE };
}
