import { offeredSideBets, outcomeName } from '../../games/blackjack/side-bets/catalogue.ts';
import { oddsOf } from '../../games/blackjack/side-bets/odds.ts';
import type { SideBet } from '../../games/blackjack/side-bets/side-bet.ts';
import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';

export function rulesSections(t: Translator, config: BlackjackConfig): string[] {
  const { naturalPays, doubleAfterSplit, minBet, maxBet, maxSideBet, decks, hitsSoft17 } = config;
  const sideBets = offeredSideBets(config.sideBets);
  return [
    t('blackjack.rules.introduction', { naturalPays, seconds: config.actionSeconds }),
    listSection(t('blackjack.rules.movesHeading'), [
      t('blackjack.rules.hitAndStand'),
      t('blackjack.rules.double', { doubleAfterSplit }),
      t('blackjack.rules.split'),
      config.surrender && t('blackjack.rules.surrender'),
      t('blackjack.rules.insurance'),
    ]),
    listSection(t('blackjack.rules.tableHeading'), [
      t('blackjack.rules.limits', { minBet, maxBet }),
      t('blackjack.rules.deal', { seconds: config.bettingSeconds, decks }),
      t('blackjack.rules.dealer', { hitsSoft17 }),
      sideBets.length > 0 && t('blackjack.rules.sideBets', { maxSideBet }),
    ]),
    ...sideBets.map((bet) => sideBetSection(t, bet, config)),
  ];
}

const listSection = (heading: string, items: (string | false)[]): string =>
  lines(`### ${heading}`, ...items.map((item) => item && `- ${item}`));

function sideBetSection(t: Translator, bet: SideBet, config: BlackjackConfig): string {
  const { progressive } = bet;
  const { outcomes, edge } = oddsOf(bet, config.pays[bet.id] ?? {}, config);
  const pays = outcomes.flatMap(({ id, payout }) => {
    const outcome = outcomeName(t, bet.id, id);
    if (!outcome) return [];
    return typeof payout === 'number'
      ? t('blackjack.rules.paysOdds', { pay: payout, outcome })
      : t('blackjack.rules.paysJackpot', { tier: t(`blackjack.tiers.${payout}`), outcome });
  });
  return lines(
    `### ${t(bet.name)}`,
    t('blackjack.rules.payTable', { about: t(bet.about), pays: pays.join(', ') }),
    progressive && t('blackjack.rules.progressive', progressive),
    `-# ${t(progressive ? 'blackjack.rules.longRunEdge' : 'blackjack.rules.edge', { percent: edge * 100 })}`,
  );
}
