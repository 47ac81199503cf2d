import { PermissionFlagsBits } from 'discord.js';
import type { Asked } from '../discord/interaction.ts';
import { tableText } from '../text/tables.ts';

type Permission = keyof typeof tableText.permissions;

const ANYWHERE: Permission[] = ['ViewChannel', 'EmbedLinks', 'AttachFiles'];
const NEEDED: Record<'channel' | 'thread' | 'newThread', Permission[]> = {
  channel: [...ANYWHERE, 'SendMessages'],
  thread: [...ANYWHERE, 'SendMessagesInThreads'],
  newThread: [...ANYWHERE, 'SendMessagesInThreads', 'CreatePublicThreads'],
};

const INVITE_PERMISSIONS = [...new Set(Object.values(NEEDED).flat())].reduce(
  (bits, permission) => bits | PermissionFlagsBits[permission],
  0n,
);

export function inviteUrl(applicationId: string): string {
  const query = `client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** A reply to an interaction gets through even where the bot cannot post, so this has to be asked, not found out. */
export function permissionProblem(interaction: Asked, inNewThread = false): string | null {
  const needed = NEEDED[inNewThread ? 'newThread' : interaction.channel?.isThread() ? 'thread' : 'channel'];
  const missing = needed.filter((permission) => !interaction.appPermissions.has(permission));
  return missing.length > 0 ? tableText.missingPermissions(missing.map((name) => tableText.permissions[name])) : null;
}
