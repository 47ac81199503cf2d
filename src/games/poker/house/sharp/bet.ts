import type { Chips } from '../../../game.ts';
import type { BettingAction } from '../../actions.ts';
import type { CardNumbers } from '../../ranking/masks.ts';
import type { BetOptions } from '../../views.ts';
import { type Knowledge, observerWith, type Plan, planAfter } from './beliefs.ts';
import { clamp } from './ranges.ts';
import { situationAt } from './situation.ts';
import { overbetSize, usualSize } from './sizing.ts';
import { holdemIndexOf, STARTERS } from './starters.ts';

export interface Intent extends Plan {
  /** What a raise would be to, and what an overbet would be. */
  to: Chips;
  overbet: Chips | null;
  /** The index of the player's own hand. */
  own: number;
}

/** How a sharp player would play every hand now. */
export function planNow(knowledge: Knowledge, cards: CardNumbers, { raise }: BetOptions): Intent {
  const { hand, playerId } = knowledge;
  const situation = situationAt(hand, hand.moves.length, { playerId, street: hand.street });
  const to = raise ? clamp(usualSize(situation), raise.least, raise.most) : 0;
  const own = situation.game === 'omaha' ? STARTERS.omaha.hands.length : holdemIndexOf(cards);
  const plan = planAfter(observerWith(knowledge, cards), hand.moves.length, situation, to);
  return { ...plan, to, overbet: overbetSize(situation), own };
}

/** A sharp house player's bet, with these cards. */
export function sharpBet(
  knowledge: Knowledge,
  cards: CardNumbers,
  options: BetOptions,
  chance: () => number,
): BettingAction {
  const { toCall, raise, allIn } = options;
  const { field, raises, overbets, stays, to: usual, overbet, own } = planNow(knowledge, cards, options);
  const kind = field.kindOf[own] as number;
  const roll = chance();
  if (roll < (raises[kind] as number)) {
    const to = overbet !== null && roll < (overbets?.[kind] ?? 0) ? overbet : usual;
    return to === raise?.most && allIn !== null ? { type: 'allIn', isSure: true } : { type: 'raise', to };
  }
  return { type: toCall === 0 ? 'check' : roll < (stays[kind] as number) ? 'call' : 'fold' };
}
