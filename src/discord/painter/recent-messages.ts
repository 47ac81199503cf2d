import { LRUCache } from 'lru-cache';
import { MINUTE_MS, type Time } from '../../platform/time.ts';

/** A table's message counts as buried once this many others have followed it. */
const BURIED_UNDER = 5;
const MOST_CHANNELS = 10_000;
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
  const channels = new LRUCache<string, { latestIds: bigint[] }>({
    max: MOST_CHANNELS,
    ttl: WATCH_FOR_MS,
    ttlResolution: 0,
    perf: time,
  });
  return {
    watch: (channelId) => void channels.set(channelId, channels.get(channelId) ?? { latestIds: [] }),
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
