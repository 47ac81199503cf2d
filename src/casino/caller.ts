import type { Owner } from '../economy/wallets.ts';
import type { Player } from '../games/game.ts';
import type { Languages } from '../games/shared/vocabulary.ts';
import type { Place } from '../tables/table.ts';

export type Rank = 'moderator' | 'admin';

/** A member who asks something of the casino, and where they are. The door that they came by vouches for all of it. */
export interface Caller extends Place {
  player: Player;
  roleIds: readonly string[];
  /** A moderator has timed them out in Discord, so they may take no seat and place no bet. */
  isInTimeout?: boolean;
  /** Whether their server no longer has the role or channel with this id. */
  isDeleted?(id: string): boolean;
  /** The languages besides English in which they may have typed an amount or a duration. */
  languages?: Languages;
  /** The rank that their Discord permissions give them. The role in `roles.moderator` is not counted here. */
  permission: Rank | null;
}

/** Only `Casino.authorise` makes one, so a use case that takes it cannot be reached without the check. */
export interface Staff<Needed extends Rank = Rank> extends Caller {
  rank: Needed | 'admin';
}

export type Moderator = Staff<'moderator'>;
export type Admin = Staff<'admin'>;

export const ownerOf = ({ guildId, player }: Caller): Owner => ({ guildId, memberId: player.id });
