import type { Cancel, Time } from '../../platform/time.ts';

/** A table in line. Calling it tells the table that its turn may have come. */
export type Waiter = () => void;

/** Tables in one channel share its rate limit by taking turns, so that a busy one cannot starve the others. */
export interface ChannelQueue {
  /** Joins the line, and says whether the waiter may send now. */
  ask(channelId: string, waiter: Waiter): boolean;
  leave(channelId: string, waiter: Waiter): void;
  /** Pauses all sending in the channel. The order of the line is kept. */
  block(channelId: string, waitMs: number): void;
  stop(): void;
}

export function createChannelQueue(time: Time): ChannelQueue {
  const lines = new Map<string, Waiter[]>();
  const blocks = new Map<string, Cancel>();
  return {
    ask(channelId, waiter) {
      const line = lines.get(channelId) ?? [];
      lines.set(channelId, line);
      if (!line.includes(waiter)) line.push(waiter);
      return line[0] === waiter && !blocks.has(channelId);
    },
    leave(channelId, waiter) {
      const line = lines.get(channelId) ?? [];
      const rest = line.filter((other) => other !== waiter);
      if (rest.length > 0) lines.set(channelId, rest);
      else lines.delete(channelId);
      if (line[0] === waiter) rest[0]?.();
    },
    block(channelId, waitMs) {
      const reopen = (): void => {
        blocks.delete(channelId);
        lines.get(channelId)?.[0]?.();
      };
      blocks.get(channelId)?.();
      blocks.set(channelId, time.after(waitMs, reopen));
    },
    stop() {
      for (const cancel of blocks.values()) cancel();
    },
  };
}
