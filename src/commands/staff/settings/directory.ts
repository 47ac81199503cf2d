import { ChannelType, type Guild } from 'discord.js';
import type { Mentionable, MentionKind, ServerDirectory } from '../../../casino/staff/server-directory.ts';
import { withRetries } from '../../../discord/failures.ts';
import { isMissingFrom, knownThreadsIn } from '../../../discord/known-threads.ts';
import { channel, role } from '../../../discord/markdown.ts';
import type { Services } from '../../command.ts';

const { GuildText, GuildVoice, GuildAnnouncement, GuildForum, GuildMedia, GuildStageVoice } = ChannelType;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const TAKE_MESSAGES = [GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, ...THREADS];

/** A single channel is for posting, so it must take messages. A list is for playing, so it may include forums. */
export const CHANNEL_TYPES: Record<'channel' | 'channels', readonly ChannelType[]> = {
  channel: TAKE_MESSAGES,
  channels: [...TAKE_MESSAGES, GuildForum, GuildMedia],
};

/** These can have settings of their own. Threads take their channel's. */
export const HOME_CHANNEL_TYPES = [GuildText, GuildVoice, GuildAnnouncement, GuildForum] as const;

export function directoryOf(guild: Guild | null, { api, log }: Pick<Services, 'api' | 'log'>): ServerDirectory {
  return {
    mentionables: (kind) => mentionablesIn(guild, kind),
    // The client's own list would be out of date, because the bot does not ask for the events that change it.
    async emojis() {
      try {
        const emojis = guild ? await withRetries(() => api.emojis(guild.id)) : [];
        return emojis
          .filter(({ available }) => available !== false)
          .map(({ id, name, animated }) => ({
            id: `${id}`,
            mention: `<${animated ? 'a' : ''}:${name}:${id}>`,
            name: `:${name}:`,
          }));
      } catch (error) {
        log.warn({ error, guildId: guild?.id }, "a server's emoji could not be listed");
        return null;
      }
    },
    isDeleted: (id) => isMissingFrom(guild, id),
  };
}

export function mentionablesIn(guild: Guild | null, kind: MentionKind): Mentionable[] {
  if (!guild) return [];
  if (kind === 'role') {
    const roles = [...guild.roles.cache.values()].filter(({ id }) => id !== guild.id);
    return roles.map(({ id, name }) => ({ id, mention: role(id), name: `@${name}` }));
  }
  const listed = [...guild.channels.cache.values()].filter(({ type }) => CHANNEL_TYPES[kind].includes(type));
  const archived = [...knownThreadsIn(guild)].flatMap(([id, name]) =>
    guild.channels.cache.has(id) ? [] : { id, name },
  );
  return [...listed, ...archived].map(({ id, name }) => ({ id, mention: channel(id), name: `#${name}` }));
}
