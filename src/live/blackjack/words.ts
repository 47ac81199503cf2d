// What the display says of the hands, the side bets and the table.
import { dealerResult, handText, hasWon, jackpotOf, stakedSideBets } from '../../games/blackjack/names.ts';
import { findSideBet, outcomeName, sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import { defaultPays } from '../../games/blackjack/side-bets/side-bet.ts';
import type { BlackjackConfig, DealerView, HandView, Position, SideBetView } from '../../games/blackjack/views.ts';
import type { Chips } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import type { Fact } from '../scene.ts';

export const MAIN_KEY = 'B';
export const sideKey = (at: number): string => `${at + 1}`;

export const dealerOutcome = (t: Translator, dealer: DealerView): string =>
  t('blackjack.table.result', dealerResult(dealer));

export function sideBetPay(t: Translator, id: string, { pays }: BlackjackConfig): string {
  const bet = findSideBet(id);
  if (!bet || bet.progressive) return t('live-blackjack.forJackpots');
  return t('live-blackjack.upTo', { topPay: Math.max(...Object.values(pays[id] ?? defaultPays(bet))) });
}

/** Names a hand, and gives its number if it comes from a split. */
export function handLine(t: Translator, hands: HandView[], at: number, hand: string): string {
  return hands.length > 1
    ? t('blackjack.panel.splitHand', { number: at + 1, hand })
    : t('blackjack.panel.onlyHand', { hand });
}

/** Every hand with its cards, for a screen reader. */
export const spokenHands = (t: Translator, { hands }: Position): string[] =>
  hands.map((hand, at) => handLine(t, hands, at, handText(t, hand)));

function sideBetWords(t: Translator, bet: SideBetView): string {
  const tier = jackpotOf(bet);
  const hit = tier
    ? t('live-blackjack.jackpot', { tier: t(`blackjack.tiers.${tier}`) })
    : outcomeName(t, bet.id, bet.winningOutcome);
  return dotted(sideBetName(t, bet.id), hit);
}

/** The side bets that have won so far. */
export const sideBetWins = (t: Translator, seat: Position): string[] =>
  stakedSideBets(seat)
    .filter(hasWon)
    .map((bet) => (bet.net === null ? sideBetWords(t, bet) : `${sideBetWords(t, bet)} ${t.signed(bet.net)}`));

/** What each of a settled seat's bets won or lost. */
export function betLines(t: Translator, seat: Position): { words: string; net: Chips }[] {
  const { hands, insurance } = seat;
  return [
    ...hands.map(({ total, net }, at) => ({ words: handLine(t, hands, at, t.number(total.points)), net })),
    ...(insurance.stake > 0 ? [{ words: t('live-blackjack.insurance'), net: insurance.net }] : []),
    ...stakedSideBets(seat).map((bet) => ({ words: sideBetWords(t, bet), net: bet.net })),
  ].map(({ words, net }) => ({ words, net: net ?? 0 }));
}

export const termsOf = (t: Translator, config: BlackjackConfig): Fact[] => [
  { name: t('live-betting.minBet'), value: t.number(config.minBet) },
  { name: t('live-betting.maxBet'), value: t.number(config.maxBet) },
  {
    name: t('live-blackjack.soft17'),
    value: t(config.hitsSoft17 ? 'blackjack.buttons.hit' : 'blackjack.buttons.stand'),
  },
  { name: t('live-blackjack.decks'), value: t.number(config.decks) },
];
