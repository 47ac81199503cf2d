import { readConfig } from '../../../src/config.ts';
import { missingFrom } from './frozen.ts';

const leavesOf = (value) =>
  typeof value === 'object' && !Array.isArray(value) ? Object.values(value ?? {}).flatMap(leavesOf) : [value];
const valuesFrom = (env) => leavesOf(readConfig(env)).flatMap((leaf) => JSON.stringify(leaf) ?? []);

/** The values that a variable puts in the config. Where they go is left out, because only the code depends on that. */
export function effectOf(name, { value, beside = {} }) {
  return missingFrom(valuesFrom(beside), valuesFrom({ ...beside, [name]: value })).map((leaf) => JSON.parse(leaf));
}
