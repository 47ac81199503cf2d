import { setTimeout as sleep } from 'node:timers/promises';
import type { Upload } from '../messages.ts';

/** Uploads take turns to send this much, so that they share the line as real connections do. */
const TURN_BYTES = 16 * 1024;

/** The bot's line to Discord. It has no limit unless a test sets one. */
export interface Uplink {
  bitsPerSecond: number;
  /** Waits for as long as the files would take. False if the bot hangs up before they have all arrived. */
  carries(uploads: Upload[], hasHungUp: () => boolean): Promise<boolean>;
}

export function createUplink(): Uplink {
  let freeAt = 0;

  const uplink: Uplink = {
    bitsPerSecond: Number.POSITIVE_INFINITY,
    async carries(uploads, hasHungUp) {
      let left = uploads.reduce((sum, { bytes }) => sum + bytes.length, 0);
      for (; left > 0 && Number.isFinite(uplink.bitsPerSecond); left -= TURN_BYTES) {
        freeAt = Math.max(freeAt, performance.now()) + (Math.min(left, TURN_BYTES) * 8000) / uplink.bitsPerSecond;
        await sleep(freeAt - performance.now());
        if (hasHungUp()) return false;
      }
      return true;
    },
  };
  return uplink;
}
