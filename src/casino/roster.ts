import type { Owner } from '../economy/wallets.ts';
import type { Player } from '../games/game.ts';
import type { Place } from '../tables/table.ts';

export interface Role {
  id: string;
  name: string;
  /** A higher role has a higher rank. No two are level. */
  rank: number;
  /** It is @everyone, or it belongs to a bot or an integration, so nobody can hand it out. */
  isManaged: boolean;
  /** The names of its permissions that would make a buyer one of the staff. */
  unsafePermissions: string[];
  managesRoles: boolean;
}

export interface ServerRoles {
  ownerId: string;
  botRoleIds: readonly string[];
  /** @everyone is among them, under the server's id. */
  byId: ReadonlyMap<string, Role>;
}

export interface RoleHolder extends Owner {
  roleId: string;
}

/** After `unknown` the change may have been made, or may still be. */
export type RoleAnswer =
  | { kind: 'done' }
  | { kind: 'unknown' }
  | { kind: 'rateLimited'; waitMs: number }
  | { kind: 'refused'; why: 'roleGone' | 'needsTwoFactor' | 'discordRefused' };

export interface ServerProfile {
  name: string;
  /** Discord's hash of the picture. */
  icon: string | null;
  ownerId: string;
  memberCount: number;
}

/** A member as Discord has them now, and whether it shows them one channel. */
export interface Onlooker {
  player: Player;
  roleIds: readonly string[];
  isInTimeout: boolean;
  seesChannel: boolean | 'unknown';
}

/** What only Discord knows about a server's members and roles. A door supplies it, and none of its methods throws. */
export interface Roster {
  /** It makes no request. */
  rolesIn(guildId: string): ServerRoles | 'botAbsent' | 'unknown';
  /** It makes a request, so it also answers for a server on another process's shards. */
  profileOf(guildId: string): Promise<ServerProfile | 'botAbsent' | 'unknown'>;
  roleIdsOf(member: Owner): Promise<readonly string[] | 'left' | 'unknown'>;
  onlookerAt(place: Place, memberId: string): Promise<Onlooker | 'left' | 'unknown'>;
  /** It makes one request. `change` is also the reason in the server's audit log, in `locale` or else the server's own. */
  changeRole(holder: RoleHolder, change: 'sell' | 'award' | 'take', locale?: string | null): Promise<RoleAnswer>;
}

/** For a casino that is not connected to Discord. Whatever needs an answer waits. */
export const NO_ROSTER: Roster = {
  rolesIn: () => 'unknown',
  profileOf: async () => 'unknown',
  roleIdsOf: async () => 'unknown',
  onlookerAt: async () => 'unknown',
  changeRole: async () => ({ kind: 'unknown' }),
};
