import type { Chips } from '../../games/game.ts';
import { SECOND_MS, type Time } from '../../platform/time.ts';

/** A change that nobody announces, such as another process's, shows in the first frame after this long. */
export const WALLET_KEPT_MS = 10 * SECOND_MS;

/** The balance that one panel shows. Most of its frames follow other players' moves, and these need no query. */
export interface PanelWallet {
  read(): Promise<Chips>;
  /** The wallet may have changed, even while it was being read. */
  forget(): void;
}

export function createPanelWallet(time: Time, query: () => Promise<Chips>): PanelWallet {
  let kept: { until: number; chips?: Chips } | undefined;
  return {
    async read() {
      if (kept?.chips !== undefined && time.elapsed() < kept.until) return kept.chips;
      const reading: typeof kept = { until: time.elapsed() + WALLET_KEPT_MS };
      kept = reading;
      reading.chips = await query();
      return reading.chips;
    },
    forget() {
      kept = undefined;
    },
  };
}
