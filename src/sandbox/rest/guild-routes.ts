import { ApiError } from '../errors.ts';
import { guildSummaryPayload, memberPayload, userPayload } from '../payloads.ts';
import { botPermissionsOf, PERMISSION } from '../permissions.ts';
import { check } from '../validate/check.ts';
import type { Guild, Member } from '../world.ts';
import { BUCKETS } from './rate-limits.ts';
import type { Call, Route } from './route.ts';

const LONGEST_REASON = 512;

function guildOf({ world, params: [guildId = ''] }: Call): Guild {
  const guild = world.guilds.get(guildId);
  if (!guild?.hasBot) throw new ApiError('unknownGuild');
  return guild;
}

function memberOf(call: Call): { guild: Guild; member: Member } {
  const guild = guildOf(call);
  const member = guild.members.find(({ id }) => id === call.params[1]);
  if (!member) throw new ApiError('unknownMember');
  return { guild, member };
}

/** Giving a role that is held, or taking one that is not, succeeds and changes nothing. */
const roleRoute = (method: 'PUT' | 'DELETE'): Route => ({
  method,
  path: '/guilds/*/members/*/roles/*',
  buckets: ({ params: [guildId = ''] }) => [BUCKETS.memberRoles(guildId)],
  handle(call) {
    check((call.reason ?? '').length <= LONGEST_REASON, `An audit log reason takes ${LONGEST_REASON} characters`);
    const { guild, member } = memberOf(call);
    const role = guild.roles.find(({ id }) => id === call.params[2]);
    if (!role) throw new ApiError('unknownRole');
    const isInReach = !role.isManaged && role.position < guild.botRole.position;
    if (!isInReach || !(botPermissionsOf(guild) & PERMISSION.manageRoles)) throw new ApiError('missingPermissions');
    if (guild.demandsTwoFactor) throw new ApiError('twoFactorRequired');
    member.roleIds = [...member.roleIds.filter((id) => id !== role.id), ...(method === 'PUT' ? [role.id] : [])];
    call.world.events.emit('changed');
    return undefined;
  },
});

export const GUILD_ROUTES: Route[] = [
  {
    method: 'GET',
    path: '/guilds/*',
    handle(call) {
      const guild = guildOf(call);
      // The bot is a member too.
      const counts = call.query.get('with_counts') === 'true' && { approximate_member_count: guild.members.length + 1 };
      return { ...guildSummaryPayload(guild), icon: null, ...counts };
    },
  },
  {
    method: 'GET',
    path: '/guilds/*/members/*',
    handle(call) {
      const { guild, member } = memberOf(call);
      // Only an interaction says what a member's permissions are.
      return { ...memberPayload(member, guild), permissions: undefined, user: userPayload(member) };
    },
  },
  roleRoute('PUT'),
  roleRoute('DELETE'),
  {
    method: 'GET',
    path: '/guilds/*/emojis',
    handle: (call) =>
      guildOf(call).emojis.map(({ id, name, isAnimated }) => ({ id, name, animated: isAnimated, available: true })),
  },
];
