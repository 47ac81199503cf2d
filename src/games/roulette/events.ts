import type { Chips, PlayerId, PlayerResult } from '../game.ts';
import type { Bet, RouletteConfig } from './state.ts';
import type { Pocket } from './wheel.ts';

/** A spin's record, as it has been stored since the first release. */
export type RouletteEvent = { audience: 'everyone' } & (
  | { type: 'roundStarted' }
  | { type: 'betsPlaced' | 'betsTakenBack'; playerId: PlayerId; bets: Bet[] }
  | { type: 'bettingClosed'; config: RouletteConfig }
  | {
      type: 'roundEnded';
      pocket: Pocket;
      seats: { playerId: PlayerId; bets: (Bet & { winnings: Chips | null })[] }[];
      results: PlayerResult[];
    }
);
