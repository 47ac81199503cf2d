import {
  type APIOverwrite,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Roster } from '../casino/roster.ts';
import { MINUTE_MS, type Time } from '../platform/time.ts';
import type { Place } from '../tables/table.ts';
import type { DiscordApi } from './api.ts';
import { withRetries } from './failures.ts';
import { playerFrom } from './interaction.ts';

// The gateway keeps this process's own servers current. Another shard's server, or an archived thread, needs requests.

/** After a restart every page is checked at once, and the painter must still get its share of Discord's rate limit. */
const CHECKS_AT_ONCE = 2;
const NAMES_REMEMBERED = 1000;

export interface ServerFacts {
  id: string;
  ownerId: string;
  roles: { id: string; name: string; permissions: string }[];
}

type Overwrite = Pick<APIOverwrite, 'id' | 'allow' | 'deny'>;

interface ChannelFacts {
  name: string;
  isPrivateThread: boolean;
  overwrites: Overwrite[];
}

/** What Discord would show a member who is not using it just now. */
export interface Onlookers extends Pick<Roster, 'onlookerAt'> {
  /** Undefined if it cannot be found out. */
  nameOf(guildId: string, kind: 'role' | 'channel', id: string): Promise<string | undefined>;
}

/** Discord's own order: the roles, then the channel's overwrites for everyone, for the roles and for the member. */
export function permissionsIn(
  server: ServerFacts,
  overwrites: Overwrite[],
  memberId: string,
  roleIds: readonly string[],
): bigint {
  const union = (all: string[]): bigint => all.reduce((bits, more) => bits | BigInt(more), 0n);
  const held = server.roles.filter(({ id }) => id === server.id || roleIds.includes(id));
  const base = union(held.map(({ permissions }) => permissions));
  if (memberId === server.ownerId || base & Permission.Administrator) return -1n;
  return [[server.id], roleIds.filter((id) => id !== server.id), [memberId]].reduce((bits, ids) => {
    const applying = overwrites.filter(({ id }) => ids.includes(id));
    return (bits & ~union(applying.map(({ deny }) => deny))) | union(applying.map(({ allow }) => allow));
  }, base);
}

const isUnknownMember = (error: unknown): boolean =>
  error instanceof DiscordAPIError && (error.code === Code.UnknownMember || error.code === Code.UnknownUser);

export function createOnlookers(client: Client, api: DiscordApi, time: Time): Onlookers {
  const inTurn = pLimit(CHECKS_AT_ONCE);
  const names = new LRUCache<string, Promise<string | undefined>>({ max: NAMES_REMEMBERED, ttl: MINUTE_MS });

  async function serverFacts(id: string): Promise<ServerFacts> {
    const kept = client.guilds.cache.get(id);
    if (!kept?.available) {
      const { owner_id: ownerId, roles } = await withRetries(() => api.server(id));
      return { id, ownerId, roles };
    }
    const roles = kept.roles.cache.map(({ id, name, permissions: { bitfield } }) => ({
      ...{ id, name },
      permissions: `${bitfield}`,
    }));
    return { id, ownerId: kept.ownerId, roles };
  }

  async function channelFacts(guildId: string, id: string): Promise<ChannelFacts> {
    const guild = client.guilds.cache.get(guildId);
    const kept = guild?.available ? guild.channels.cache.get(id) : undefined;
    if (!kept) {
      const found = await withRetries(() => api.channel(id));
      const overwrites = ('permission_overwrites' in found && found.permission_overwrites) || [];
      return { name: found.name ?? '', isPrivateThread: found.type === ChannelType.PrivateThread, overwrites };
    }
    const overwrites = kept.isThread()
      ? []
      : kept.permissionOverwrites.cache.map(({ id, allow, deny }) => ({
          id,
          allow: `${allow.bitfield}`,
          deny: `${deny.bitfield}`,
        }));
    return { name: kept.name, isPrivateThread: kept.type === ChannelType.PrivateThread, overwrites };
  }

  /** A thread has its parent's permissions. A private one is also only for its members and for those who manage threads. */
  async function sees({ guildId, channelId, homeChannelId }: Place, memberId: string, roleIds: string[]) {
    const [server, home] = [await serverFacts(guildId), await channelFacts(guildId, homeChannelId)];
    const permissions = permissionsIn(server, home.overwrites, memberId, roleIds);
    if (!(permissions & Permission.ViewChannel)) return false;
    if (channelId === homeChannelId || permissions & Permission.ManageThreads) return true;
    if (!(await channelFacts(guildId, channelId)).isPrivateThread) return true;
    return withRetries(() => api.threadMember(channelId, memberId)).then(
      () => true,
      (error: unknown) => (isUnknownMember(error) ? false : Promise.reject(error)),
    );
  }

  const onlookerAt: Roster['onlookerAt'] = async (place, memberId) => {
    try {
      const member = await withRetries(() => api.member(place.guildId, memberId));
      const { user, roles: roleIds, communication_disabled_until: timeoutEndsAt } = member;
      return {
        player: playerFrom({ id: user.id, username: user.username, globalName: user.global_name }, member),
        roleIds,
        isInTimeout: new Date(timeoutEndsAt ?? 0).getTime() > time.now(),
        seesChannel: await sees(place, memberId, roleIds).catch(() => 'unknown' as const),
      };
    } catch (error) {
      return isUnknownMember(error) ? 'left' : 'unknown';
    }
  };

  async function findName(guildId: string, kind: 'role' | 'channel', id: string): Promise<string | undefined> {
    if (kind === 'channel') return (await channelFacts(guildId, id)).name;
    return (await serverFacts(guildId)).roles.find((role) => role.id === id)?.name;
  }

  return {
    onlookerAt: (place, memberId) => inTurn(() => onlookerAt(place, memberId)),
    nameOf(guildId, kind, id) {
      const name = names.get(id) ?? findName(guildId, kind, id).catch(() => undefined);
      if (!names.has(id)) names.set(id, name);
      return name;
    },
  };
}
