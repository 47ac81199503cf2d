import { hasId } from './cells.ts';
import { cellOf, type Fields, isFields, parseJson } from './json-text.ts';
import { isKeyName, isValueName } from './names.ts';
import { isProblem, MOST_FIELDS, Stop } from './problems.ts';
import { textOf } from './table.ts';

// Databases and key-value stores pack their records into JSON in ways of their own. These functions take them out.

/** A store adds these to each pair of key and value. */
const BOOKKEEPING = /^(?:_id|__v|rowid|(?:created|updated|expire)_?at)$/i;

/** A key and its value, as quick.db and Enmap list them, or as a saved `Map` does. */
export function pairIn(value: unknown): [key: string, value: unknown] | undefined {
  if (Array.isArray(value)) {
    const key = textOf(cellOf(value[0]));
    return value.length === 2 && hasId(key) ? [key, value[1]] : undefined;
  }
  if (!isFields(value)) return undefined;
  const all = Object.keys(value);
  const names = all.length > 2 ? all.filter((name) => !BOOKKEEPING.test(name)) : all;
  if (names.length !== 2) return undefined;
  const [keyName, valueName] = [names.find(isKeyName), names.find(isValueName)];
  const key = keyName && valueName && cellOf(value[keyName]);
  return key ? [textOf(key), value[valueName]] : undefined;
}

/** Such a store keeps each value as JSON text, and some versions wrote that text as JSON again. */
export function unpacked(value: unknown): unknown {
  // Keyv keeps a value beside the time when it expires.
  if (isFields(value) && 'expires' in value && Object.keys(value).join() === 'value,expires') return value.value;
  if (typeof value !== 'string' || !/^(?:[{["]|-?\d[\d.e+]*$)/.test(value)) return value;
  const parsed = parseJson(value);
  if (!isProblem(parsed)) return unpacked(parsed.value);
  if (parsed.cause !== 'badJson') throw new Stop(parsed);
  // Text that only begins like JSON is kept, unless it may be a record that was cut off.
  if (value.startsWith('{"')) throw new Stop({ cause: 'badValue', value });
  return value;
}

/** Makes records of a table whose rows are lists. Their names may be in the first row, or beside it under `columns`. */
export function withRecords(value: unknown): unknown {
  if (Array.isArray(value))
    return isHeader(value[0]) && value.every(Array.isArray) ? recordsOf(value[0], value.slice(1)) : value;
  if (!isFields(value) || !isHeader(value.columns)) return value;
  const { columns, ...rest } = value;
  const [name, rows] = Object.entries(rest).find(([, part]) => Array.isArray(part) && Array.isArray(part[0])) ?? [];
  return name && Array.isArray(rows) && rows.every(Array.isArray)
    ? { ...rest, [name]: recordsOf(columns, rows) }
    : value;
}

function recordsOf(header: string[], rows: unknown[][]): Fields[] {
  const twin = header.find((name, at) => header.indexOf(name) !== at);
  if (twin !== undefined) throw new Stop({ cause: 'twoColumns', columns: [twin] });
  return rows.map((cells, at) => {
    if (cells.length > header.length)
      throw new Stop({ cause: 'extraCells', row: at + 1, value: textOf(cellOf(cells[0])) });
    return Object.fromEntries(cells.map((cell, column) => [header[column], cell]));
  });
}

const isHeader = (cells: unknown): cells is string[] =>
  Array.isArray(cells) &&
  cells.length <= MOST_FIELDS &&
  cells.every((name) => typeof name === 'string' && !hasId(name)) &&
  cells.some(isKeyName);
