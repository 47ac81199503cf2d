import { LosslessNumber, parse } from 'lossless-json';
import { DEEPEST, MOST_VALUES, type Problem } from './problems.ts';
import type { Cell } from './table.ts';

export type Fields = Record<string, unknown>;

/** A value of JSON whose numbers keep every digit. It is wrapped, because the value may have a field `cause`. */
interface Parsed {
  value: unknown;
}

/** MongoDB's exports wrap a value to keep its type, as in `{"$numberLong": "5"}`. */
const MONGO_TYPE = /^\$(?:(number(?:Long|Int|Double|Decimal))|oid|date)$/;
/** A string holds no line end, so this is only found between documents that were written one after another. */
const BETWEEN_DOCUMENTS = /(?<=[}\]])[ \t\r]*\n(?=\s*[{[])/g;

/** Parses one document, or one on each line as `mongoexport` writes them. */
export function parseJson(text: string): Parsed | Problem {
  const excess = excessIn(text);
  if (excess) return excess;
  const joined = text.replace(BETWEEN_DOCUMENTS, ',\n');
  const whole = joined === text ? text : `[${joined}]`;
  try {
    return { value: parse(whole) };
  } catch (error) {
    const { message } = error as Error;
    const [, key] = /^Duplicate key '(.*)' encountered/s.exec(message) ?? [];
    const [, position = 0] = /at position (\d+)$/.exec(message) ?? [];
    if (key !== undefined) return { cause: 'twoKeys', value: key };
    return { cause: 'badJson', value: `${whole.slice(0, Number(position)).split('\n').length}` };
  }
}

/** Looks only at brackets and commas, so that a file past the limits is refused before it takes memory or stack. */
function excessIn(text: string): Problem | undefined {
  let [depth, opened, commas, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (character === '\\') at += 1;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '[' || character === '{') [depth, opened] = [depth + 1, opened + 1];
    else if (character === ']' || character === '}') depth -= 1;
    else if (character === ',') commas += 1;
    if (depth > DEEPEST) return { cause: 'tooDeep' };
    if (Math.max(commas, opened) >= MOST_VALUES) return { cause: 'tooManyValues' };
  }
  return undefined;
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
