import { gunzipSync } from 'node:zlib';
import { decodeText } from '../../../platform/decode.ts';
import { isProblem, MOST_BYTES, type Problem } from './problems.ts';

/** These are the first bytes of .xlsx and .ods files, and of .xls files. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const SQLITE = 'SQLite format 3';
/** Text that was copied out of a chat has these around it. Their lines stay, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*$/gm;

/** The text of a file of balances, or why it is not one. */
export function decode(file: Uint8Array): string | Problem {
  const bytes = unpacked(file);
  if (isProblem(bytes)) return bytes;
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) return { cause: 'workbook' };
  if (Buffer.from(bytes.subarray(0, SQLITE.length)).toString() === SQLITE) return { cause: 'database' };
  // Files that were joined end to end have byte-order marks and Ctrl-Z in the middle.
  return decodeText(bytes).replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(CODE_FENCE, '');
}

/** A large export comes from Discord compressed. */
function unpacked(file: Uint8Array): Uint8Array | Problem {
  if (file[0] !== 0x1f || file[1] !== 0x8b) return file;
  try {
    return gunzipSync(file, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    return { cause: error instanceof RangeError ? 'tooLarge' : 'notText' };
  }
}
