// The label, the list of what each bet paid, and the rest of what the display says.
import { type Chips, netResult } from '../../games/game.ts';
import { limitOf } from '../../games/roulette/betting.ts';
import { oddsName, pocketName, spotName } from '../../games/roulette/names.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import type { Spot } from '../../games/roulette/spots.ts';
import type { Bet, RouletteConfig, SeatResult } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { heldOn } from '../../games/shared/stacks.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import { keyCap } from '../keys.ts';
import type { Fact, Hint, Label, Slip } from '../scene.ts';

export function spotLabel(t: Translator, spot: Spot, config: RouletteConfig, stacks: Bet[], adding?: Chips): Label {
  return {
    title: spotName(t, spot),
    badge: t('live-roulette.pays', { odds: oddsName(t, oddsOf(spot, config.houseEdge)) }),
    details: [
      t(`live-roulette.areas.${spot.area}`),
      t('live-roulette.limit', { limit: limitOf(spot, config) }),
      t('live-roulette.held', { held: heldOn(stacks, spot.id) }),
    ],
    prompt: adding === undefined ? undefined : t('live-roulette.lift', { chip: adding }),
  };
}

export const outcomeOf = (t: Translator, pocket: Pocket, own: SeatResult | undefined): string =>
  dotted(pocketName(t, pocket), own && t('betting.panel.net', netResult(own.net)));

/** The largest win comes first, and losing bets come last. */
export const betLines = (t: Translator, { bets }: SeatResult): Slip['lines'] =>
  bets
    .toSorted((a, b) => (b.winnings ?? -1) - (a.winnings ?? -1))
    .map(({ spot, amount, winnings }) => ({
      words: t('betting.stake', { amount, bet: spotName(t, spot) }),
      amount: t.signed(winnings ?? -amount),
      isGain: winnings !== null,
    }));

export const termsOf = (t: Translator, config: RouletteConfig): Fact[] =>
  (['minChip', 'maxInside', 'maxOutside', 'maxRound'] as const).map((limit) => ({
    name: t(`live-roulette.terms.${limit}`),
    value: t.number(config[limit]),
  }));

export const hintsOf = (t: Translator): Hint[] => [
  { keys: t('live.keys.click'), does: t('live.hints.place') },
  { keys: t('live.keys.rightClick'), does: t('live.hints.takeBack') },
  { keys: t('live.keys.scroll'), does: t('live.hints.chip') },
  { keys: t('live.keys.arrows'), does: t('live-roulette.move') },
  { keys: 'W A S D', does: t('live-roulette.move') },
  { keys: keyCap(t, 'Enter'), does: t('live.hints.place') },
  { keys: keyCap(t, 'Space'), does: t('live.hints.takeBack') },
];
