import type { Odds } from '../../games/blackjack/side-bets/odds.ts';
import type { SideBet } from '../../games/blackjack/side-bets/side-bet.ts';
import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import { lines } from '../../platform/text.ts';
import { chips } from '../format.ts';
import { TIER_NAMES } from './hands.ts';

export function blackjackRules(config: BlackjackConfig, sideBets: { bet: SideBet; odds: Odds }[]): string[] {
  return [
    lines(
      '## Blackjack',
      'Get closer to 21 than the dealer, without going over. Faces count 10, and an ace 11 or 1. ' +
        `A win pays 1:1, and a tie returns your bet. An ace and a ten as your first two cards is a blackjack, which pays **${config.naturalPays}**.`,
      `Everyone plays at once. You have ${config.actionSeconds} seconds for each decision; after that the hand stands.`,
    ),
    lines(
      '### Your moves',
      '- **Hit** takes a card, and **Stand** takes no more. 21 stands by itself.',
      `- **Double** any two cards${config.doubleAfterSplit ? ', after a split too' : ', but not after a split'}: twice the bet, for exactly one more card.`,
      '- **Split** two cards of equal value into two hands, for a second bet, up to four hands. Split aces get one card each. 21 after a split pays 1:1.',
      config.surrender && '- **Surrender** your first two cards to get half the bet back.',
      '- **Insurance** is offered when the dealer shows an ace. It costs half your bet, and pays 2:1 on a dealer blackjack.',
    ),
    lines(
      '### The table',
      `- Bets are ${chips(config.minBet)} to ${chips(config.maxBet)}. Winnings round down to a chip.`,
      `- Cards are dealt ${config.bettingSeconds} seconds after the first bet, or when everyone is **Ready**, from ${config.decks} decks shuffled afresh.`,
      `- The dealer checks for blackjack under an ace or a ten, draws to 16, and ${config.hitsSoft17 ? 'hits a' : 'stands on a'} soft 17.`,
      sideBets.length > 0 &&
        `- Side bets are on your seat panel. They need a main bet, take up to ${chips(config.maxSideBet)} each, and pay only their best outcome.`,
    ),
    ...sideBets.map(({ bet, odds }) => sideBetRules(bet, odds)),
  ];
}

function sideBetRules({ name, about, outcomes, progressive }: SideBet, odds: Odds): string {
  const pays = odds.outcomes.flatMap(({ id, payout }) => {
    const label = outcomes.find((outcome) => outcome.id === id)?.label;
    const pay = typeof payout === 'number' ? `${chips(payout)}:1` : `${TIER_NAMES[payout]} jackpot`;
    return label ? [`**${pay}** ${label}`] : [];
  });
  return lines(
    `### ${name}`,
    `${about}: ${pays.join(', ')}.`,
    progressive &&
      `It costs ${chips(progressive.price)}, and adds ${chips(progressive.feed)} to each jackpot. A jackpot is paid without the stake, and shared if two seats hit it.`,
    `-# House edge ${(odds.edge * 100).toFixed(2)} %${progressive ? ' in the long run' : ''}`,
  );
}
