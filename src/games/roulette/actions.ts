import { z } from 'zod';
import { amountSchema } from '../shared/amount.ts';
import { findSpot } from './spots.ts';

/** A typed list of spots has at most 1,000 characters, and so no more spots than this. */
const MOST_SPOTS = 500;

const spot = z.string().refine((id) => findSpot(id) !== undefined);
const chips = z.int().nonnegative();

export const rouletteAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bet'), spots: z.array(spot).min(1).max(MOST_SPOTS), amount: amountSchema.optional() }),
  z.object({ type: z.literal('repeat') }),
  // `mark` is the stake that the member saw, so that a double tap takes back one placement.
  z.object({ type: z.literal('undo'), mark: chips }),
  z.object({ type: z.literal('takeBack'), spot }),
  z.object({ type: z.literal('clear') }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('pickChip'), chip: chips }),
]);

export type RouletteAction = z.infer<typeof rouletteAction>;
