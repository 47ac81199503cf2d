import { equity } from './equity.ts';
import { isRaise } from './reading.ts';
import { prospectOf, type Spot } from './spot.ts';
import { placeAmongStarters } from './starting-hands.ts';
import type { Habits } from './styles.ts';

/** `playable` is worth the price, and no more. */
type Verdict = 'weak' | 'playable' | 'strong' | 'veryStrong';

const wobble = (chance: () => number, most: number): number => 1 + most * (2 * chance() - 1);

/** How much better than the price a hand must be. */
function cautionIn({ hand, options: { toCall }, me, stake }: Spot, habits: Habits): number {
  // Style shows in small pots. If it did in big ones, waiting for a good hand would be enough to win.
  const whim = 1 / (1 + stake / (15 * hand.minBet));
  const isCheap = toCall <= hand.minBet;
  const isCommitted = me.paid > me.stack;
  return habits.caution ** whim * (isCheap ? 0.9 : 1) * (isCommitted ? 0.85 : 1);
}

/** Before the flop, a hand's place among starting hands is set against the range that the betting suggests. */
export function judgeStarter(spot: Spot, habits: Habits, chance: () => number): Verdict {
  const { hand, options, me, rivals, price } = spot;
  const place = placeAmongStarters(spot.cards) * wobble(chance, 0.15);
  const room = (3 / rivals.length) ** 0.5;
  if (!hand.moves.some(isRaise)) {
    if (place < habits.raises * room) return 'strong';
    return place < habits.plays * room * (options.toCall < hand.minBet ? 1.4 : 1) ? 'playable' : 'weak';
  }
  const bigBlinds = (me.bet + options.toCall) / hand.minBet;
  // The floor keeps aces and kings in, however deep the stacks.
  const theirRange = Math.max(0.02, Math.min(1, 1.6 / bigBlinds ** 0.8) * room ** 0.5);
  if (place < Math.min(0.03, theirRange / 3)) return 'veryStrong';
  if (place < theirRange * habits.raises * 0.8) return 'strong';
  // Omaha hands run closer together, so more of them are worth a given price.
  const evenPrice = hand.ranking === 'omaha' ? 0.42 : 0.36;
  const worthCalling = Math.min(theirRange, habits.plays * room) * (evenPrice / (price * cautionIn(spot, habits))) ** 2;
  return place < worthCalling ? 'playable' : 'weak';
}

export function judgeByDealing(spot: Spot, habits: Habits, samples: number, chance: () => number): Verdict {
  const prospect = prospectOf(spot);
  const share = equity(prospect, samples, chance) * wobble(chance, 0.04);
  const even = 1 / prospect.rivals.reduce((players, { tries }) => players + Math.min(1, tries), 1);
  const edge = (share - even) / (1 - even);
  if (share < spot.price * cautionIn(spot, habits)) return 'weak';
  if (edge > 0.8) return 'veryStrong';
  return edge > habits.edge ? 'strong' : 'playable';
}
