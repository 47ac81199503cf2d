import type { Digest } from './digest.ts';

/**
 * Holds the encoded tiles that were lately used. Thousands are replaced each second, and as objects they cost the garbage
 * collector a tenth of each picture. So they lie end to end in two buffers, and the older is emptied when the newer is full.
 */
export interface ScanCache {
  /** `get` and `set` return a view of the cache. It is good until a further `bytesEach` have been stored or fetched. */
  get(key: Digest): Uint8Array | undefined;
  set(key: Digest, scan: Uint8Array): Uint8Array;
}

interface Shelf {
  bytes: Buffer;
  used: number;
  /** This gives the start of each entry, by the low half of its key. */
  places: Map<number, number>;
}

/** An entry is the high half of its key, the length of its scan, and the scan. */
const [LENGTH_AT, SCAN_AT] = [4, 8];

export function createScanCache(bytesEach: number): ScanCache {
  const emptyShelf = (): Shelf => ({ bytes: Buffer.allocUnsafeSlow(bytesEach), used: 0, places: new Map() });
  let [newer, older] = [emptyShelf(), emptyShelf()];

  function find({ bytes, places }: Shelf, { low, high }: Digest): Uint8Array | undefined {
    const at = places.get(low);
    if (at === undefined || bytes.readInt32LE(at) !== high) return undefined;
    return new Uint8Array(bytes.buffer, at + SCAN_AT, bytes.readInt32LE(at + LENGTH_AT));
  }

  function set(key: Digest, scan: Uint8Array): Uint8Array {
    if (newer.used + SCAN_AT + scan.length > bytesEach) {
      [newer, older] = [older, newer];
      newer.used = 0;
      newer.places.clear();
    }
    const { bytes, used: at, places } = newer;
    // The scan is written first, because it may come from this very place.
    bytes.set(scan, at + SCAN_AT);
    bytes.writeInt32LE(key.high, at);
    bytes.writeInt32LE(scan.length, at + LENGTH_AT);
    places.set(key.low, at);
    newer.used += SCAN_AT + scan.length;
    return find(newer, key) as Uint8Array;
  }

  function renew(key: Digest): Uint8Array | undefined {
    const scan = find(older, key);
    return scan && set(key, scan);
  }

  return { get: (key) => find(newer, key) ?? renew(key), set };
}
