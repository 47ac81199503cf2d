import { LRUCache } from 'lru-cache';
import { SECOND_MS, type Time } from '../../platform/time.ts';

export const REQUESTS_A_SECOND = 500;

export interface Allowance {
  /** It is negative once the limit has been passed. */
  remaining: number;
  resetsInMs: number;
}

/** Returns a function that counts one request of a token. A second begins with the first request in it. */
export function createRateLimit(time: Time): (tokenHash: string) => Allowance {
  const seconds = new LRUCache<string, { endsAt: number; count: number }>({ max: 10_000 });
  return (tokenHash) => {
    const now = time.elapsed();
    let second = seconds.get(tokenHash);
    if (!second || second.endsAt <= now) {
      second = { endsAt: now + SECOND_MS, count: 0 };
      seconds.set(tokenHash, second);
    }
    second.count += 1;
    return { remaining: REQUESTS_A_SECOND - second.count, resetsInMs: second.endsAt - now };
  };
}
