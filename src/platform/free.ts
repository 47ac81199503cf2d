import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// Node 20 has `ArrayBuffer.prototype.transfer` only behind this flag, and only in contexts that are made after it is set.
if (!('transfer' in ArrayBuffer.prototype)) setFlagsFromString('--harmony-rab-gsab-transfer');
const transfer: (this: ArrayBufferLike, length: number) => void = runInNewContext('ArrayBuffer.prototype.transfer');

/**
 * Gives a large buffer's memory back at once, and leaves it empty. Left to the collector, a few such buffers bring on
 * a collection of the whole heap. One that shares its memory, as small ones in Node's pool do, is left alone.
 */
export function free({ buffer, byteLength }: Uint8Array): void {
  if (byteLength === buffer.byteLength) transfer.call(buffer, 0);
}
