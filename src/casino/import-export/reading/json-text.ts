import { LosslessNumber, parse } from 'lossless-json';
import { DEEPEST, isProblem, MOST_VALUES, type Problem } from './problems.ts';
import type { Cell } from './table.ts';

export type Fields = Record<string, unknown>;

/** A value of JSON whose numbers keep every digit. It is wrapped, because the value may have a field `cause`. */
interface Parsed {
  value: unknown;
}

/** MongoDB's exports wrap a value to keep its type, as in `{"$numberLong": "5"}`. */
const MONGO_TYPE = /^\$(?:(number(?:Long|Int|Double|Decimal))|oid|date)$/;
/** Enmap 6 wraps every value with a number for its type, as in `{"t":2,"v":5}`. */
const ENMAP_START = '{"t":';

/** Parses one document, or several in a row, as `mongoexport` writes them and as pages are when files are joined. */
export function parseJson(text: string): Parsed | Problem {
  const documents = documentsIn(text);
  if (isProblem(documents)) return documents;
  const whole = documents.length > 1 ? `[${documents.map((one) => one.replace(/,(?=\s*$)/, '')).join()}]` : text;
  try {
    return { value: parse(whole, whole.startsWith(ENMAP_START) ? withoutEnmapType : null) };
  } catch (error) {
    const { message } = error as Error;
    const [, key] = /^Duplicate key '(.*)' encountered/s.exec(message) ?? [];
    const [, position = 0] = /at position (\d+)$/.exec(message) ?? [];
    if (key !== undefined) return { cause: 'twoKeys', value: key };
    return { cause: 'badJson', value: `${whole.slice(0, Number(position)).split('\n').length}` };
  }
}

/** Looks only at brackets and commas, so that a file past the limits is refused before it takes memory or stack. */
function documentsIn(text: string): string[] | Problem {
  const starts: number[] = [];
  let [depth, opened, commas, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (character === '\\') at += 1;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '[' || character === '{') {
      if (depth === 0) starts.push(opened === 0 ? 0 : at);
      [depth, opened] = [depth + 1, opened + 1];
    } else if (character === ']' || character === '}') depth -= 1;
    else if (character === ',') commas += 1;
    if (depth > DEEPEST) return { cause: 'tooDeep' };
    if (Math.max(commas, opened) >= MOST_VALUES) return { cause: 'tooManyValues' };
  }
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

function withoutEnmapType(_key: string, value: unknown): unknown {
  const isTyped = isFields(value) && value.t instanceof LosslessNumber && /^t(?:,v)?$/.test(Object.keys(value).join());
  return isTyped ? (value.v ?? null) : value;
}

/** The cell for a value that is not a record or a list. */
export function cellOf(value: unknown): Cell | undefined {
  if (value instanceof LosslessNumber) return { number: value.value };
  if (typeof value !== 'object' || value === null) return `${value ?? ''}`;
  if (Array.isArray(value)) return undefined;
  for (const name in value) {
    const [isTyped, isNumber] = MONGO_TYPE.exec(name) ?? [];
    if (!isTyped) return undefined;
    const inner = (value as Fields)[name];
    return isNumber && typeof inner === 'string' ? { number: inner } : cellOf(inner);
  }
  return undefined;
}

export const isFields = (value: unknown): value is Fields => !Array.isArray(value) && cellOf(value) === undefined;
