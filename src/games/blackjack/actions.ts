import * as z from 'zod';
import { amountSchema } from '../shared/amount.ts';
import { tableAction } from '../shared/bet-then-deal.ts';
import { positiveChips } from '../shared/state.ts';
import { DECISIONS } from './moves.ts';

const sideBetId = z.string().max(100);

const bettingAction = z.discriminatedUnion('type', [
  // This sets the main bet to the amount, replacing any earlier one.
  z.object({ type: z.literal('bet'), amount: amountSchema }),
  z.object({ type: z.literal('addChip'), chip: positiveChips }),
  // Without `chip`, this opens the side bet at its smallest stake, unless it is open already.
  z.object({ type: z.literal('sideBet'), id: sideBetId, chip: positiveChips.optional() }),
  z.object({ type: z.literal('dropSideBet'), id: sideBetId }),
]);

/** The press was on the table's message, whose buttons carry the round's moment and not the member's own. */
const isPublic = z.boolean().optional();

export const blackjackAction = z.discriminatedUnion('type', [
  tableAction,
  bettingAction,
  z.object({ type: z.literal('insure'), isTaken: z.boolean(), isPublic }),
  z.object({ type: z.literal(DECISIONS), isPublic }),
]);

export type BettingAction = z.infer<typeof bettingAction>;
export type BlackjackAction = z.infer<typeof blackjackAction>;
