import type { Translator } from '../../../i18n/translator.ts';
import { type Card, isRed, RANKS, rankOf, suitOf } from '../../shared/cards.ts';
import { isBust, totalOf } from '../totals.ts';
import { LOSS, type SideBet } from './side-bet.ts';

// To add a side bet, write its messages under `sideBets` in locales/en/blackjack.json, define it here and list it in
// SIDE_BETS. Its setting, odds, rules and feed follow from that.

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
  fixedName: 'Perfect Pairs',
  name: 'blackjack.sideBets.perfectPairs.name',
  about: 'blackjack.sideBets.perfectPairs.about',
  needs: 'openingDeal',
  outcomes: [
    { id: 'PERFECT_PAIRS', name: 'blackjack.sideBets.perfectPairs.outcomes.perfect', pays: 25 },
    { id: 'COLOURED_PAIR', name: 'blackjack.sideBets.perfectPairs.outcomes.coloured', pays: 12 },
    { id: 'MIXED_PAIR', name: 'blackjack.sideBets.perfectPairs.outcomes.mixed', pays: 6 },
  ],
  score({ first, second }) {
    if (first === second) return 'PERFECT_PAIRS';
    if (!areAlike(rankOf, first, second)) return LOSS;
    return areAlike(isRed, first, second) ? 'COLOURED_PAIR' : 'MIXED_PAIR';
  },
};

const twentyOnePlusThree: SideBet = {
  id: '21+3',
  fixedName: '21+3',
  name: 'blackjack.sideBets.twentyOnePlusThree.name',
  about: 'blackjack.sideBets.twentyOnePlusThree.about',
  needs: 'openingDeal',
  outcomes: [
    { id: 'SUITED_TRIPS', name: 'blackjack.sideBets.twentyOnePlusThree.outcomes.suitedTrips', pays: 100 },
    { id: 'STRAIGHT_FLUSH', name: 'blackjack.sideBets.twentyOnePlusThree.outcomes.straightFlush', pays: 40 },
    { id: 'THREE_OF_A_KIND', name: 'blackjack.sideBets.twentyOnePlusThree.outcomes.trips', pays: 30 },
    { id: 'STRAIGHT', name: 'blackjack.sideBets.twentyOnePlusThree.outcomes.straight', pays: 10 },
    { id: 'FLUSH', name: 'blackjack.sideBets.twentyOnePlusThree.outcomes.flush', pays: 5 },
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
  fixedName: 'Royal Match',
  name: 'blackjack.sideBets.royalMatch.name',
  about: 'blackjack.sideBets.royalMatch.about',
  needs: 'openingDeal',
  outcomes: [
    { id: 'ROYAL_MATCH', name: 'blackjack.sideBets.royalMatch.outcomes.royal', pays: 25 },
    { id: 'SUITED', name: 'blackjack.sideBets.royalMatch.outcomes.suited', pays: 2.5 },
  ],
  score({ first, second }) {
    if (!areAlike(suitOf, first, second)) return LOSS;
    return ['KQ', 'QK'].includes(rankOf(first) + rankOf(second)) ? 'ROYAL_MATCH' : 'SUITED';
  },
};

const luckyLadies: SideBet = {
  id: 'LL',
  fixedName: 'Lucky Ladies',
  name: 'blackjack.sideBets.luckyLadies.name',
  about: 'blackjack.sideBets.luckyLadies.about',
  needs: 'openingDeal',
  outcomes: [
    {
      id: 'QUEENS_OF_HEARTS_AND_BLACKJACK',
      name: 'blackjack.sideBets.luckyLadies.outcomes.queensAndBlackjack',
      pays: 1000,
    },
    { id: 'QUEENS_OF_HEARTS', name: 'blackjack.sideBets.luckyLadies.outcomes.queens', pays: 200 },
    { id: 'MATCHED_20', name: 'blackjack.sideBets.luckyLadies.outcomes.matched', pays: 25 },
    { id: 'SUITED_20', name: 'blackjack.sideBets.luckyLadies.outcomes.suited', pays: 10 },
    { id: 'ANY_20', name: 'blackjack.sideBets.luckyLadies.outcomes.any', pays: 4 },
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
  fixedName: 'Buster',
  name: 'blackjack.sideBets.buster.name',
  about: 'blackjack.sideBets.buster.about',
  needs: 'dealerPoints',
  outcomes: [
    { id: 'BUST_WITH_3', name: 'blackjack.sideBets.buster.outcomes.three', pays: 2 },
    { id: 'BUST_WITH_4', name: 'blackjack.sideBets.buster.outcomes.four', pays: 2 },
    { id: 'BUST_WITH_5', name: 'blackjack.sideBets.buster.outcomes.five', pays: 4 },
    { id: 'BUST_WITH_6', name: 'blackjack.sideBets.buster.outcomes.six', pays: 12 },
    { id: 'BUST_WITH_7', name: 'blackjack.sideBets.buster.outcomes.seven', pays: 50 },
    { id: 'BUST_WITH_8_OR_MORE', name: 'blackjack.sideBets.buster.outcomes.eight', pays: 250 },
  ],
  score({ dealer, isDealerDone }) {
    if (!isDealerDone) return null;
    if (!isBust(dealer)) return LOSS;
    return dealer.length >= 8 ? 'BUST_WITH_8_OR_MORE' : `BUST_WITH_${dealer.length}`;
  },
};

const sevens: SideBet = {
  id: 'SEVENS',
  fixedName: 'Sevens',
  name: 'blackjack.sideBets.sevens.name',
  about: 'blackjack.sideBets.sevens.about',
  needs: 'openingDeal',
  progressive: { price: 100, feed: 10 },
  outcomes: [
    { id: 'THREE_SUITED_SEVENS', name: 'blackjack.sideBets.sevens.outcomes.suited', pays: 'GRAND' },
    { id: 'THREE_COLOURED_SEVENS', name: 'blackjack.sideBets.sevens.outcomes.coloured', pays: 'MAJOR' },
    { id: 'THREE_SEVENS', name: 'blackjack.sideBets.sevens.outcomes.three', pays: 'MINOR' },
    { id: 'TWO_SEVENS', name: 'blackjack.sideBets.sevens.outcomes.two', pays: 24 },
    { id: 'ONE_SEVEN', name: 'blackjack.sideBets.sevens.outcomes.one', pays: 1 },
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

/** A side bet that this version does not know goes by its id. */
export function sideBetName(t: Translator, id: string): string {
  const bet = findSideBet(id);
  return bet ? t(bet.name) : id;
}

/** The name of a side bet's winning outcome. It is null for a loss, and for an id that this version does not know. */
export function outcomeName(t: Translator, id: string, outcomeId: string | null): string | null {
  const outcome = findSideBet(id)?.outcomes.find((known) => known.id === outcomeId);
  return outcome ? t(outcome.name) : null;
}
