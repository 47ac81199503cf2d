import { bold } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import { heldOn, limitOf } from '../../games/roulette/betting.ts';
import { oddsName, spotName } from '../../games/roulette/names.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { type Spot, spotById } from '../../games/roulette/spots.ts';
import type { Bet, PhaseView, RouletteConfig, SettledBet } from '../../games/roulette/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { bettingCall } from '../bet-then-deal.ts';

// These words are shared by the table's message, the panel, the command and the retelling.

export function callOf({ phase, config }: { phase: PhaseView; config: RouletteConfig }, stage: Stage): string {
  if (phase.name === 'betting') return bettingCall(stage, 'closing', config.bettingSeconds);
  return bold(stage.t(`roulette.calls.${phase.name}`));
}

export const betText = (t: Translator, { spot, amount }: Bet): string =>
  t('betting.stake', { amount, bet: spotName(t, spotById(spot)) });

export function settledBetLine(t: Translator, { spot, amount, odds, winnings }: SettledBet): string {
  const bet = { amount, spot: spotName(t, spot) };
  return winnings === null
    ? `- ${t('roulette.settledBet.lost', bet)}`
    : `- ${t('roulette.settledBet.won', { ...bet, winnings, odds: oddsName(t, odds) })}`;
}

/** The largest win comes first, and losing bets come last. */
export const winnersFirst = (bets: SettledBet[]): SettledBet[] =>
  bets.toSorted((a, b) => (b.winnings ?? -1) - (a.winnings ?? -1));

/** Describes a spot in a menu or a suggestion, for a member who has these stacks. */
export function spotChoice(
  t: Translator,
  spot: Spot,
  config: RouletteConfig,
  stacks: Bet[],
): { label: string; description: string } {
  return {
    label: t('roulette.spotPays', { spot: spotName(t, spot), odds: oddsName(t, oddsOf(spot, config.houseEdge)) }),
    description: t(`roulette.spotLimit.${spot.area}`, { limit: limitOf(spot, config), held: heldOn(stacks, spot.id) }),
  };
}
