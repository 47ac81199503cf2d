import { botPermissionsIn, EVERYONE, memberPermissionsIn, permissionsOf } from './permissions.ts';
import { FLAG } from './validate/message.ts';
import {
  type Attachment,
  CHANNEL_TYPE,
  type Channel,
  channelsOf,
  createdAt,
  type Guild,
  type Interaction,
  type Member,
  type Message,
  type Role,
  type User,
  type World,
} from './world.ts';

// The world's objects in the shapes that Discord sends.

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;

const timestampOf = (id: string): string => new Date(createdAt(id)).toISOString();

export function userPayload({ id, username, isBot }: User): object {
  return { id, username, discriminator: '0', global_name: null, avatar: null, bot: isBot };
}

export function memberPayload(member: Member, guild: Guild): object {
  return {
    nick: member.nick,
    roles: member.roleIds,
    joined_at: member.rejoinedAt ? new Date(member.rejoinedAt).toISOString() : timestampOf(member.id),
    permissions: `${permissionsOf(member, guild)}`,
    flags: 0,
    communication_disabled_until: member.timeoutEndsAt && new Date(member.timeoutEndsAt).toISOString(),
  };
}

export function rolePayload({ id, name, position, permissions, isManaged }: Role): object {
  return { id, name, permissions: `${permissions}`, position, managed: isManaged, flags: 0 };
}

export function channelPayload(channel: Channel): object {
  const { id, kind, guild, name, parent, botDenied, membersDenied, isArchived, isLocked } = channel;
  const overwrites = [
    { id: guild.id, allow: 0n, deny: membersDenied },
    { id: guild.botRole.id, allow: membersDenied & ~botDenied, deny: botDenied },
  ].flatMap(({ id, allow, deny }) => (allow | deny ? [{ id, type: 0, allow: `${allow}`, deny: `${deny}` }] : []));
  const fields = {
    id,
    guild_id: guild.id,
    name,
    type: CHANNEL_TYPE[kind],
    rate_limit_per_user: channel.slowModeSeconds,
  };
  if (!parent)
    return {
      ...fields,
      nsfw: channel.isAgeRestricted,
      bitrate: kind === 'voice' ? 64_000 : undefined,
      permission_overwrites: overwrites,
    };
  const metadata = {
    archived: isArchived,
    locked: isLocked,
    auto_archive_duration: 1440,
    archive_timestamp: timestampOf(id),
  };
  return {
    ...fields,
    parent_id: parent.id,
    thread_metadata: metadata,
  };
}

/** GUILD_UPDATE carries these fields. GUILD_CREATE adds the members and channels to them. */
export function guildSummaryPayload(guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.ownerId,
    system_channel_id: guild.systemChannelId,
    preferred_locale: guild.locale,
    roles: [
      { id: guild.id, name: '@everyone', permissions: `${EVERYONE}`, position: 0 },
      ...guild.roles.map(rolePayload),
    ],
  };
}

export function guildPayload(world: World, guild: Guild): object {
  const channels = channelsOf(world, guild);
  return {
    ...guildSummaryPayload(guild),
    unavailable: false,
    joined_at: new Date(guild.botJoinedAt).toISOString(),
    members: [{ user: userPayload(world.bot), roles: [guild.botRole.id], joined_at: timestampOf(guild.id) }],
    channels: channels.filter((channel) => !channel.parent).map(channelPayload),
    threads: channels
      .filter((channel) => channel.parent && !channel.isArchived && !channel.isBotShutOut)
      .map(channelPayload),
  };
}

export function attachmentUrl(world: World, { id, filename }: Attachment): string {
  return `${world.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
}

export function attachmentPayload(world: World, file: Attachment): object {
  return { id: file.id, filename: file.filename, size: file.bytes.length, url: attachmentUrl(world, file) };
}

export function messagePayload(world: World, message: Message): object {
  return {
    id: message.id,
    channel_id: message.channel.id,
    guild_id: message.channel.guild.id,
    type: 0,
    author: userPayload(message.author),
    timestamp: timestampOf(message.id),
    flags: message.flags,
    // Without the privileged intent, a bot reads only its own messages.
    content: message.author.isBot ? message.content : '',
    embeds: message.embeds,
    components: message.components,
    // A Components V2 message gives its files' ids only on the components that show them.
    attachments: message.flags & FLAG.v2 ? [] : message.attachments.map((file) => attachmentPayload(world, file)),
  };
}

export function interactionPayload(
  world: World,
  { id, token, type, member, channel, data, source }: Interaction,
): object {
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: world.bot.id,
    guild_id: channel.guild.id,
    guild: { id: channel.guild.id, locale: channel.guild.locale, features: [] },
    channel_id: channel.id,
    channel: channelPayload(channel),
    member: {
      ...memberPayload(member, channel.guild),
      permissions: `${memberPermissionsIn(member, channel)}`,
      user: userPayload(member),
    },
    message: source ? messagePayload(world, source) : undefined,
    app_permissions: `${botPermissionsIn(channel)}`,
    entitlements: [],
    authorizing_integration_owners: { 0: channel.guild.id },
    attachment_size_limit: FILE_SIZE_LIMIT,
    context: 0,
    locale: member.locale,
    guild_locale: channel.guild.locale,
  };
}
