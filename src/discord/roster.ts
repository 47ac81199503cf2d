import { type Client, RESTJSONErrorCodes as Code, DiscordAPIError, type Guild } from 'discord.js';
import type { Role, RoleAnswer, Roster, ServerRoles } from '../casino/roster.ts';
import type { Catalogue } from '../i18n/catalogue.ts';
import type { DiscordApi } from './api.ts';
import { failureOf, withRetries } from './failures.ts';

/** A role with any of these would let its buyer moderate or manage the server, or see what only staff should. */
export const UNSAFE_PERMISSIONS = {
  KickMembers: 1n,
  BanMembers: 2n,
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewAuditLog: 7n,
  ManageMessages: 13n,
  MentionEveryone: 17n,
  ViewGuildInsights: 19n,
  MuteMembers: 22n,
  DeafenMembers: 23n,
  MoveMembers: 24n,
  ManageNicknames: 27n,
  ManageRoles: 28n,
  ManageWebhooks: 29n,
  ManageGuildExpressions: 30n,
  ManageEvents: 33n,
  ManageThreads: 34n,
  ModerateMembers: 40n,
  ViewCreatorMonetizationAnalytics: 41n,
  PinMessages: 51n,
};

const codeOf = (error: unknown): unknown => error instanceof DiscordAPIError && error.code;

function rolesOf({ id: guildId, ownerId, roles, members }: Guild): ServerRoles {
  const ranked = [...roles.cache.values()]
    .sort((a, b) => a.comparePositionTo(b))
    .map(
      ({ id, name, managed, permissions }, rank): Role => ({
        ...{ id, name, rank },
        isManaged: managed || id === guildId,
        unsafePermissions: Object.entries(UNSAFE_PERMISSIONS).flatMap(([permission, bit]) =>
          permissions.bitfield & (1n << bit) ? permission : [],
        ),
        managesRoles: permissions.has('ManageRoles'),
      }),
    );
  const botRoleIds = [...(members.me?.roles.cache.keys() ?? [])];
  return { ownerId, botRoleIds, byId: new Map(ranked.map((role) => [role.id, role])) };
}

function answerTo(error: unknown): RoleAnswer {
  const failure = failureOf(error);
  if (failure.kind === 'rateLimited') return failure;
  const code = codeOf(error);
  if (code === false) return { kind: 'unknown' };
  if (code === Code.UnknownRole) return { kind: 'refused', why: 'roleGone' };
  return {
    kind: 'refused',
    why: code === Code.TwoFactorAuthenticationIsRequired ? 'needsTwoFactor' : 'discordRefused',
  };
}

/** Roles come from the gateway, which keeps them current. A member needs a request, because no privileged intent is used. */
export function createRoster(
  client: Client,
  api: DiscordApi,
  catalogue: Catalogue,
  { onlookerAt }: Pick<Roster, 'onlookerAt'>,
): Roster {
  return {
    onlookerAt,
    rolesIn(guildId) {
      const guild = client.guilds.cache.get(guildId);
      if (!guild) return client.isReady() ? 'botAbsent' : 'unknown';
      return guild.available ? rolesOf(guild) : 'unknown';
    },
    profileOf: (guildId) =>
      api.server(guildId).then(
        ({ name, icon, owner_id: ownerId, approximate_member_count: memberCount = 0 }) => ({
          name,
          icon,
          ownerId,
          memberCount,
        }),
        (error: unknown) => (failureOf(error).kind === 'placeGone' ? 'botAbsent' : 'unknown'),
      ),
    roleIdsOf: ({ guildId, memberId }) =>
      withRetries(() => api.member(guildId, memberId)).then(
        ({ roles }) => roles,
        (error: unknown) =>
          codeOf(error) === Code.UnknownMember || codeOf(error) === Code.UnknownUser ? 'left' : 'unknown',
      ),
    changeRole(holder, change, locale) {
      const t = catalogue.translatorFor(locale ?? client.guilds.cache.get(holder.guildId)?.preferredLocale ?? null);
      return api
        .setRole(holder, change !== 'take', t(`roles.auditLog.${change}`))
        .then(() => ({ kind: 'done' }), answerTo);
    },
  };
}
