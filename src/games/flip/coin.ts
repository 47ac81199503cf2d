import * as z from 'zod';
import type { Chips } from '../game.ts';
import type { Shuffle } from '../shared/proofs.ts';

/** Proofs name a side by its place here. */
export const SIDES = ['heads', 'tails'] as const;

export type Side = (typeof SIDES)[number];

export const sideSchema = z.enum(SIDES);

/** What the member called, and what the coin showed. */
export const tossSchema = z.object({ call: sideSchema, side: sideSchema });

export type Toss = z.infer<typeof tossSchema>;

/** The house pays 0.95:1. */
export const ODDS = { pays: 19, to: 20 };

export const sideDrawnBy = (shuffle: Shuffle): Side => SIDES[shuffle('coin', SIDES.length)[0] as number] as Side;

export const otherSide = (side: Side): Side => (side === 'heads' ? 'tails' : 'heads');

/** What a toss against the house returns. Winnings are rounded down to a chip. */
export const returnOf = ({ call, side }: Toss, bet: Chips): Chips =>
  call === side ? bet + Math.floor((bet * ODDS.pays) / ODDS.to) : 0;

/** It scores both sides of the coin. Rounding adds to the edge unless the bet is a multiple of 20. */
export function edgePercentAt(bet: Chips = ODDS.to): number {
  const lost = SIDES.reduce((sum, side) => sum + bet - returnOf({ call: 'heads', side }, bet), 0);
  return (100 * lost) / (SIDES.length * bet);
}
