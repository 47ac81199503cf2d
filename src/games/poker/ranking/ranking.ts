import { type Card, numberOf, RANKS, type Rank, rankOf } from '../../cards/cards.ts';
import { EVALUATORS, type Ranking } from './evaluators.ts';
import { type Category, categoryIn, kickersIn, leadingIn, type RankMask } from './masks.ts';
import { reversed } from './values.ts';

export type { Category, Ranking };

export interface RankedHand {
  /** The greater wins, in lowball too. */
  value: number;
  category: Category;
  /** The cards that play, at most five, in the order in which a player would lay them out. */
  best: Card[];
  /** What each of `best` plays as: its own rank, unless it is wild. */
  ranks: Rank[];
}

const ACE_LOW: readonly Rank[] = ['A', ...RANKS.slice(0, -1)];

/** Every way to choose so many of the items, or all of them if there are no more. */
export function choices<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  if (items.length <= count) return [[...items]];
  const rest = items.slice(1);
  return [...choices(rest, count - 1).map((chosen) => [items[0] as Item, ...chosen]), ...choices(rest, count)];
}

/** Takes any number of cards. Below five there are no straights or flushes, and any kicker beats a missing one. */
export function rankHand(ranking: Ranking, own: readonly Card[], board: readonly Card[] = []): RankedHand {
  const candidates =
    ranking === 'omaha'
      ? choices(own, 2).flatMap((two) => choices(board, 3).map((three) => [...two, ...three]))
      : choices([...board, ...own], 5);
  const evaluate = EVALUATORS[ranking === 'omaha' ? 'high' : ranking];
  const values = candidates.map((cards) => evaluate(cards.map(numberOf), []));
  const value = Math.max(...values);
  const { category, ranks } = ranking === 'lowball' ? spelledOut(reversed(value), ACE_LOW) : spelledOut(value, RANKS);
  return { value, category, best: laidOut(candidates[values.indexOf(value)] as Card[], ranks), ranks };
}

function spelledOut(value: number, order: readonly Rank[]): Pick<RankedHand, 'category' | 'ranks'> {
  const ranksIn = (mask: RankMask, times = 1): Rank[] =>
    order.flatMap((rank, bit): Rank[] => (mask & (1 << bit) ? Array(times).fill(rank) : [])).reverse();
  const category = categoryIn(value);
  const leading = leadingIn(value);
  const grouped = (size: number, kickerSize = 1): Rank[] => [
    ...ranksIn(leading, size),
    ...ranksIn(kickersIn(value), kickerSize),
  ];
  switch (category) {
    case 'straight':
    case 'straight-flush': {
      const top = Math.log2(leading) + 1;
      return { category, ranks: [...ACE_LOW, 'A' as const].slice(top - 4, top + 1).reverse() };
    }
    case 'flush':
      return { category, ranks: [...Array<Rank>(leading).fill('A'), ...ranksIn(kickersIn(value))] };
    case 'full-house':
      return { category, ranks: grouped(3, 2) };
    default:
      return { category, ranks: grouped(GROUP_SIZES[category]) };
  }
}

const GROUP_SIZES = { 'high-card': 1, pair: 2, 'two-pair': 2, trips: 3, quads: 4, 'five-of-a-kind': 5 };

/** A rank that no card is left for is played by a wild two. */
function laidOut(cards: readonly Card[], ranks: readonly Rank[]): Card[] {
  const left = [...cards];
  const take = (rank: Rank): Card | undefined => {
    const index = left.findIndex((card) => rankOf(card) === rank);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
  return ranks.map((rank) => take(rank) ?? (take('2') as Card));
}
