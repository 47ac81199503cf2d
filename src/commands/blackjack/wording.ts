import type { Stage } from '../../discord/screen.ts';
import type { BlackjackConfig, PublicSeat } from '../../games/blackjack/views.ts';
import { BETTING_CLOCK } from '../../games/shared/bet-then-deal.ts';
import { blackjackText } from '../../text/blackjack/play.ts';

// What the table's message and the panel both say.

export function bettingCall({ bettingSeconds }: BlackjackConfig, stage: Stage): string {
  const deadline = stage.deadline(BETTING_CLOCK);
  const when = deadline ? blackjackText.closes(deadline) : blackjackText.clockWaits(bettingSeconds);
  return `**${blackjackText.calls.betting}** ${when}`;
}

export function deadlineOf({ clockKey }: PublicSeat, stage: Stage): number | undefined {
  return clockKey === null ? undefined : stage.deadline(clockKey);
}
