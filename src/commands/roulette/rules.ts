import { oddsName } from '../../games/roulette/names.ts';
import { edgePercentOf, oddsOf } from '../../games/roulette/odds.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { RouletteConfig } from '../../games/roulette/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';

const STRAIGHT = '17';
const TOP_LINE = '0-00-1-2-3';

/** Each line of the pay table, with one spot of that kind to take the odds from. */
const PAY_TABLE = [
  ['straight', STRAIGHT],
  ['split', '17-20'],
  ['street', '16-17-18'],
  ['corner', '17-18-20-21'],
  ['topLine', TOP_LINE],
  ['sixLine', '13-14-15-16-17-18'],
  ['dozen', 'dozen1'],
  ['evenMoney', 'red'],
] as const;

export function rulesSections(t: Translator, config: RouletteConfig): string[] {
  const { houseEdge, bettingSeconds, minChip, maxInside, maxOutside, maxRound } = config;
  const pays = PAY_TABLE.map(
    ([kind, spotId]) =>
      `- ${t(`roulette.rules.pays.${kind}`, { odds: oddsName(t, oddsOf(spotById(spotId), houseEdge)) })}`,
  );
  const percent = edgePercentOf(spotById(STRAIGHT), houseEdge);
  const topLine = edgePercentOf(spotById(TOP_LINE), houseEdge);
  const hasOneEdge = percent.toFixed(2) === topLine.toFixed(2);
  return [
    t('roulette.rules.introduction', { seconds: bettingSeconds }),
    lines(`### ${t('roulette.rules.paysHeading')}`, ...pays, '', t('roulette.rules.paysNote')),
    lines(
      t('roulette.rules.limits', { minChip, maxInside, maxOutside, maxRound }),
      '',
      hasOneEdge ? t('roulette.rules.edge', { percent }) : t('roulette.rules.edgeWithTopLine', { percent, topLine }),
    ),
  ];
}
