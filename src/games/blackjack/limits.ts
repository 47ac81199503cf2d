import type { Chips } from '../game.ts';
import type { SideBet } from './side-bets/side-bet.ts';
import type { BlackjackConfig } from './state.ts';

const CHIPS = [10, 50, 100, 500, 1000, 5000];
const SIDE_CHIPS = [10, 100];
/** As many as fit across a phone. */
const RACK_SIZE = 4;

/** The minimum comes first, so that any one chip is a legal bet. */
export function rackOf({ minBet, maxBet }: BlackjackConfig): Chips[] {
  return [minBet, ...CHIPS.filter((chip) => chip > minBet && chip <= maxBet)].slice(0, RACK_SIZE);
}

/** What can be added to a side bet. The first opens it. */
export function sideRackOf({ progressive }: SideBet, { maxSideBet }: BlackjackConfig): [Chips, ...Chips[]] {
  if (progressive) return [progressive.price];
  const [first = maxSideBet, ...others] = SIDE_CHIPS.filter((chip) => chip <= maxSideBet);
  return [first, ...others];
}

export function mostOn({ progressive }: SideBet, { maxSideBet }: BlackjackConfig): Chips {
  return progressive?.price ?? maxSideBet;
}

/** Half the bet, in whole chips. */
export const insuranceFor = (bet: Chips): Chips => Math.floor(bet / 2);
