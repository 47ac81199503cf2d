import type { BettingAction } from '../actions.ts';
import type { RaiseOptions } from '../views.ts';
import { judgeByDealing, judgeStarter } from './judgement.ts';
import type { Spot } from './spot.ts';
import type { Habits } from './styles.ts';

const POT_SHARES = [0.5, 0.75, 1];
const ALL_IN_CHANCE = 0.15;
const ALL_IN: BettingAction = { type: 'allIn', isSure: true };

export const oneOf = <Item>(items: readonly Item[], chance: () => number): Item =>
  items[Math.floor(chance() * items.length)] as Item;

export function chooseBet(spot: Spot, habits: Habits, samples: number, chance: () => number): BettingAction {
  const { toCall, raise, allIn } = spot.options;
  const verdict = spot.isBeforeFlop
    ? judgeStarter(spot, habits, chance)
    : judgeByDealing(spot, habits, samples, chance);
  if (raise) {
    if (verdict === 'veryStrong')
      return allIn !== null && chance() < ALL_IN_CHANCE ? ALL_IN : sized(spot, raise, chance);
    const raises = verdict === 'strong' ? habits.aggression : couldBluff(spot) ? habits.bluffs : 0;
    if (chance() < raises) return sized(spot, raise, chance);
  }
  return { type: toCall === 0 ? 'check' : verdict === 'weak' ? 'fold' : 'call' };
}

/** A bluff needs rivals who can all fold, and must be cheap to give up. */
function couldBluff({ hand, options, me, rivals, isLastStreet }: Spot): boolean {
  const isCheap = options.toCall <= hand.minBet && hand.pot + options.toCall < me.stack / 3;
  return !isLastStreet && isCheap && rivals.length <= 3 && rivals.every(({ status }) => status === 'live');
}

/** The offered size nearest to a share of the pot. Bluffs are sized alike, so that the size gives nothing away. */
function sized({ hand, options }: Spot, raise: RaiseOptions, chance: () => number): BettingAction {
  const wanted = hand.currentBet + oneOf(POT_SHARES, chance) * (hand.pot + options.toCall);
  const totals = [...raise.presets.map(({ to }) => to), raise.most];
  const to = totals.reduce((best, each) => (Math.abs(each - wanted) < Math.abs(best - wanted) ? each : best));
  return options.allIn !== null && !raise.presets.some((preset) => preset.to === to) ? ALL_IN : { type: 'raise', to };
}
