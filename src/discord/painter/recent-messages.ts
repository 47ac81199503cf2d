import { MINUTE_MS, type Time } from '../../platform/time.ts';

const BURIED_UNDER = 5;
/** A table message older than this is posted afresh in any case. */
const WATCH_FOR_MS = 60 * MINUTE_MS;

/** The ids, and nothing else, of the last few messages in channels that have had a table lately. */
export interface RecentMessages {
  watch(channelId: string): void;
  /** Says whether the channel is being watched. */
  note(channelId: string, messageId: string): boolean;
  forget(channelId: string, messageId: string): void;
  isBuried(channelId: string, messageId: string): boolean;
}

export function createRecentMessages(time: Time): RecentMessages {
  const channels = new Map<string, { latestIds: bigint[]; watchedAt: number }>();
  return {
    watch(channelId) {
      const latestIds = channels.get(channelId)?.latestIds ?? [];
      // Inserting anew keeps the map in order of age.
      channels.delete(channelId);
      channels.set(channelId, { latestIds, watchedAt: time.now() });
      for (const [id, { watchedAt }] of channels) {
        if (time.now() - watchedAt < WATCH_FOR_MS) break;
        channels.delete(id);
      }
    },
    note(channelId, messageId) {
      const channel = channels.get(channelId);
      if (channel) channel.latestIds = [...new Set([...channel.latestIds, BigInt(messageId)])].slice(-BURIED_UNDER);
      return channel !== undefined;
    },
    forget(channelId, messageId) {
      const channel = channels.get(channelId);
      if (channel) channel.latestIds = channel.latestIds.filter((id) => id !== BigInt(messageId));
    },
    isBuried(channelId, messageId) {
      const later = channels.get(channelId)?.latestIds.filter((id) => id > BigInt(messageId)) ?? [];
      return later.length >= BURIED_UNDER;
    },
  };
}
