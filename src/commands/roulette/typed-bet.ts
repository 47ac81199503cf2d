import { isRefusal } from '../../games/game.ts';
import type { RouletteAction } from '../../games/roulette/actions.ts';
import { parseSpots } from '../../games/roulette/parse-spots.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import type { Phrase } from '../../i18n/translator.ts';
import { badSpot } from '../../text/roulette/refusals.ts';
import { badAmount } from '../../text/tables.ts';

export const LONGEST_BET = 1000;
export const LONGEST_AMOUNT = 100;

/** A bet from the command or the form. With no amount, it uses the chip in hand. */
export function typedBet(where: string, howMuch: string): { action: RouletteAction } | { problem: Phrase } {
  const spots = parseSpots(where);
  if (!Array.isArray(spots)) return { problem: () => badSpot(spots) };
  const amount = howMuch.trim() === '' ? undefined : parseAmount(howMuch);
  if (amount && isRefusal(amount)) return { problem: () => badAmount(amount) };
  return { action: { type: 'bet', spots: spots.map((spot) => spot.id), amount } };
}
