// The amounts at which the slider stops.
import type { Chips } from '../../games/game.ts';
import type { BetOptions, PokerConfig, RaiseOptions } from '../../games/poker/views.ts';

export interface Amounts {
  /** They rise, and there is at least one. */
  stops: Chips[];
  /** Any amount between the stops is allowed, and Less and More move by this. It is null if only the stops are. */
  unit: Chips | null;
}

export const unitOf = ({ stakes }: PokerConfig): Chips =>
  stakes.game === 'dealers-choice' ? stakes.ante : stakes.smallBlind;

/** The largest round figure, such as 50, 100 or 250, that is at most a tenth of the amount. */
function roundStep(amount: Chips): Chips {
  const power = 10 ** Math.floor(Math.log10(amount / 10));
  return [5 * power, 2.5 * power, power].find((step) => step <= amount / 10 && Number.isInteger(step)) ?? 1;
}

const multipleAbove = (amount: Chips, step: Chips): Chips => (Math.floor(amount / step) + 1) * step;

/** The stops grow further apart, so that a thumb can pick a small amount as well as a large one. */
export function amountsBetween(least: Chips, most: Chips, unit: Chips, also: Chips[] = []): Amounts {
  const stops = [most, ...also];
  for (let stop = least; stop < most; stop = multipleAbove(stop, Math.max(unit, roundStep(stop)))) stops.push(stop);
  return { stops: [...new Set(stops)].sort((a, b) => a - b), unit };
}

export function raiseAmounts(raise: RaiseOptions, allIn: BetOptions['allIn'], unit: Chips): Amounts {
  const presets = raise.presets.map(({ to }) => to);
  if (raise.isFreeSize) return amountsBetween(raise.least, raise.most, unit, presets);
  return { stops: allIn === null ? presets : [...presets, raise.most], unit: null };
}

export const within = ({ stops }: Amounts, amount: Chips): Chips =>
  Math.min(Math.max(...stops), Math.max(Math.min(...stops), amount));

/** The amount after a press of Less or More. */
export function nudged(amounts: Amounts, amount: Chips, by: 1 | -1): Chips {
  const { stops, unit } = amounts;
  if (unit === null) return stops[stops.indexOf(amount) + by] ?? amount;
  return within(amounts, by * multipleAbove(by * amount, unit));
}
