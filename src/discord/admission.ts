import { LRUCache } from 'lru-cache';
import { SECOND_MS, type Time } from '../platform/time.ts';

/** A member may press this often at once, and then so many times a second. No one tapping by hand reaches it. */
const BURST = 50;
const REFILL_A_SECOND = 4;
const MOST_UNDER_WAY_EACH = 24;
/** Past this, a further press would be answered too late to be of use. */
export const MOST_UNDER_WAY = 192;
const MEMBERS_REMEMBERED = 10_000;

export type TurnedAway = 'tooFast' | 'busy';

/** Turns interactions away before any work is done for them, when a member or the whole bot has too many. */
export interface Admission {
  /** Returns the function to call when the work is over, or why the interaction is turned away. */
  enter(memberKey: string): (() => void) | TurnedAway;
  underWay(): number;
}

/** Presses in Discord and on the live page share one budget. Autocomplete fires at every key, so it has its own. */
export const budgetOf = (guildId: string | null, memberId: string, isAutocomplete = false): string =>
  `${guildId}:${memberId}:${isAutocomplete}`;

export function createAdmission(time: Time): Admission {
  const members = new LRUCache<string, { credit: number; at: number; underWay: number }>({ max: MEMBERS_REMEMBERED });
  let underWay = 0;

  return {
    enter(memberKey) {
      const now = time.elapsed();
      const member = members.get(memberKey) ?? { credit: BURST, at: now, underWay: 0 };
      member.credit = Math.min(BURST, member.credit + ((now - member.at) / SECOND_MS) * REFILL_A_SECOND);
      member.at = now;
      members.set(memberKey, member);

      if (member.credit < 1 || member.underWay >= MOST_UNDER_WAY_EACH) return 'tooFast';
      if (underWay >= MOST_UNDER_WAY) return 'busy';
      member.credit -= 1;
      member.underWay += 1;
      underWay += 1;
      return () => {
        member.underWay -= 1;
        underWay -= 1;
      };
    },
    underWay: () => underWay,
  };
}
