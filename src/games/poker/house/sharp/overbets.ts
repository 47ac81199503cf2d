import { pressureOn } from './leanings.ts';
import { raisingChances } from './raising.ts';
import { clamp, combine } from './ranges.ts';
import { overbetSize } from './sizing.ts';
import { beliefOf, type Policy, type Turn } from './turn.ts';

/** These shares of the hands that could overbet the river do so. The rest protect the usual size. */
const OVERBETS = { value: 0.7, bluffs: 0.55 };
/** Value moves to the size that gets called, by this power of how readily overbets are, but some stays in each size. */
const VALUE_SHIFT = { power: 3, least: 0.1, most: 0.9 };

/**
 * Adds the river's larger size, where there is room for it. It takes some of the best hands and the bluffs that they
 * carry, more of the first against rivals who call it too often, and more of the second against those who fold.
 */
export function withOverbets(turn: Turn, policy: Policy): Policy {
  const to = overbetSize(turn);
  if (to === null) return policy;
  const beliefs = turn.beliefs.map(({ range, leaning }) => ({
    range,
    leaning: { ...leaning, continues: leaning.callsOverbets },
  }));
  const overbetting = { ...turn, beliefs };
  const rivals = turn.rivals.map((rival) => beliefOf(overbetting, rival));
  const leanings = rivals.map(({ leaning }) => leaning);
  const called = Math.max(...leanings.map(({ callsOverbets }) => callsOverbets));
  const forValue = clamp(OVERBETS.value * called ** VALUE_SHIFT.power, VALUE_SHIFT.least, VALUE_SHIFT.most);
  const asBluff = OVERBETS.bluffs + (1 - OVERBETS.bluffs) * pressureOn(leanings);

  const equities = turn.field.equities(rivals.map(({ range }) => range));
  const chances = raisingChances(overbetting, to, equities);
  const overbets = combine(chances, equities, (chance, equity) => chance * (equity > 0.5 ? forValue : asBluff));
  return { ...policy, raises: combine(policy.raises, overbets, Math.max), overbets };
}
