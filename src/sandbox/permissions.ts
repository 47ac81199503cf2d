import { ApiError } from './errors.ts';
import type { Channel, Member, World } from './world.ts';

export const PERMISSION = {
  manageGuild: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  manageMessages: 1n << 13n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  useCommands: 1n << 31n,
  createPublicThreads: 1n << 35n,
  sendInThreads: 1n << 38n,
  timeoutMembers: 1n << 40n,
} as const;

type Permission = keyof typeof PERMISSION;

const bitsOf = (...names: Permission[]): bigint => names.reduce((bits, name) => bits | PERMISSION[name], 0n);

export const EVERYONE = bitsOf(
  ...(['viewChannel', 'sendMessages', 'embedLinks', 'attachFiles', 'readHistory'] as const),
  ...(['useCommands', 'createPublicThreads', 'sendInThreads'] as const),
);
const MODERATOR = EVERYONE | bitsOf('manageMessages', 'timeoutMembers');
const BY_ROLE = { member: EVERYONE, moderator: MODERATOR, admin: MODERATOR | PERMISSION.manageGuild };

export const permissionsOf = (member: Member): bigint => BY_ROLE[member.role];

export function botPermissionsIn(channel: Channel): bigint {
  const allowed = EVERYONE & ~(channel.parent ?? channel).botDenied;
  if (!channel.guild.hasBot || !(allowed & PERMISSION.viewChannel)) return 0n;
  const maySend = allowed & (channel.parent ? PERMISSION.sendInThreads : PERMISSION.sendMessages);
  return maySend ? allowed : allowed & ~bitsOf('embedLinks', 'attachFiles');
}

export function demand(channel: Channel, ...names: Permission[]): void {
  const needed = bitsOf(...names);
  if ((botPermissionsIn(channel) & needed) !== needed) throw new ApiError('missingPermissions');
}

export function visibleChannel(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new ApiError('unknownChannel');
  if (botPermissionsIn(channel) === 0n) throw new ApiError('missingAccess');
  return channel;
}
