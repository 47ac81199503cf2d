import type { Chips } from '../game.ts';
import type { Spot } from './spots.ts';
import { WHEEL } from './wheel.ts';

/** The edge is counted in hundredths of a percent, so that odds stay exact. */
export type HouseEdge = number | 'standard';

/** Pays `win` for every `per` staked, in lowest terms. */
export interface Odds {
  win: number;
  per: number;
}

const WHOLE = 10_000;

export function oddsOf(spot: Spot, edge: HouseEdge): Odds {
  const covered = spot.pockets.length;
  const standard = Math.floor(36 / covered) - 1;
  if (edge === 'standard') return { win: standard, per: 1 };
  const per = covered * WHOLE;
  const win = Math.min(WHEEL.length * (WHOLE - edge) - per, standard * per);
  const common = greatestCommonDivisor(win, per);
  return { win: win / common, per: per / common };
}

/** The winnings of a bet, without its stake, rounded down to a chip. */
export function winningsOf(stake: Chips, odds: Odds): Chips {
  return Number((BigInt(stake) * BigInt(odds.win)) / BigInt(odds.per));
}

export function edgePercentOf(spot: Spot, edge: HouseEdge): number {
  const { win, per } = oddsOf(spot, edge);
  return 100 * (1 - (spot.pockets.length * (win / per + 1)) / WHEEL.length);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
