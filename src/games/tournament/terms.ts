import * as z from 'zod';
import { counter, playerSchema } from '../shared/state.ts';

// These are the facts about a tournament that are both stored and shown.

export const MOST_ENTRANTS = 60;
export const LONGEST_NAME = 40;
export const SPEEDS = ['turbo', 'regular'] as const;
export const REPEATS = ['daily', 'weekly'] as const;

/** What the host chose. Times are epoch milliseconds. */
export const termsSchema = z.object({
  name: z.string(),
  host: playerSchema,
  game: z.string(),
  variant: z.string(),
  speed: z.enum(SPEEDS),
  buyIn: counter,
  /** The chips that the house adds to the pool. */
  addedPrize: counter,
  wantsHousePlayers: z.boolean(),
  roleId: z.string().nullable(),
  /** It is null if the host starts it. */
  startsAt: z.number().nullable(),
  /** Every edition is timed from the first, so that a change of the clocks cannot make the hour drift. */
  repeat: z.object({ every: z.enum(REPEATS), firstStartsAt: z.number() }).nullable(),
});

/**
 * - `tooFew`: its time came, and it had fewer than two entrants.
 * - `expired`: its host never started it.
 * - `missed`: the bot was down when it should have started.
 * - `host`, `staff`: somebody cancelled it.
 * - `channelGone`, `fault`, `season`: it could not go on.
 */
export const cancelCause = z.enum(['tooFew', 'expired', 'missed', 'host', 'staff', 'channelGone', 'fault', 'season']);

/** Why house players do not enter. `memberLimit` means that an entrant has won as much from them today as one may. */
export const houseBar = z.enum(['off', 'overBudget', 'memberLimit']);

const atTable = { playerIds: z.array(z.string()), table: counter, channelId: z.string() };

/** What members must be told. It names no house player. A tournament's ids rise from 1. */
export const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ id: counter, kind: z.literal('reminder'), playerIds: z.array(z.string()) }),
  z.object({ id: counter, kind: z.literal('seated'), ...atTable }),
  z.object({ id: counter, kind: z.literal('moved'), ...atTable }),
  z.object({
    id: counter,
    kind: z.literal('out'),
    playerId: z.string(),
    place: counter,
    /** It is paid when the tournament ends. */
    prize: counter,
    /** Where they were playing. */
    channelId: z.string(),
  }),
  z.object({ id: counter, kind: z.literal('finished') }),
  z.object({ id: counter, kind: z.literal('cancelled'), playerIds: z.array(z.string()) }),
]);

export type Terms = z.infer<typeof termsSchema>;
export type Speed = Terms['speed'];
export type Repeat = (typeof REPEATS)[number];
export type CancelCause = z.infer<typeof cancelCause>;
export type HouseBar = z.infer<typeof houseBar>;
export type Notice = z.infer<typeof noticeSchema>;
