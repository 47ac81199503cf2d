import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createScanCache } from '../../src/render/scan-cache.ts';

const ROOM = 400;
const keyOf = (number) => ({ low: number, high: ~number });
const scanOf = (number) => Uint8Array.from({ length: 5 + ((number * 7) % 40) }, (_, at) => number + at);

describe('the cache of encoded tiles', () => {
  it('gives only the bytes of the key, and leaves those that it lately gave as they were', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 100, maxLength: 200 }), (numbers) => {
        const cache = createScanCache(ROOM);
        const given = [];
        for (const number of numbers) {
          given.push([number, cache.get(keyOf(number)) ?? cache.set(keyOf(number), scanOf(number))]);
          // Seven of the longest entries fit in the room.
          for (const [earlier, scan] of given.slice(-7)) expect(scan.join()).toBe(scanOf(earlier).join());
        }
      }),
      { numRuns: 20 },
    );
  });

  it('keeps a tile that is in use, and forgets one that is not', () => {
    const cache = createScanCache(ROOM);
    for (const number of [1, 2]) cache.set(keyOf(number), scanOf(number));
    for (let number = 3; number < 100; number += 1) {
      cache.set(keyOf(number), scanOf(number));
      expect(cache.get(keyOf(1))).toEqual(scanOf(1));
    }
    expect(cache.get(keyOf(2))).toBeUndefined();
  });

  it('tells keys apart by either half', () => {
    const cache = createScanCache(ROOM);
    cache.set({ low: 1, high: 2 }, scanOf(1));
    expect([cache.get({ low: 1, high: 3 }), cache.get({ low: 3, high: 2 })]).toEqual([undefined, undefined]);
  });
});
