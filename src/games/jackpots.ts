import type { Chips } from './game.ts';

export const TIERS = ['GRAND', 'MAJOR', 'MINOR'] as const;

export type Tier = (typeof TIERS)[number];
/** A server's progressive jackpots. */
export type Meters = Record<Tier, Chips>;

/** What the house starts each meter with, and puts back after a hit. */
export const METER_SEEDS: Meters = { GRAND: 500_000, MAJOR: 100_000, MINOR: 25_000 };
