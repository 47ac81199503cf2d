import type { Owner } from '../../economy/wallets.ts';
import { SECOND_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';

export const CHANGE_GAP_MS = 2 * SECOND_MS;

/**
 * Tells the doors of a changed wallet at once, and of further changes to it only after a gap. Each telling edits the
 * member's panel, so a busy program would otherwise use up the edits that their own presses need.
 */
export function spacedWalletChanges({
  time,
  background,
  walletChanged,
}: Pick<UseCaseNeeds, 'time' | 'background' | 'walletChanged'>): (owner: Owner) => void {
  const hasChangedAgain = new Map<string, boolean>();
  return function tell(owner) {
    const key = `${owner.guildId}:${owner.memberId}`;
    const isInGap = hasChangedAgain.has(key);
    hasChangedAgain.set(key, isInGap);
    if (isInGap) return;
    walletChanged(owner);
    time.after(CHANGE_GAP_MS, () => {
      const isDue = hasChangedAgain.get(key);
      hasChangedAgain.delete(key);
      if (isDue && !background.isStopped()) tell(owner);
    });
  };
}
