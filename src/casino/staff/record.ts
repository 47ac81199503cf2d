import type { Reader } from '../../db/database.ts';
import { staffActions } from '../../db/schema/staff.ts';

/** Who did something, in which server, and when. */
export interface StaffAction {
  guildId: string;
  /** Null for the operator, at the command line. */
  actorId: string | null;
  /** The command, as `/floor kick` or `baize import`. */
  action: string;
  at: Date;
}

/** A deed of a member's, in Discord. */
export interface ModeratorAction extends StaffAction {
  actorId: string;
}

/** Its words are plain text, which is escaped when it is shown. */
export interface StaffRecord extends StaffAction {
  subjectId?: string;
  target?: string;
  channelId?: string;
  before?: string | number;
  after?: string | number;
  note?: string;
}

/** Belongs in the same transaction as the change, so that neither is stored without the other. */
export async function recordAction<Action extends StaffRecord>(tx: Reader, action: Action): Promise<Action> {
  const { before, after, ...rest } = action;
  await tx.insert(staffActions).values({ ...rest, change: { before, after } });
  return action;
}
