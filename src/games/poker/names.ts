// Words that Discord's messages, the pictures and the live page all use.
import type { Translator } from '../../i18n/translator.ts';
import type { VariantId } from './variants.ts';
import type { HandView, NoHouse, Obstacle, PokerConfig } from './views.ts';

const BOARD = ['beforeFlop', 'flop', 'turn', 'river'] as const;
const STUD = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'] as const;
const ONE_DRAW = ['beforeDraw', 'draw'] as const;
const DRAWS = ['beforeDraws', 'firstDraw', 'secondDraw', 'thirdDraw'] as const;

const STREETS = {
  showdown5: ['betting'],
  draw5: ONE_DRAW,
  'double-draw': DRAWS,
  'triple-draw': DRAWS,
  lowball: ONE_DRAW,
  stud5: STUD,
  stud6: STUD,
  stud7: STUD.slice(1),
  holdem: BOARD,
  omaha: BOARD,
  'no-peek': ['turningCards'],
} as const satisfies Record<VariantId, readonly string[]>;

export function streetName(t: Translator, variant: VariantId, street: number): string {
  const key = STREETS[variant][street];
  return key ? t(`poker.streets.${key}`) : '';
}

/** The name of the hand's street, or of how the hand ended. */
export function progressName(t: Translator, { variant, street, result }: HandView): string {
  if (!result) return streetName(t, variant, street);
  return t(result.isShowdown ? 'poker.streets.showdown' : 'poker.streets.handOver');
}

export function noHouseWords(t: Translator, why: NoHouse, { stakes }: PokerConfig): string {
  const isAboveLow = stakes.game !== 'dealers-choice' && stakes.level !== 'low';
  return t(`poker.table.noHouse.${why === 'overBudget' && isAboveLow ? 'overBudgetAboveLow' : why}`);
}

export function obstacleWords(t: Translator, obstacle: Obstacle, config: PokerConfig): string {
  if (obstacle === 'pause') return t('poker.panel.paused');
  return obstacle === 'newAccount' ? t('poker.panel.absences.newAccount') : noHouseWords(t, obstacle, config);
}
