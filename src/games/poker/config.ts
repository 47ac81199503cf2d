import * as z from 'zod';
import { counter, positiveChips } from '../shared/state.ts';
import { SKILLS, STYLES } from './house/styles.ts';

export const POKER_GAMES = ['holdem', 'omaha', 'dealers-choice'] as const;
export const LEVELS = ['low', 'medium', 'high'] as const;
export type PokerGame = (typeof POKER_GAMES)[number];
export type CashLevel = (typeof LEVELS)[number];
export type Level = CashLevel | 'tournament';

export const TOURNAMENT_GAMES = ['holdem', 'omaha'] as const;

export const PORTRAIT_COUNT = 16;

export const configSchema = z.object({
  stakes: z.discriminatedUnion('game', [
    /** Hold'em is no-limit, and Omaha pot-limit. */
    z.object({
      game: z.enum(['holdem', 'omaha']),
      level: z.enum([...LEVELS, 'tournament']),
      smallBlind: positiveChips,
      bigBlind: positiveChips,
      /** Only a tournament has one. */
      bigBlindAnte: counter.optional(),
    }),
    z.object({
      game: z.literal('dealers-choice'),
      ante: positiveChips,
      bringIn: positiveChips,
      /** The amounts are listed smallest first. */
      betAmounts: z.array(positiveChips).min(1),
      maxRaises: counter,
      maxDiscards: counter,
      isCompletionFree: z.boolean(),
      dealerSeconds: counter,
    }),
  ]),
  minBuyIn: positiveChips,
  maxBuyIn: positiveChips,
  actionSeconds: counter,
  resultSeconds: counter,
  /** A member is stood up after this many time-outs in a row. With 0 they never are. */
  maxTimeouts: counter,
  house: z.object({
    isEnabled: z.boolean(),
    fillTo: counter,
    max: counter,
    stack: positiveChips,
    skill: z.enum(SKILLS).default('casual'),
    samples: counter,
    thinkScale: z.number().nonnegative(),
    styles: z.array(z.enum(STYLES)).min(1),
    names: z.array(z.string()).min(1),
  }),
});

export type PokerConfig = z.infer<typeof configSchema>;
export type Stakes = PokerConfig['stakes'];

export const isTournament = (stakes: Stakes): boolean =>
  stakes.game !== 'dealers-choice' && stakes.level === 'tournament';

/**
 * The id of a table's stakes, such as `holdem-low` or `omaha-tournament`. It is `dealers-choice` for that game, which
 * has no levels.
 */
export function stakesId(game: PokerGame, level: Level = 'low'): string {
  return game === 'dealers-choice' ? game : `${game}-${level}`;
}

export function readStakesId(id: string): { game: PokerGame; level: Level } | undefined {
  const all = POKER_GAMES.flatMap((game) => [...LEVELS, 'tournament' as const].map((level) => ({ game, level })));
  return all.find(({ game, level }) => stakesId(game, level) === id);
}
