import { isUtf8 } from 'node:buffer';
import type { Problem } from './problems.ts';

/** How .xlsx, .ods and .xls files begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const SAMPLE_BYTES = 1000;
const BINARY = /[^\P{Cc}\t\r\n\x80-\x9f]/gu;
/** A name in a real file may hold a control character or two. */
const STRAYS_ALLOWED = 5;
/** Around text that was copied out of a chat. Its line stays, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*$/gm;

export function decode(bytes: Uint8Array): string | Problem {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (WORKBOOKS.includes(start)) return { cause: 'workbook' };
  const text = new TextDecoder(encodingOf(bytes, start)).decode(bytes);
  if ((text.slice(0, SAMPLE_BYTES).match(BINARY)?.length ?? 0) > STRAYS_ALLOWED) return { cause: 'notText' };
  // Files that were joined end to end have a byte-order mark in the middle; DOS tools end theirs with Ctrl-Z.
  return text.replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(CODE_FENCE, '');
}

function encodingOf(bytes: Uint8Array, start: string): string {
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // Digits and commas in UTF-16 are half zero bytes.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isZeroAt = (parity: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 4;
  if (isZeroAt(1)) return 'utf-16le';
  if (isZeroAt(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
