import { z } from 'zod';
import { STYLES } from './house/styles.ts';

export const POKER_GAMES = ['holdem', 'omaha', 'dealers-choice'] as const;
export const LEVELS = ['low', 'medium', 'high'] as const;
export type PokerGame = (typeof POKER_GAMES)[number];
export type Level = (typeof LEVELS)[number];

export const PORTRAIT_COUNT = 16;

const chips = z.int().positive();
const count = z.int().nonnegative();

export const configSchema = z.object({
  stakes: z.discriminatedUnion('game', [
    /** Hold'em is no-limit, and Omaha pot-limit. */
    z.object({ game: z.enum(['holdem', 'omaha']), level: z.enum(LEVELS), smallBlind: chips, bigBlind: chips }),
    z.object({
      game: z.literal('dealers-choice'),
      ante: chips,
      bringIn: chips,
      /** Smallest first. */
      betAmounts: z.array(chips).min(1),
      maxRaises: count,
      maxDiscards: count,
      isCompletionFree: z.boolean(),
      dealerSeconds: count,
    }),
  ]),
  minBuyIn: chips,
  maxBuyIn: chips,
  actionSeconds: count,
  resultSeconds: count,
  /** 0 is never. */
  maxTimeouts: count,
  house: z.object({
    isEnabled: z.boolean(),
    fillTo: count,
    max: count,
    stack: chips,
    samples: count,
    thinkScale: z.number().nonnegative(),
    styles: z.array(z.enum(STYLES)).min(1),
    names: z.array(z.string()).min(1),
  }),
});

export type PokerConfig = z.infer<typeof configSchema>;
export type Stakes = PokerConfig['stakes'];

/** A table's `stakes`: `holdem-low` to `omaha-high`, or `dealers-choice`, which has one level. */
export function stakesId(game: PokerGame, level: Level = 'low'): string {
  return game === 'dealers-choice' ? game : `${game}-${level}`;
}

export function readStakesId(id: string): { game: PokerGame; level: Level } | undefined {
  const all = POKER_GAMES.flatMap((game) => LEVELS.map((level) => ({ game, level })));
  return all.find(({ game, level }) => stakesId(game, level) === id);
}
