import { countdown } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import { hasWon, jackpotOf, stakedSideBets } from '../../games/blackjack/names.ts';
import { outcomeName, sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import type { Position, SideBetView } from '../../games/blackjack/views.ts';
import { netResult, total } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';

// These words are shared by the table's message and the panel.

/** When the last of these decision clocks runs out, if any is running. */
export function decisionCountdown(clockKeys: (string | null)[], stage: Stage): string | null {
  const deadlines = clockKeys.flatMap((key) => (key === null ? [] : (stage.deadline(key) ?? [])));
  return deadlines.length > 0 ? countdown(Math.max(...deadlines)) : null;
}

export function sideBetText(t: Translator, view: SideBetView): string {
  const { id, stake, winningOutcome, net } = view;
  const [bet, outcome, tier] = [sideBetName(t, id), outcomeName(t, id, winningOutcome), jackpotOf(view)];
  if (tier && outcome) {
    const hit = { bet, outcome, tier: t(`blackjack.tiers.${tier}`) };
    return net === null
      ? t('blackjack.sideBet.jackpot', hit)
      : t('blackjack.sideBet.jackpotPaid', { ...hit, net: t.signed(net) });
  }
  if (net === null) return t('betting.stake', { bet, amount: stake });
  if (outcome) return t('blackjack.sideBet.won', { bet, outcome, amount: net });
  return t(net < 0 ? 'blackjack.sideBet.lost' : 'blackjack.sideBet.returned', { bet, amount: stake });
}

/** If there are more than `most` to name, it names the best wins and counts the rest. */
export function sideBetsInBrief(t: Translator, seat: Position, most: number): string[] {
  const worth = (bet: SideBetView): number => (jackpotOf(bet) ? Number.MAX_SAFE_INTEGER : (bet.net ?? 0));
  const staked = stakedSideBets(seat).sort((a, b) => worth(b) - worth(a));
  if (staked.length <= most) return staked.map((bet) => sideBetText(t, bet));

  const named = staked.filter(hasWon).slice(0, most - 1);
  const rest = staked.slice(named.length);
  const [which, count] = [named.length > 0 ? 'others' : 'all', rest.length] as const;
  const summary = rest.every(({ net }) => net !== null)
    ? t(`blackjack.sideBet.${which}Settled`, { count, ...netResult(total(rest.map(({ net }) => net ?? 0))) })
    : t(`blackjack.sideBet.${which}Staked`, { count, amount: total(rest.map(({ stake }) => stake)) });
  return [...named.map((bet) => sideBetText(t, bet)), summary];
}
