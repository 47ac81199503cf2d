// Plain words for bets and outcomes, which Discord and the live page share.
import type { Translator } from '../../i18n/translator.ts';
import { type BetId, paysOf } from './bets.ts';
import { type Coup, SIDES, totalOf, winnerOf } from './coup.ts';
import type { Bet } from './views.ts';

export const betName = (t: Translator, bet: BetId): string => t(`baccarat.bets.${bet}`);
export const oddsText = (t: Translator, bet: BetId): string => t('baccarat.odds', { pays: paysOf(bet) });

export const betsText = (t: Translator, bets: Bet[]): string =>
  t.list(bets.map(({ spot, amount }) => t('betting.stake', { amount, bet: betName(t, spot) })));

/** Such as "Banker wins 8 to 7". */
export function outcomeText(t: Translator, coup: Coup): string {
  const totals = SIDES.map((side) => totalOf(coup[side]));
  return t(`baccarat.outcomes.${winnerOf(coup)}`, { high: Math.max(...totals), low: Math.min(...totals) });
}
