import type { Stage } from '../../discord/screen.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { Bet, PhaseView, RouletteConfig } from '../../games/roulette/views.ts';
import { BETTING_CLOCK } from '../../games/shared/bet-then-deal.ts';
import { rouletteText, type Stack } from '../../text/roulette/play.ts';

// What the table's message and the panel both say.

export function callOf({ phase, config }: { phase: PhaseView; config: RouletteConfig }, stage: Stage): string {
  const call = `**${rouletteText.calls[phase.name]}.**`;
  if (phase.name !== 'betting') return call;
  const deadline = stage.deadline(BETTING_CLOCK);
  return `${call} ${deadline ? rouletteText.closes(deadline) : rouletteText.clockWaits(config.bettingSeconds)}`;
}

export function named(stacks: Bet[]): Stack[] {
  return stacks.map(({ spot, amount }) => ({ spot: spotById(spot), amount }));
}
