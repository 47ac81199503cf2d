import { missingFrom } from './frozen.ts';

const LIMITS = ['min_value', 'max_value', 'min_length', 'max_length'];

/** Keeps what a member's use of a command depends on. Descriptions and the names of choices are free to change. */
export function outlineOf(part) {
  const kept = ['name', 'type', 'required', 'autocomplete', ...LIMITS, 'channel_types']
    .concat('default_member_permissions', 'contexts', 'integration_types')
    .filter((key) => (part[key] ?? false) !== false);
  return {
    ...Object.fromEntries(kept.map((key) => [key, part[key]])),
    choices: part.choices?.map(({ value }) => value),
    options: part.options?.length > 0 ? part.options.map(outlineOf) : undefined,
  };
}

/** Lists each way in which the present outlines take less than the old ones did. */
export function narrowings(old, present, path = '') {
  return old.flatMap((was) => {
    const name = path ? `${path} ${was.name}` : `/${was.name}`;
    const is = present.find((one) => one.name === was.name);
    if (!is) return [`${name} is gone`];
    const inner = narrowings(was.options ?? [], is.options ?? [], name);
    return [...changesTo(was, is).map((change) => `${name} ${change}`), ...inner];
  });
}

function changesTo(was, is) {
  const added = (is.options ?? []).filter(({ name }) => !was.options?.some((old) => old.name === name));
  const isBranch = ({ type }) => type === 1 || type === 2;
  // A list that is absent allows everything.
  const lost = (key) => (!is[key] ? [] : was[key] ? missingFrom(is[key], was[key]) : ['all others']);
  const isTighter = (key) =>
    key.startsWith('min')
      ? is[key] > (was[key] ?? (key === 'min_length' ? 0 : -Infinity))
      : is[key] < (was[key] ?? (key === 'max_length' ? 6000 : Infinity));
  return [
    (is.type ?? 1) !== (was.type ?? 1) && 'has another type',
    is.required && !was.required && 'is now required',
    was.autocomplete && !is.autocomplete && 'has lost its autocomplete',
    is.default_member_permissions !== was.default_member_permissions && 'is shown to other members',
    added.some(isBranch) && !was.options?.some(isBranch) && 'now needs a subcommand',
    ...added.map(({ name, required }) => required && `now requires ${name}`),
    ...LIMITS.map((key) => isTighter(key) && `has a tighter ${key}`),
    ...['choices', 'channel_types', 'contexts', 'integration_types'].flatMap((key) =>
      lost(key).map((value) => `has lost ${value} from its ${key}`),
    ),
  ].filter(Boolean);
}
