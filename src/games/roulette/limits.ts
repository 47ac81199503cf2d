import type { Chips, FundsRefusal } from '../game.ts';
import { type Spot, spotById } from './spots.ts';
import { type Bet, type RouletteConfig, stacked, stakeOf } from './state.ts';

export type LimitRefusal =
  | FundsRefusal
  | { refused: 'belowMinimum'; least: Chips }
  | { refused: 'overSpotLimit'; spot: Spot; limit: Chips; held: Chips }
  | { refused: 'overRoundLimit'; limit: Chips; held: Chips };

const RACK = [10, 50, 100, 500, 1000, 5000];
export const FIRST_CHIP = 100;

export function limitOf(spot: Spot, config: RouletteConfig): Chips {
  return spot.area === 'inside' ? config.maxInside : config.maxOutside;
}

export function heldOn(stacks: readonly Bet[], spotId: string): Chips {
  return stacks.find((stack) => stack.spot === spotId)?.amount ?? 0;
}

/** The chips that the limits allow. If the smallest could not go on a number, the minimum itself joins the rack. */
export function rackOf(config: RouletteConfig): Chips[] {
  const largest = Math.min(Math.max(config.maxInside, config.maxOutside), config.maxRound);
  const rack = RACK.filter((chip) => chip >= config.minChip && chip <= largest);
  const fitsEverywhere = rack.some((chip) => chip <= Math.min(config.maxInside, config.maxOutside));
  return fitsEverywhere ? rack : [config.minChip, ...rack];
}

/** The wanted chip, or the closest that the rack has, erring low. */
export function chipFromRack(wanted: Chips, config: RouletteConfig): Chips {
  const rack = rackOf(config);
  return rack.findLast((chip) => chip <= wanted) ?? Math.min(...rack);
}

/** The most that can be added to each of these spots at once. */
export function mostOnEach(spotIds: string[], stacks: Bet[], wallet: Chips, config: RouletteConfig): Chips {
  const mentions = stacked(spotIds.map((spot) => ({ spot, amount: 1 })));
  const roomOnSpots = mentions.map(
    ({ spot, amount: times }) => (limitOf(spotById(spot), config) - heldOn(stacks, spot)) / times,
  );
  const roomInAll = Math.min(wallet, config.maxRound - stakeOf(stacks));
  return Math.floor(Math.min(roomInAll / spotIds.length, ...roomOnSpots));
}

export function checkLimits(bets: Bet[], stacks: Bet[], wallet: Chips, config: RouletteConfig): LimitRefusal | null {
  if (bets.some((bet) => bet.amount < config.minChip)) {
    const isBroke = wallet < config.minChip;
    return isBroke
      ? { refused: 'noFunds', needed: config.minChip, wallet }
      : { refused: 'belowMinimum', least: config.minChip };
  }
  for (const bet of stacked(bets)) {
    const spot = spotById(bet.spot);
    const [limit, held] = [limitOf(spot, config), heldOn(stacks, spot.id)];
    if (held + bet.amount > limit) return { refused: 'overSpotLimit', spot, limit, held };
  }
  const [needed, held] = [stakeOf(bets), stakeOf(stacks)];
  if (held + needed > config.maxRound) return { refused: 'overRoundLimit', limit: config.maxRound, held };
  return needed > wallet ? { refused: 'noFunds', needed, wallet } : null;
}
