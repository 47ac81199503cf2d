import { PermissionFlagsBits } from 'discord.js';
import type { Phrase } from '../i18n/translator.ts';
import type { Asked } from './interaction.ts';
import { bold } from './markdown.ts';

type Permission =
  'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'CreatePublicThreads' | 'AttachFiles' | 'EmbedLinks';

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

/** A reply to an interaction gets through even where the bot cannot post, so the permissions must be checked first. */
export function permissionProblem(interaction: Asked, inNewThread = false): Phrase | null {
  const needed = NEEDED[inNewThread ? 'newThread' : interaction.channel?.isThread() ? 'thread' : 'channel'];
  const missing = needed.filter((permission) => !interaction.appPermissions.has(permission));
  if (missing.length === 0) return null;
  return (t) =>
    t('tables.missingPermissions', {
      permissions: t.list(missing.map((name) => bold(t(`tables.permissions.${name}`)))),
    });
}
