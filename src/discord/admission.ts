import { SECOND_MS, type Time } from '../platform/time.ts';

/** More than a quick thumb manages, for longer than it keeps it up. */
const BURST = 50;
const REFILL_A_SECOND = 4;
const MOST_EACH = 24;
/** Past this, a further press would be answered too late to be of use. */
export const MOST_UNDER_WAY = 96;
const MEMBERS_REMEMBERED = 10_000;

export type TurnedAway = 'tooFast' | 'busy';

/** Decides, before any work is done, whether an interaction gets any. */
export interface Admission {
  /** Returns the function to call when the work is over, or why there is to be none. */
  enter(memberKey: string): (() => void) | TurnedAway;
  underWay(): number;
}

export function createAdmission(time: Time): Admission {
  const members = new Map<string, { credit: number; at: number; underWay: number }>();
  let underWay = 0;

  return {
    enter(memberKey) {
      const now = time.now();
      const member = members.get(memberKey) ?? { credit: BURST, at: now, underWay: 0 };
      member.credit = Math.min(BURST, member.credit + ((now - member.at) / SECOND_MS) * REFILL_A_SECOND);
      member.at = now;
      // Put back last, so that the first is always the one unheard of for longest.
      members.delete(memberKey);
      members.set(memberKey, member);
      if (members.size > MEMBERS_REMEMBERED) members.delete(members.keys().next().value ?? '');

      if (member.credit < 1 || member.underWay >= MOST_EACH) return 'tooFast';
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
