import type { ValueType } from './value-types.ts';

const MOST_CHANNELS = 20;

/** A mention, as Discord fills it in, or the bare id. */
function idIn(typed: string, sign: '#' | '@&'): string | undefined {
  const [, mentioned, bare] = new RegExp(`^(?:<${sign}(\\d{17,20})>|(\\d{17,20}))$`).exec(typed.trim()) ?? [];
  return mentioned ?? bare;
}

/** Empty for none. */
export const roleId: ValueType<string> = {
  takes: 'a role, as @role, or none',
  examples: ['none'],
  parse: (typed) => (typed.trim().toLowerCase() === 'none' ? '' : idIn(typed, '@&')),
  format: (id) => (id ? `<@&${id}>` : 'none'),
};

/** Empty for none. */
export const channelId: ValueType<string> = {
  takes: 'a channel, as #channel, or none',
  examples: ['none'],
  parse: (typed) => (typed.trim().toLowerCase() === 'none' ? '' : idIn(typed, '#')),
  format: (id) => (id ? `<#${id}>` : 'none'),
};

/** Empty for all. */
export const channelIds: ValueType<string[]> = {
  takes: `up to ${MOST_CHANNELS} channels, as #channel, or all`,
  examples: ['all'],
  parse(typed) {
    if (typed.trim().toLowerCase() === 'all') return [];
    const parts = typed.split(/[\s,]+|(?<=>)(?=<)/).filter(Boolean);
    const ids = parts.flatMap((part) => idIn(part, '#') ?? []);
    return ids.length === parts.length && ids.length > 0 && ids.length <= MOST_CHANNELS ? [...new Set(ids)] : undefined;
  },
  format: (ids) => ids.map((id) => `<#${id}>`).join(' ') || 'all',
};
