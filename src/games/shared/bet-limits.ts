// The limits on a bet that is staked in one piece, and the settings that hold them.
import * as z from 'zod';
import type { Phrase } from '../../i18n/translator.ts';
import type { GameSettings } from '../definition.ts';
import type { Chips } from '../game.ts';
import { type Amount, resolveAmount } from './amount.ts';
import { betRange, limitsOf, setting, someChips, toggle } from './settings.ts';
import { positiveChips } from './state.ts';

/** Every bet is a multiple of `unit`, and so are both limits. */
export const betLimitsSchema = z.object({ least: positiveChips, most: positiveChips, unit: positiveChips });

export type BetLimits = z.infer<typeof betLimitsSchema>;

export type BetRefusal =
  | { refused: 'outsideLimits'; least: Chips; most: Chips }
  | { refused: 'notMultiple'; unit: Chips; below: Chips; above: Chips };

export type BetSettings<Id extends string> = Record<`${Id}.enabled`, boolean> &
  Record<`${Id}.${'min_bet' | 'max_bet'}`, number>;

const roundedDown = (chips: Chips, unit: Chips): Chips => chips - (chips % unit);
const roundedUp = (chips: Chips, unit: Chips): Chips => roundedDown(chips + unit - 1, unit);

export const withinLimits = (bet: Chips, { least, most }: BetLimits): Chips => Math.min(most, Math.max(least, bet));

/**
 * A number of chips is taken as it is or refused. A word or a share is fitted to the limits and rounded down, and
 * `all` also stops at the loss limit's allowance. The bet may be more than the wallet holds.
 */
export function betFor(
  amount: Amount,
  limits: BetLimits,
  { wallet, allowance }: { wallet: Chips; allowance: Chips },
): { bet: Chips } | BetRefusal {
  const { least, most, unit } = limits;
  const asked = resolveAmount(amount, { wallet, least, most: Math.min(wallet, allowance) });
  const below = roundedDown(asked, unit);
  if (amount.kind === 'most') return { bet: withinLimits(below, limits) };
  const bet = amount.kind === 'share' ? below : asked;
  if (bet < least || bet > most) return { refused: 'outsideLimits', least, most };
  return bet === below ? { bet } : { refused: 'notMultiple', unit, below, above: below + unit };
}

/** The next bet up or down the series 10, 20, 50, 100 and so on, stopping at the limits. */
export function nextBet(bet: Chips, direction: 'up' | 'down', limits: BetLimits): Chips {
  const series = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
  const bets = series.filter((chips) => chips % limits.unit === 0);
  const next = direction === 'up' ? bets.find((chips) => chips > bet) : bets.findLast((chips) => chips < bet);
  return withinLimits(next ?? bet, limits);
}

/** The settings `<id>.enabled`, `<id>.min_bet` and `<id>.max_bet`. */
export function betSettings<Id extends string>(
  id: Id,
  title: Phrase,
  unit: Chips = 1,
): GameSettings<BetSettings<Id>, BetLimits> {
  const [enabled, minBet, maxBet] = [`${id}.enabled`, `${id}.min_bet`, `${id}.max_bet`];
  const limitsIn = (values: Record<string, unknown>): BetLimits => ({
    least: roundedUp(Number(values[minBet]), unit),
    most: roundedDown(Number(values[maxBet]), unit),
    unit,
  });
  const settings: GameSettings<Record<string, unknown>, BetLimits> = {
    keys: {
      [enabled]: setting(toggle, true, (t) => t('solo.settings.enabled', { game: title(t) })),
      [minBet]: setting(someChips(5, 10, 100), 10, (t) => t('solo.settings.minBet', { game: title(t) })),
      [maxBet]: setting(someChips(1000, 10_000, 50_000), 10_000, (t) => t('solo.settings.maxBet', { game: title(t) })),
    },
    areas: [{ prefixes: [id], title }],
    enabledKey: enabled,
    limits: [{ title: limitsOf(title), keys: [minBet, maxBet] }],
    presets: {
      casual: { [maxBet]: 1000 },
      high: { [minBet]: 100, [maxBet]: 100_000 },
      summary: (values) => betRange(title, limitsIn(values).least, limitsIn(values).most),
    },
    orderedPairs: [[minBet, maxBet]],
    objection(values) {
      const { least, most } = limitsIn(values);
      return least > most ? (t) => t('solo.settings.noMultiple', { unit, minBet, maxBet }) : undefined;
    },
    configFor(values) {
      const limits = limitsIn(values);
      return { ...limits, most: Math.max(limits.least, limits.most) };
    },
  };
  // TypeScript cannot tell that keys made from `id` are the ones that `BetSettings` names.
  return settings as unknown as GameSettings<BetSettings<Id>, BetLimits>;
}
