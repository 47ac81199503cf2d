import type { Translator } from '../../i18n/translator.ts';
import type { Category, RankedHand, Ranking } from './ranking/ranking.ts';

/**
 * `full` stands alone ("Full house, kings over sevens"), `inSentence` follows other words ("pair of aces"), and `short`
 * fits the 14 letters that a picture has room for ("Full house").
 */
type NameForm = 'full' | 'inSentence' | 'short';

const KEYS = {
  'high-card': 'highCard',
  pair: 'pair',
  'two-pair': 'twoPair',
  trips: 'trips',
  straight: 'straight',
  flush: 'flush',
  'full-house': 'fullHouse',
  quads: 'quads',
  'straight-flush': 'straightFlush',
  'five-of-a-kind': 'fiveOfAKind',
} as const satisfies Record<Category, string>;

/** Each message selects its own words for the ranks, because other languages decline them differently in each hand. */
export function handName(
  t: Translator,
  ranking: Ranking,
  { category, ranks }: Pick<RankedHand, 'category' | 'ranks'>,
  form: NameForm = 'full',
): string {
  const [rank = '', second = ''] = new Set(ranks);
  if (category === 'straight-flush' && rank === 'A') return t(`poker.hands.${form}.royalFlush`);
  if (category === 'high-card' && ranking === 'lowball') {
    return t(`poker.hands.${form}.low`, { highest: ranks.slice(0, 2).join('-').replace('T', '10') });
  }
  return t(`poker.hands.${form}.${KEYS[category]}`, { rank, second });
}
