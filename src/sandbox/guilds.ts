import { DEFAULT_LOCALE, type Locale } from './locales.ts';
import { channelPayload, guildPayload, guildSummaryPayload, rolePayload } from './payloads.ts';
import { PERMISSION } from './permissions.ts';
import { type Channel, type Guild, idFrom, type Member, type Role, type World } from './world.ts';

// What a server's owner, or Discord itself, does to servers and channels.

const NICKS = [...['Marguerite', 'Jun', 'Odalys', 'Teodor', 'Wilhelmina Featherstonehaugh'], ...['Wren', 'Priya']];
const ROLES: Record<string, Member['role']> = { Wren: 'moderator', Priya: 'admin' };

/** There is one more member than a table has seats, so that someone can try to join a full table. */
function newMembers(): Member[] {
  return NICKS.map((nick, index) => newMember(`${800_000_000_000_000_001n + BigInt(index)}`, nick));
}

function newMember(id: string, nick: string): Member {
  const username = nick.toLowerCase().replace(/ .*/, '');
  return {
    id,
    username,
    isBot: false,
    nick,
    role: ROLES[nick] ?? 'member',
    roleIds: [],
    locale: DEFAULT_LOCALE,
    timeoutEndsAt: null,
    uploads: [],
  };
}

/** The id is backdated, because the bot reads an account's age from the timestamp in its id. */
export function addMember(world: World, guild: Guild, nick: string, accountAgeMs = 0): Member {
  const member = newMember(`${idFrom(world.now() - accountAgeMs) + BigInt(guild.members.length)}`, nick);
  guild.members.push(member);
  world.events.emit('changed');
  return member;
}

/** As in Discord, a new role is at the bottom and has no permissions. */
export function addRole(world: World, guild: Guild, name: string, holders: Member[] = [], id = world.nextId()): Role {
  const role = { id, name, position: 1, permissions: 0n, isManaged: false };
  guild.roles.push(role);
  for (const member of holders) member.roleIds.push(role.id);
  world.events.emit('dispatch', 'GUILD_ROLE_CREATE', guild.id, { guild_id: guild.id, role: rolePayload(role) });
  return role;
}

export function changeRole(world: World, guild: Guild, role: Role, change: Partial<Omit<Role, 'id'>>): void {
  Object.assign(role, change);
  world.events.emit('dispatch', 'GUILD_ROLE_UPDATE', guild.id, { guild_id: guild.id, role: rolePayload(role) });
  world.events.emit('changed');
}

export function deleteRole(world: World, guild: Guild, role: Role): void {
  guild.roles = guild.roles.filter((other) => other !== role);
  for (const member of guild.members) member.roleIds = member.roleIds.filter((id) => id !== role.id);
  world.events.emit('dispatch', 'GUILD_ROLE_DELETE', guild.id, { guild_id: guild.id, role_id: role.id });
  world.events.emit('changed');
}

/** The invitation does not ask for Manage Roles, so a server's bot starts without it. */
export function letBotManageRoles(world: World, guild: Guild): void {
  changeRole(world, guild, guild.botRole, { permissions: guild.botRole.permissions | PERMISSION.manageRoles });
}

/** The bot is not told, because that needs a privileged intent. */
export function removeMember(world: World, guild: Guild, member: Member): void {
  guild.members = guild.members.filter((other) => other !== member);
  member.roleIds = [];
  world.events.emit('changed');
}

export function rejoin(world: World, guild: Guild, member: Member): void {
  member.rejoinedAt = world.now();
  guild.members.push(member);
  world.events.emit('changed');
}

/** The page shows this role every command, as a server would that means it for `roles.moderator`. */
export const CROUPIER_ID = '700000000000000013';

/** The server that the page shows. Its ids never change, so that wallets, tables and settings outlast a restart. */
export function addHomeGuild(world: World): Guild {
  const guild = addGuild(world, ['700000000000000001', '700000000000000002', '700000000000000003']);
  addRole(world, guild, 'Regular', guild.members.slice(0, 3), '700000000000000011');
  addRole(world, guild, 'VIP', guild.members.slice(0, 1), '700000000000000012');
  addRole(world, guild, 'Croupier', guild.members.slice(3, 4), CROUPIER_ID);
  letBotManageRoles(world, guild);
  return guild;
}

export function addGuild(world: World, [id = world.nextId(), ...channelIds]: string[] = []): Guild {
  const members = newMembers();
  const botRole = { id: world.nextId(), name: world.bot.username, position: 10, permissions: 0n, isManaged: true };
  const guild: Guild = {
    id,
    name: 'Sandbox',
    members,
    ownerId: members.find(({ role }) => role === 'admin')?.id ?? '',
    roles: [botRole],
    botRole,
    emojis: [{ id: '700000000000000021', name: 'coin', isAnimated: false }],
    systemChannelId: null,
    // The bot has been here for a long time, unless `inviteBot` says otherwise.
    botJoinedAt: 0,
    demandsTwoFactor: false,
    hasBot: true,
    areUploadsLimited: false,
    locale: DEFAULT_LOCALE,
  };
  world.guilds.set(id, guild);
  for (const [index, name] of ['casino', 'high-rollers'].entries()) {
    storeChannel(world, { id: channelIds[index] ?? world.nextId(), kind: 'text', guild, name, parent: null });
  }
  world.events.emit('dispatch', 'GUILD_CREATE', id, guildPayload(world, guild));
  return guild;
}

export function setGuildLocale(world: World, guild: Guild, locale: Locale): void {
  guild.locale = locale;
  world.events.emit('dispatch', 'GUILD_UPDATE', guild.id, guildSummaryPayload(guild));
}

export function addVoiceChannel(world: World, guild: Guild, name: string): Channel {
  const channel = storeChannel(world, { id: world.nextId(), kind: 'voice', guild, name, parent: null });
  announce(world, 'CHANNEL_CREATE', channel);
  return channel;
}

export function addThread(world: World, parent: Channel, name: string, { isPrivate = false } = {}): Channel {
  const kind = isPrivate ? 'privateThread' : 'publicThread';
  const thread = storeChannel(world, { id: world.nextId(), kind, guild: parent.guild, name, parent });
  announce(world, 'THREAD_CREATE', thread);
  return thread;
}

export function setThreadState(
  world: World,
  thread: Channel,
  state: Partial<Pick<Channel, 'isArchived' | 'isLocked'>>,
): void {
  Object.assign(thread, state);
  announce(world, 'THREAD_UPDATE', thread);
}

export function deleteChannel(world: World, channel: Channel): void {
  for (const other of world.channels.values()) {
    if (other === channel || other.parent === channel) world.channels.delete(other.id);
  }
  for (const message of world.messages.values()) {
    if (!world.channels.has(message.channel.id)) world.messages.delete(message.id);
  }
  announce(world, channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', channel);
}

/** Denies the bot these permissions in a channel, and no others. */
export function denyBot(world: World, channel: Channel, permissions: bigint): void {
  channel.botDenied = permissions;
  announce(world, 'CHANNEL_UPDATE', channel);
}

/** Changes what members may do in a channel. */
export function restrictMembers(
  world: World,
  channel: Channel,
  change: Partial<Pick<Channel, 'membersDenied' | 'slowModeSeconds' | 'isAgeRestricted'>>,
): void {
  announce(world, 'CHANNEL_UPDATE', Object.assign(channel, change));
}

export function inviteBot(world: World, guild: Guild): void {
  Object.assign(guild, { hasBot: true, botJoinedAt: world.now() });
  world.events.emit('dispatch', 'GUILD_CREATE', guild.id, guildPayload(world, guild));
}

export function removeBot(world: World, guild: Guild): void {
  guild.hasBot = false;
  world.events.emit('dispatch', 'GUILD_DELETE', guild.id, { id: guild.id });
}

function storeChannel(world: World, fields: Pick<Channel, 'id' | 'kind' | 'guild' | 'name' | 'parent'>): Channel {
  const isBotShutOut = fields.kind === 'privateThread';
  const channel = {
    ...fields,
    botDenied: 0n,
    membersDenied: 0n,
    slowModeSeconds: 0,
    isAgeRestricted: false,
    isBotShutOut,
    threadMemberIds: [],
    isArchived: false,
    isLocked: false,
  };
  world.channels.set(channel.id, channel);
  return channel;
}

function announce(world: World, event: string, channel: Channel): void {
  if (!channel.isBotShutOut) world.events.emit('dispatch', event, channel.guild.id, channelPayload(channel));
  world.events.emit('changed');
}
