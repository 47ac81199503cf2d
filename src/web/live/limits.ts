import { SECOND_MS } from '../../platform/time.ts';

/** They apply to each process. docs/operators/live.md states them. */
export const LIMITS = {
  /** The server takes twice as many connections, so pages cannot shut out the API. */
  sockets: 1000,
  /** Sockets that have not yet sent `enter`. One more closes the oldest, so silent ones cannot keep a member out. */
  silentSockets: 250,
  enterWithinMs: 5 * SECOND_MS,
  frameBytes: 8 * 1024,
  /** A page may send this many frames at once, and then so many a second. The member's rate limit is lower. */
  frameBurst: 100,
  framesASecond: 20,
  /** A socket is dropped once this much is waiting for it to read. */
  unreadBytes: 256 * 1024,
};

export type Limits = typeof LIMITS;
