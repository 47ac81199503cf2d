import type { Chips, PlayerId } from '../games/game.ts';
import type { PlayerResult } from '../games/movements.ts';
import type { Bet, RouletteConfig } from '../games/roulette/state.ts';
import type { Pocket } from '../games/roulette/wheel.ts';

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
