import { type Card, isRed, RANKS, rankOf, suitOf } from '../../shared/cards.ts';
import { isBust, totalOf } from '../totals.ts';
import { LOSS, type SideBet } from './side-bet.ts';

// To add a side bet, define it here and list it in SIDE_BETS. Its setting, odds, rules and feed follow from that.

function areAlike(feature: (card: Card) => unknown, card: Card, ...others: Card[]): boolean {
  return others.every((other) => feature(other) === feature(card));
}

function isRun(...cards: Card[]): boolean {
  const ranks = cards.map(rankOf).sort((a, b) => RANKS.indexOf(a) - RANKS.indexOf(b));
  const run = ranks.join('');
  return RANKS.join('').includes(run) || run === '23A';
}

const perfectPairs: SideBet = {
  id: 'PP',
  name: 'Perfect Pairs',
  about: 'Your first two cards are a pair',
  needs: 'openingDeal',
  outcomes: [
    { id: 'PERFECT_PAIRS', label: 'perfect pair', pays: 25 },
    { id: 'COLOURED_PAIR', label: 'coloured pair', pays: 12 },
    { id: 'MIXED_PAIR', label: 'mixed pair', pays: 6 },
  ],
  score({ first, second }) {
    if (first === second) return 'PERFECT_PAIRS';
    if (!areAlike(rankOf, first, second)) return LOSS;
    return areAlike(isRed, first, second) ? 'COLOURED_PAIR' : 'MIXED_PAIR';
  },
};

const twentyOnePlusThree: SideBet = {
  id: '21+3',
  name: '21+3',
  about: "Your first two cards and the dealer's make a poker hand",
  needs: 'openingDeal',
  outcomes: [
    { id: 'SUITED_TRIPS', label: 'suited trips', pays: 100 },
    { id: 'STRAIGHT_FLUSH', label: 'straight flush', pays: 40 },
    { id: 'THREE_OF_A_KIND', label: 'three of a kind', pays: 30 },
    { id: 'STRAIGHT', label: 'straight', pays: 10 },
    { id: 'FLUSH', label: 'flush', pays: 5 },
  ],
  score({ first, second, dealer: [up] }) {
    if (!up) return null;
    const isFlush = areAlike(suitOf, first, second, up);
    if (areAlike(rankOf, first, second, up)) return isFlush ? 'SUITED_TRIPS' : 'THREE_OF_A_KIND';
    if (isRun(first, second, up)) return isFlush ? 'STRAIGHT_FLUSH' : 'STRAIGHT';
    return isFlush ? 'FLUSH' : LOSS;
  },
};

const royalMatch: SideBet = {
  id: 'RM',
  name: 'Royal Match',
  about: 'Your first two cards are of one suit',
  needs: 'openingDeal',
  outcomes: [
    { id: 'ROYAL_MATCH', label: 'suited king and queen', pays: 25 },
    { id: 'SUITED', label: 'suited', pays: 2.5 },
  ],
  score({ first, second }) {
    if (!areAlike(suitOf, first, second)) return LOSS;
    return ['KQ', 'QK'].includes(rankOf(first) + rankOf(second)) ? 'ROYAL_MATCH' : 'SUITED';
  },
};

const luckyLadies: SideBet = {
  id: 'LL',
  name: 'Lucky Ladies',
  about: 'Your first two cards total 20',
  needs: 'openingDeal',
  outcomes: [
    { id: 'QUEENS_OF_HEARTS_AND_BLACKJACK', label: 'two queens of hearts with a dealer blackjack', pays: 1000 },
    { id: 'QUEENS_OF_HEARTS', label: 'two queens of hearts', pays: 200 },
    { id: 'MATCHED_20', label: 'matched 20', pays: 25 },
    { id: 'SUITED_20', label: 'suited 20', pays: 10 },
    { id: 'ANY_20', label: 'any 20', pays: 4 },
  ],
  score({ first, second, dealerHasBlackjack }) {
    if (totalOf([first, second]).points !== 20) return LOSS;
    if (first !== second) return areAlike(suitOf, first, second) ? 'SUITED_20' : 'ANY_20';
    if (first !== 'Qh') return 'MATCHED_20';
    if (dealerHasBlackjack === null) return null;
    return dealerHasBlackjack ? 'QUEENS_OF_HEARTS_AND_BLACKJACK' : 'QUEENS_OF_HEARTS';
  },
};

const buster: SideBet = {
  id: 'BUSTER',
  name: 'Buster',
  about: 'The dealer busts',
  needs: 'dealerPoints',
  outcomes: [
    { id: 'BUST_WITH_3', label: 'bust with 3 cards', pays: 2 },
    { id: 'BUST_WITH_4', label: 'bust with 4 cards', pays: 2 },
    { id: 'BUST_WITH_5', label: 'bust with 5 cards', pays: 4 },
    { id: 'BUST_WITH_6', label: 'bust with 6 cards', pays: 12 },
    { id: 'BUST_WITH_7', label: 'bust with 7 cards', pays: 50 },
    { id: 'BUST_WITH_8_OR_MORE', label: 'bust with 8 or more cards', pays: 250 },
  ],
  score({ dealer, isDealerDone }) {
    if (!isDealerDone) return null;
    if (!isBust(dealer)) return LOSS;
    return dealer.length >= 8 ? 'BUST_WITH_8_OR_MORE' : `BUST_WITH_${dealer.length}`;
  },
};

const sevens: SideBet = {
  id: 'SEVENS',
  name: 'Sevens',
  about: "Sevens in your first two cards; the dealer's makes a third",
  needs: 'openingDeal',
  progressive: { price: 100, feed: 10 },
  outcomes: [
    { id: 'THREE_SUITED_SEVENS', label: 'three suited sevens', pays: 'GRAND' },
    { id: 'THREE_COLOURED_SEVENS', label: 'three sevens of a colour', pays: 'MAJOR' },
    { id: 'THREE_SEVENS', label: 'three sevens', pays: 'MINOR' },
    { id: 'TWO_SEVENS', label: 'two sevens', pays: 24 },
    { id: 'ONE_SEVEN', label: 'one seven', pays: 1 },
  ],
  score({ first, second, dealer: [up] }) {
    const count = [first, second].filter((card) => rankOf(card) === '7').length;
    if (count < 2) return count === 1 ? 'ONE_SEVEN' : LOSS;
    if (!up) return null;
    if (rankOf(up) !== '7') return 'TWO_SEVENS';
    if (areAlike(suitOf, first, second, up)) return 'THREE_SUITED_SEVENS';
    return areAlike(isRed, first, second, up) ? 'THREE_COLOURED_SEVENS' : 'THREE_SEVENS';
  },
};

export const SIDE_BETS: readonly SideBet[] = [
  perfectPairs,
  twentyOnePlusThree,
  royalMatch,
  luckyLadies,
  buster,
  sevens,
];

export function findSideBet(id: string): SideBet | undefined {
  return SIDE_BETS.find((bet) => bet.id === id);
}

/** The side bets among these ids that this version can score. Only they are offered to members. */
export function offeredSideBets(ids: readonly string[]): SideBet[] {
  return ids.flatMap((id) => findSideBet(id) ?? []);
}
