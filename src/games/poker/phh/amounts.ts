import type { Chips } from '../../game.ts';

/** The engine counts whole chips, and a history may count dollars and cents. */
export interface Unit {
  toChips(amount: number): Chips;
  fromChips(chips: Chips): number;
  /** Whether a recorded stack is this many chips, to the digits that it gives. */
  isSame(recorded: number, chips: Chips): boolean;
}

const MOST_DECIMALS = 6;
/** Any number of winners up to ten can share a multiple of this. */
const EVEN_SPLIT = 2520;
/** Stands in for an unknown stack: more than is ever bet, and far inside the safe integers. */
const BOTTOMLESS = 2 ** 47;

function decimalsOf(amounts: readonly number[]): number {
  const isExact = (decimals: number): boolean => amounts.every((amount) => Number(amount.toFixed(decimals)) === amount);
  return [...Array(MOST_DECIMALS).keys()].find(isExact) ?? MOST_DECIMALS;
}

/** Finishing stacks that are finer than any bet come from pots that were split exactly, with no odd chip. */
export function unitFor(played: readonly number[], finishingStacks: readonly number[]): Unit {
  const [betDecimals, resultDecimals] = [decimalsOf(played), decimalsOf(finishingStacks)];
  const splitsExactly = resultDecimals > betDecimals;
  const scale = 10 ** betDecimals * (splitsExactly ? EVEN_SPLIT : 1);
  const tolerance = 10 ** -Math.max(betDecimals, resultDecimals) * 0.75;
  const hasUnknownStack = played.includes(Number.POSITIVE_INFINITY);
  const fromChips = (chips: Chips): number =>
    hasUnknownStack && chips > BOTTOMLESS / 2 ? Number.POSITIVE_INFINITY : chips / scale;
  return {
    toChips: (amount) => (Number.isFinite(amount) ? Math.round(amount * scale) : BOTTOMLESS),
    fromChips,
    isSame: (recorded, chips) => recorded === fromChips(chips) || Math.abs(recorded - fromChips(chips)) < tolerance,
  };
}
