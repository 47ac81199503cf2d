import { readdirSync, readFileSync } from 'node:fs';

export const RELEASES_FOLDER = 'test/fixtures/releases';
export const RELEASES = readdirSync(RELEASES_FOLDER);

export const frozen = (release, name) => JSON.parse(readFileSync(`${RELEASES_FOLDER}/${release}/${name}.json`, 'utf8'));
export const backupOf = (release) => `test/fixtures/databases/${release}.gz`;

/** Lists a JSON value's fields as `players[].hands[].total: number`. A null says nothing of a field's type. */
export function fieldsOf(value, path = '') {
  if (value === null) return [path];
  if (Array.isArray(value))
    return [...new Set([`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))])];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, field]) => fieldsOf(field, path ? `${path}.${key}` : key));
  return path ? [path, ...inner] : inner;
}

/** Leaves out each bare path that is also listed with a type or with fields of its own. */
export const withoutImplied = (fields) =>
  [...new Set(fields)]
    .filter((field) => !fields.some((other) => [':', '.'].some((sign) => other.startsWith(field + sign))))
    .sort();

export const missingFrom = (present, wanted) => wanted.filter((one) => !present.includes(one));
