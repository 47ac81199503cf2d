import type { Total } from '../../games/blackjack/totals.ts';
import type { DealerView, HandOutcome, HandView, Position, SideBetView } from '../../games/blackjack/views.ts';
import type { Tier } from '../../games/game.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { chips, listOf } from '../format.ts';

/** Six seats must fit a phone's screen, so the table names this many of each one's side bets. The panel lists them all. */
const SIDE_BETS_IN_PUBLIC = 2;

export const TIER_NAMES: Record<Tier, string> = { GRAND: 'Grand', MAJOR: 'Major', MINOR: 'Minor' };

const OUTCOMES: Record<HandOutcome, string> = {
  blackjack: 'blackjack',
  win: 'wins',
  push: 'push',
  loss: 'loses',
  bust: 'bust',
  surrender: 'surrendered',
};

export const signed = (net: number): string => `${net < 0 ? '−' : '+'}${chips(Math.abs(net))}`;
export const totalText = ({ points, isSoft }: Total): string => `${isSoft && points < 21 ? 'soft ' : ''}${points}`;

export function netText(net: number): string {
  return net === 0 ? 'broke even' : `${net > 0 ? 'won' : 'lost'} ${chips(Math.abs(net))}`;
}

export function dealerHeadline({ total, hasBlackjack }: DealerView): string {
  if (hasBlackjack) return 'Dealer has blackjack';
  return total.points > 21 ? `Dealer busts with ${total.points}` : `Dealer has ${total.points}`;
}

export function dealerLine({ cards, total, hasHoleCard }: DealerView): string {
  return hasHoleCard ? `Dealer shows ${cardsText(cards)}` : `Dealer: ${cardsText(cards)} (${totalText(total)})`;
}

function fateOf({ status, outcome, net }: HandView): string {
  const fate = outcome ? OUTCOMES[outcome] : status === 'stood' && 'stands';
  const words = [status === 'doubled' && 'doubled', fate].filter(Boolean).join(', ');
  if (!net) return words;
  return `${words} ${outcome === 'win' || outcome === 'loss' ? chips(Math.abs(net)) : signed(net)}`;
}

export function handText(hand: HandView): string {
  return `${cardsText(hand.cards)} (${totalText(hand.total)}) ${fateOf(hand)}`.trim();
}

/** Of a split, only the hand in play keeps its cards. */
export function handsInBrief(hands: HandView[]): string {
  const isWhole = (hand: HandView): boolean => hands.length === 1 || hand.isInPlay;
  return hands
    .map((hand) => (isWhole(hand) ? handText(hand) : `${hand.total.points} ${fateOf(hand)}`.trim()))
    .join(' / ');
}

export function tierOf({ result }: SideBetView): Tier | null {
  return result.type === 'SideBetDetermined' && typeof result.payout === 'string' ? result.payout : null;
}

export const isWinner = (bet: SideBetView): boolean => bet.stake > 0 && bet.label !== null;
export const stakedOf = ({ sideBets }: Position): SideBetView[] => sideBets.filter(({ stake }) => stake > 0);

export function sideBetText(bet: SideBetView): string {
  const { name, stake, label, net } = bet;
  const tier = tierOf(bet);
  if (tier)
    return `**${name} hits the ${TIER_NAMES[tier]} jackpot**${net === null ? '' : ` ${signed(net)}`} (${label})`;
  if (net === null) return `${chips(stake)} on ${name}`;
  if (label) return `**${name} wins ${chips(net)}** (${label})`;
  return net < 0 ? `${name} lost ${chips(stake)}` : `${chips(stake)} on ${name} goes back`;
}

/** The best wins by name, and the rest by number. */
export function sideBetsInBrief(position: Position): string[] {
  const worth = (bet: SideBetView): number => (tierOf(bet) ? Number.MAX_SAFE_INTEGER : (bet.net ?? 0));
  const staked = stakedOf(position).sort((a, b) => worth(b) - worth(a));
  if (staked.length <= SIDE_BETS_IN_PUBLIC) return staked.map(sideBetText);

  const named = staked.filter(isWinner).slice(0, SIDE_BETS_IN_PUBLIC - 1);
  const others = staked.slice(named.length);
  const sum = (amountOf: (bet: SideBetView) => number): number => others.reduce((all, bet) => all + amountOf(bet), 0);
  const count = `${others.length} ${named.length > 0 ? 'more ' : ''}side bets`;
  const isDecided = others.every(({ net }) => net !== null);
  const rest = isDecided
    ? `${count} ${netText(sum(({ net }) => net ?? 0))}`
    : `${chips(sum(({ stake }) => stake))} on ${count}`;
  return [...named.map(sideBetText), rest];
}

export function insuranceText({ insurance: { stake, net } }: Position): string | false {
  if (stake === 0) return false;
  return net === null ? `insured for ${chips(stake)}` : `insurance ${netText(net)}`;
}

export function betsText(position: Position): string {
  const sideBets = listOf(stakedOf(position).map(sideBetText));
  return sideBets ? `${chips(position.bet)}, plus ${sideBets}` : chips(position.bet);
}
