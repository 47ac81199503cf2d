import type { RankedHand, Ranking } from '../../games/poker/ranking/ranking.ts';
import type { Rank } from '../../games/shared/cards.ts';

type Named = Pick<RankedHand, 'category' | 'ranks'>;

const RANK_NAMES: Record<Rank, string> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  T: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
  A: 'ace',
};

/** The name in brief and in full. */
function namesOf(ranking: Ranking, { category, ranks }: Named): [short: string, full?: string] {
  const one = (index: number): string => RANK_NAMES[ranks[index] as Rank];
  const many = (index: number): string => (ranks[index] === '6' ? 'sixes' : `${one(index)}s`);
  switch (category) {
    case 'high-card':
      if (ranking === 'lowball') return [`${ranks.slice(0, 2).join('-').replace('T', '10')} low`];
      return [`${one(0).replace(/^./, (letter) => letter.toUpperCase())} high`];
    case 'pair':
      return [`Pair of ${many(0)}`];
    case 'two-pair':
      return ['Two pair', `Two pair, ${many(0)} and ${many(2)}`];
    case 'trips':
      return [`Three ${many(0)}`, `Three of a kind, ${many(0)}`];
    case 'straight':
      return ['Straight', `Straight, ${one(0)} high`];
    case 'flush':
      return ['Flush', `Flush, ${one(0)} high`];
    case 'full-house':
      return ['Full house', `Full house, ${many(0)} over ${many(3)}`];
    case 'quads':
      return [`Four ${many(0)}`, `Four of a kind, ${many(0)}`];
    case 'straight-flush':
      return ranks[0] === 'A' ? ['Royal flush'] : ['Straight flush', `Straight flush, ${one(0)} high`];
    case 'five-of-a-kind':
      return [`Five ${many(0)}`, `Five of a kind, ${many(0)}`];
  }
}

/** "Full house, kings over sevens", "7-5 low". */
export function handName(ranking: Ranking, hand: Named): string {
  const [short, full = short] = namesOf(ranking, hand);
  return full;
}

/** At most 14 letters, for pictures: "Full house", "Pair of queens". */
export const shortHandName = (ranking: Ranking, hand: Named): string => namesOf(ranking, hand)[0];
