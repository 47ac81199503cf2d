import * as z from 'zod';
import { amountSchema } from '../shared/amount.ts';
import { tableAction } from '../shared/bet-then-deal.ts';
import { counter } from '../shared/state.ts';
import { spotId } from './state.ts';

/** A typed list of spots has at most 1,000 characters, and so no more spots than this. */
const MOST_SPOTS = 500;

export const rouletteAction = z.discriminatedUnion('type', [
  tableAction,
  z.object({ type: z.literal('bet'), spots: z.array(spotId).min(1).max(MOST_SPOTS), amount: amountSchema.optional() }),
  // `mark` is the stake that the member saw, so that a double tap takes back one placement.
  z.object({ type: z.literal('undo'), mark: counter }),
  z.object({ type: z.literal('takeBack'), spot: spotId }),
  z.object({ type: z.literal('pickChip'), chip: counter }),
]);

export type RouletteAction = z.infer<typeof rouletteAction>;
