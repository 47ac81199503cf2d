import type { CloseReason, StoredClock } from '../db/schema.ts';
import { step } from '../games/game.ts';
import { isSameRun } from './clocks.ts';
import { commitStep } from './commit.ts';
import { runRules } from './sitting.ts';
import type { Change } from './writer.ts';

// The changes that the runtime makes to a table by itself, with no member behind them.

export function expire(clock: StoredClock): Change {
  return async (tx, sitting, now) => {
    const { row, game, state, context } = sitting;
    // An action that was queued ahead of the timer may have stopped or extended its clock.
    if (!row.clocks.some((stored) => isSameRun(stored, clock) && stored.dueAt === clock.dueAt)) return null;
    const expired = runRules(() => game.expire(state, clock.key, context));
    return commitStep(tx, sitting, expired, { now });
  };
}

export function close(closeReason: CloseReason): Change {
  return async (tx, sitting, now) => {
    if (sitting.row.status !== 'open') return null;
    const closing = runRules(() => sitting.game.close(sitting.state, sitting.context));
    return commitStep(tx, sitting, closing, { now, closeReason });
  };
}

/** Closes the table only if it is still resting. */
export const retire: Change = async (tx, sitting, now) => {
  const isResting = runRules(() => sitting.game.seats(sitting.state)).length === 0;
  return isResting ? close('replaced')(tx, sitting, now) : null;
};

export const reconfigure: Change = (tx, sitting, now) => {
  const taken = runRules(() => sitting.game.reconfigure(sitting.state, sitting.context));
  return commitStep(tx, sitting, taken, { now });
};

export const restartClocks: Change = (tx, sitting, now) =>
  commitStep(tx, sitting, step(sitting.state), { now, restartsClocks: true });
