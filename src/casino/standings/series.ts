import type { Chips } from '../../games/game.ts';

/** A figure as it stood from that moment, in epoch milliseconds, until the next reading. */
export interface Reading {
  at: number;
  chips: Chips;
}

/** Works back from a figure's present value through its changes, newest first. The readings come oldest first. */
export function readingsUpTo(present: Chips, changes: readonly { at: Date; change: Chips }[]): Reading[] {
  const readings: Reading[] = [];
  let chips = present;
  for (const { at, change } of changes) {
    // A round's losses and winnings are separate entries, but nobody held the figure between them.
    if (at.getTime() < (readings.at(-1)?.at ?? Number.POSITIVE_INFINITY)) readings.push({ at: at.getTime(), chips });
    chips -= change;
  }
  return readings.reverse();
}
