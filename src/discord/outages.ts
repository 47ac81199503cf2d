import { type Client, Events } from 'discord.js';
import { isServedBy, type Shards } from '../db/shards.ts';
import { SECOND_MS, type Time } from '../platform/time.ts';

/** Discord replays what a shorter break held back, in time for it to be answered. */
const HARMLESS_MS = 3 * SECOND_MS;
const STALL_MS = 8 * SECOND_MS;

/** Knows when members cannot reach the bot: a shard is off the gateway, or the whole process stood still. */
export interface Outages {
  isReachable(guildId: string): boolean;
  isOver(): boolean;
  /** Starts watching. The listener hears of the shards whose outage has just ended. */
  watch(onRecovery: (shards: Shards) => Promise<unknown>): void;
  stop(): void;
}

export function createOutages(client: Client, shards: Shards, time: Time): Outages {
  const downSince = new Map<number, number>();
  let recovering = 0;
  let pulse: NodeJS.Timeout | undefined;

  return {
    isReachable: (guildId) => recovering === 0 && !isServedBy({ ...shards, ids: [...downSince.keys()] }, guildId),
    isOver: () => downSince.size === 0,
    watch(onRecovery) {
      function recover(ids: number[]): void {
        recovering += 1;
        void onRecovery({ ...shards, ids }).finally(() => {
          recovering -= 1;
        });
      }
      function reconnected(id: number): void {
        if (time.now() - (downSince.get(id) ?? time.now()) > HARMLESS_MS) recover([id]);
        downSince.delete(id);
      }
      client.on(Events.ShardReconnecting, (id) => {
        // Hanging up is announced in the same way.
        if (pulse && !downSince.has(id)) downSince.set(id, time.now());
      });
      client.on(Events.ShardResume, reconnected).on(Events.ShardReady, reconnected);

      // On real time. After a stall this is due before the clocks that ran out during it.
      let lastBeat = Date.now();
      pulse = setInterval(() => {
        if (Date.now() - lastBeat > STALL_MS) recover(shards.ids);
        lastBeat = Date.now();
      }, SECOND_MS).unref();
    },
    stop() {
      clearInterval(pulse);
      pulse = undefined;
    },
  };
}
