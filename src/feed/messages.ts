import { type BlackjackStep, blackjackMessages } from '../games/blackjack/feed.ts';
import type { RoundEvent } from '../games/game.ts';

/** The publisher adds the prefix to the topic, and the ids and `seq` to the body. */
export interface FeedMessage {
  topic: string;
  body: Record<string, unknown>;
}

/** One commit at a table, as a spectator may know it. */
export interface PublicStep {
  game: string;
  /** The table views around the step. A fault leaves no `after`, and no `before` if the state could not be loaded. */
  before: unknown;
  after: unknown;
  /** Only those whose audience is everyone. */
  events: RoundEvent[];
  /** A round under way was called off, by a fault or by the table's closing. */
  isVoid: boolean;
}

export function feedMessages(step: PublicStep): FeedMessage[] {
  return step.game === 'blackjack' ? blackjackMessages(step as BlackjackStep) : [];
}
