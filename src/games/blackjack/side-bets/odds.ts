import { METER_SEEDS, TIERS } from '../../game.ts';
import { type Card, DECK } from '../../shared/cards.ts';
import type { Payout } from '../state.ts';
import { couldHideBlackjack, dealerMustDraw, isBlackjack, pointsOf } from '../totals.ts';
import { payoutOf } from './results.ts';
import { LOSS, type PayTable, type Seen, type SideBet } from './side-bet.ts';

export interface Shoe {
  decks: number;
  hitsSoft17: boolean;
}

export interface Odds {
  outcomes: { id: string; probability: number; payout: Payout }[];
  /**
   * The house's share of each stake. For a progressive bet it assumes that all chips fed to the meters are won back.
   */
  edge: number;
  /** For a progressive bet, the edge with every meter at its seed. */
  edgeAtReset: number | null;
}

const knownChances = new Map<string, Map<string, number>>();

/** A side bet's exact odds, found by giving every deal to the scoring that the tables use. */
export function oddsOf(bet: SideBet, pays: PayTable, shoe: Shoe): Odds {
  const key = `${bet.id}:${shoe.decks}:${shoe.hitsSoft17}`;
  const chances = knownChances.get(key) ?? chancesOf(bet, shoe);
  knownChances.set(key, chances);

  const outcomes = [...bet.outcomes.map(({ id }) => id), LOSS].map((id) => ({
    id,
    probability: chances.get(id) ?? 0,
    payout: payoutOf(bet, id, pays),
  }));
  const { price = 1, feed = 0 } = bet.progressive ?? {};
  const gain = (payout: Payout): number => (typeof payout === 'number' ? payout : METER_SEEDS[payout] / price - 1);
  const atReset = -outcomes.reduce((sum, { probability, payout }) => sum + probability * gain(payout), 0);
  return { outcomes, edge: atReset - (TIERS.length * feed) / price, edgeAtReset: bet.progressive ? atReset : null };
}

/** Tries every sequence of cards until the bet is determined, and adds up the probability of each outcome. */
function chancesOf(bet: SideBet, { decks, hitsSoft17 }: Shoe): Map<string, number> {
  const chances = new Map<string, number>();
  const kinds = kindsOfCard(bet, decks);
  // Unseen cards do not change the odds, so a bet on the dealer alone gets two dummy cards from outside the shoe.
  const cards: Card[] = bet.needs === 'dealerPoints' ? ['2c', '2c'] : [];

  function explore(chance: number, inShoe: number): void {
    const outcome = cards.length < 2 ? null : bet.score(seenIn(cards, hitsSoft17));
    if (outcome !== null) {
      chances.set(outcome, (chances.get(outcome) ?? 0) + chance);
      return;
    }
    if (!dealerMustDraw(cards.slice(2), hitsSoft17)) throw new Error(`${bet.id} can end a round undetermined`);
    for (const kind of kinds) {
      if (kind.left === 0) continue;
      const drawn = (chance * kind.left) / inShoe;
      cards.push(kind.card);
      kind.left -= 1;
      explore(drawn, inShoe - 1);
      kind.left += 1;
      cards.pop();
    }
  }
  explore(1, decks * DECK.length);
  return chances;
}

/** The cards that the bet can tell apart, and how many of each the shoe has. */
function kindsOfCard({ needs }: SideBet, decks: number): { card: Card; left: number }[] {
  if (needs === 'openingDeal') return DECK.map((card) => ({ card, left: decks }));
  const oneOfEach = new Map(DECK.map((card) => [pointsOf(card), card]));
  return [...oneOfEach].map(([points, card]) => ({
    card,
    left: decks * DECK.filter((other) => pointsOf(other) === points).length,
  }));
}

function seenIn([first, second, ...dealer]: Card[], hitsSoft17: boolean): Seen {
  const [up, hole] = dealer;
  const isPeekDue = up === undefined || (hole === undefined && couldHideBlackjack(up));
  return {
    first: first as Card,
    second: second as Card,
    dealer,
    dealerHasBlackjack: isPeekDue ? null : isBlackjack(dealer),
    isDealerDone: !dealerMustDraw(dealer, hitsSoft17),
  };
}
