import { ChannelType, type Guild } from 'discord.js';
import {
  bareName,
  type Mentionable,
  type MentionKind,
  meantBy,
  namesIn,
  type ServerDirectory,
} from '../../../casino/staff/settings.ts';
import type { Choice, Completion } from '../../../discord/interaction.ts';
import { channel, role } from '../../../discord/markdown.ts';
import { shortened } from '../../../platform/text.ts';
import { formatSetting, type ListedSetting } from '../../../settings/all-settings.ts';
import { SERVER } from '../../../settings/values.ts';
import type { StaffContext } from '../../staff-command.ts';

const LONGEST_CHOICE = 100;
/** This leaves room in a choice's name for a note such as "(default)". */
const LONGEST_VALUE = 90;
const MOST_CHOICES = 25;

/** Discord sends a suggestion's label, not its value, if the member has touched the field since picking it. */
export const keyIn = (typed: string): string => typed.replace(/:.*/s, '');

export async function suggest(
  { guild, options }: Completion,
  { casino, staff, t }: StaffContext<'admin'>,
): Promise<Choice[]> {
  const { name, value: typed } = options.getFocused(true);
  const overrides = await casino.staff.settings.overrides(staff);
  if (name === 'setting') {
    const isSuggested = ({ key }: ListedSetting): boolean =>
      options.getSubcommand() === 'set' || overrides.some((set) => set.key === key);
    return casino.allSettings
      .like(keyIn(typed), t)
      .filter(isSuggested)
      .map(({ key, help }) => ({ name: shortened(`${key}: ${help(t)}`, LONGEST_CHOICE), value: key }));
  }

  const setting = casino.allSettings.named(keyIn(options.getString('setting') ?? ''));
  if (!setting) return [];
  const { type } = setting;
  const defaultValue = formatSetting(setting, [], SERVER);
  const current = formatSetting(setting, overrides, `${options.get('channel')?.value ?? SERVER}`);
  function choiceOf(value: string): Choice {
    if (value === defaultValue) return { name: t('settings.change.defaultChoice', { value }), value };
    return { name: value === current ? t('settings.change.currentChoice', { value }) : value, value };
  }
  const choicesOf = (values: string[]): Choice[] =>
    [...new Set(values)].filter((value) => value.length <= LONGEST_VALUE).map(choiceOf);
  const completing = (values: string[]): string[] => values.filter((value) => value.startsWith(typed.trim()));

  if (type.mentions) return [...choicesOf(completing([defaultValue])), ...mentionChoices(guild, type.mentions, typed)];
  const parsed = type.parse(typed);
  return choicesOf([
    ...(parsed === undefined ? [] : [type.format(parsed)]),
    ...completing([current, defaultValue, ...type.examples]),
  ]);
}

/** Completes the last name, and keeps those before it. */
function mentionChoices(guild: Guild | null, kind: MentionKind, typed: string): Choice[] {
  const all = mentionablesIn(guild, kind);
  const names = namesIn(typed, kind);
  const isBetweenNames = kind === 'channels' && /[\s,]$/.test(typed);
  const last = isBetweenNames ? '' : (names.pop() ?? '');
  const listed = names.flatMap((name) => meantBy(name, all));
  const isUnambiguous = ({ name }: Mentionable): boolean =>
    namesIn(name, kind).length === 1 && meantBy(name, all).length === 1;
  return all
    .filter((one) => !listed.includes(one) && bareName(one.name).includes(bareName(last)))
    .slice(0, MOST_CHOICES)
    .map((one) => ({
      name: shortened([...names, one.name].join(' '), LONGEST_CHOICE),
      value: [...names, isUnambiguous(one) ? one.name : one.mention].join(' '),
    }))
    .filter(({ value }) => value.length <= LONGEST_CHOICE);
}

export function directoryOf(guild: Guild | null): ServerDirectory {
  return {
    mentionables: (kind) => mentionablesIn(guild, kind),
    // Until Discord has sent the server's channels, none of them counts as deleted.
    isDeleted: (id) => id !== SERVER && Boolean(guild?.available) && !guild?.channels.cache.has(id),
  };
}

/** A single channel is for posting, so it must take messages. A list is for playing, so it may include forums. */
function mentionablesIn(guild: Guild | null, kind: MentionKind): Mentionable[] {
  if (!guild) return [];
  if (kind === 'role') {
    const roles = [...guild.roles.cache.values()].filter(({ id }) => id !== guild.id);
    return roles.map(({ id, name }) => ({ id, mention: role(id), name: `@${name}` }));
  }
  return [...guild.channels.cache.values()]
    .filter((one) => (kind === 'channel' ? one.isTextBased() : one.type !== ChannelType.GuildCategory))
    .map(({ id, name }) => ({ id, mention: channel(id), name: `#${name}` }));
}
