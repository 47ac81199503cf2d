import { gunzipSync } from 'node:zlib';
import { decodeText } from '../../../platform/decode.ts';
import { isProblem, MOST_BYTES, type Problem } from './problems.ts';

/** These are the first bytes of .xlsx and .ods files, and of .xls files. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const SQLITE = 'SQLite format 3';
const SAMPLE_LENGTH = 1000;

const CONTROL_CHARACTER = /[^\P{Cc}\t\r\n\x80-\x9f]/gu;
/** A name in a real file may hold a control character or two. */
const CONTROL_CHARACTERS_ALLOWED = 5;
/** DOS tools end a file with Ctrl-Z. */
const END_OF_FILE = 0x1a;
/** Text that was copied out of a chat has these around it. Their lines stay, so that rows keep their numbers. */
const CODE_FENCE = /^```\w*$/gm;

/** The text of a file of balances, or why it is not one. */
export function decode(file: Uint8Array): string | Problem {
  const bytes = unpacked(file);
  if (isProblem(bytes)) return bytes;
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) return { cause: 'workbook' };
  if (Buffer.from(bytes.subarray(0, SQLITE.length)).toString() === SQLITE) return { cause: 'database' };
  const text = decodeText(bytes.at(-1) === END_OF_FILE ? bytes.subarray(0, -1) : bytes);
  // Files that were joined end to end have byte-order marks and Ctrl-Z in the middle.
  return isBinary(text)
    ? { cause: 'notText' }
    : text.replaceAll('\ufeff', '').replaceAll('\x1a', '').replace(CODE_FENCE, '');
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

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROL_CHARACTER)?.length ?? 0;
  // Balances have digits, so without any there is no name that could excuse a control character.
  return controls > (/\d/.test(sample) ? CONTROL_CHARACTERS_ALLOWED : 0);
}
