// Plain words for hands and side bets, which Discord and the live page share.
import type { Translator } from '../../i18n/translator.ts';
import { netResult, type Tier } from '../game.ts';
import { cardsText } from '../shared/cards.ts';
import type { Total } from './totals.ts';
import type { DealerView, HandView, Position, SideBetView } from './views.ts';

export function totalText(t: Translator, { points, isSoft }: Total): string {
  return isSoft && points < 21 ? t('blackjack.softTotal', { points }) : t.number(points);
}

export const cardsWithTotal = (t: Translator, { cards, total }: HandView | DealerView): string =>
  `${cardsText(cards)} (${totalText(t, total)})`;

export function dealerLine(t: Translator, dealer: DealerView): string {
  return dealer.hasHoleCard
    ? t('blackjack.dealer.shows', { card: cardsText(dealer.cards) })
    : t('blackjack.dealer.holds', { hand: cardsWithTotal(t, dealer) });
}

/** The arguments for a message that selects on how the dealer's hand ended. */
export function dealerResult({ total: { points }, hasBlackjack }: DealerView): { result: string; points: number } {
  return { result: hasBlackjack ? 'blackjack' : points > 21 ? 'bust' : 'total', points };
}

/** Says what has become of a hand. `hand` is what to call it, which is usually its cards and total. */
export function handText(t: Translator, view: HandView, hand = cardsWithTotal(t, view)): string {
  const { status, outcome, net } = view;
  if (!outcome) return status === 'stood' || status === 'doubled' ? t(`blackjack.hand.${status}`, { hand }) : hand;
  const words = t(`blackjack.hand.${outcome}`, { hand, isDoubled: status === 'doubled', amount: Math.abs(net ?? 0) });
  const statesAmount = outcome === 'win' || outcome === 'loss';
  return net && !statesAmount ? `${words} ${t.signed(net)}` : words;
}

export function insuranceText(t: Translator, { insurance: { stake, net } }: Position): string | false {
  if (stake === 0) return false;
  return net === null ? t('blackjack.insurance.taken', { stake }) : t('blackjack.insurance.settled', netResult(net));
}

export const stakedSideBets = ({ sideBets }: Position): SideBetView[] => sideBets.filter(({ stake }) => stake > 0);

export const hasWon = ({ winningOutcome }: SideBetView): boolean => winningOutcome !== null;

export function jackpotOf({ result }: SideBetView): Tier | null {
  return result.type === 'SideBetDetermined' && typeof result.payout === 'string' ? result.payout : null;
}
