import type { Guild } from 'discord.js';
import {
  bareName,
  type Mentionable,
  type MentionKind,
  meantBy,
  namesIn,
} from '../../../casino/staff/server-directory.ts';
import type { Completion } from '../../../discord/interaction.ts';
import { canBeSuggested, type Suggestion } from '../../../discord/suggestions.ts';
import { formatSetting, type ListedSetting } from '../../../settings/all-settings.ts';
import { currencyAsTyped } from '../../../settings/currency.ts';
import { SERVER } from '../../../settings/values.ts';
import type { StaffContext } from '../../staff-command.ts';
import { mentionablesIn } from './directory.ts';

const MOST_CHOICES = 25;

/** Release de30681 labelled a setting as `key: help`, and staff may have saved commands that hold such a label. */
export const keyIn = (typed: string): string => typed.replace(/:.*/s, '');

export async function suggest(
  { guild, options }: Completion,
  { casino, staff, t }: StaffContext<'admin'>,
): Promise<Suggestion[]> {
  const { name, value: typed } = options.getFocused(true);
  const overrides = await casino.staff.settings.overrides(staff);
  if (name === 'setting') {
    const isSuggested = ({ key }: ListedSetting): boolean =>
      options.getSubcommand() === 'set' || overrides.some((set) => set.key === key);
    return casino.allSettings
      .like(keyIn(typed), t)
      .filter(isSuggested)
      .map(({ key, help }) => ({ value: key, note: help(t) }));
  }

  const setting = casino.allSettings.named(keyIn(options.getString('setting') ?? ''));
  if (!setting) return [];
  const { type } = setting;
  const defaultValue = formatSetting(setting, [], SERVER);
  const stored = formatSetting(setting, overrides, `${options.get('channel')?.value ?? SERVER}`);
  const current = type.takesEmoji ? currencyAsTyped(stored) : stored;
  const notes = new Map([
    [current, t('settings.change.currentChoice')],
    [defaultValue, t('settings.change.defaultChoice')],
  ]);
  const choicesOf = (values: string[]): Suggestion[] =>
    [...new Set(values)].map((value) => ({ value, note: notes.get(value) }));
  const completing = (values: string[]): string[] => values.filter((value) => value.startsWith(typed.trim()));

  if (type.mentions) return [...choicesOf(completing([defaultValue])), ...mentionChoices(guild, type.mentions, typed)];
  const parsed = type.parse(typed, await casino.currencyIn(staff.guildId), staff.languages);
  return choicesOf([
    ...(parsed === undefined ? [] : [type.format(parsed)]),
    ...completing([current, defaultValue, ...type.examples]),
    ...(type.matching?.(typed).slice(0, MOST_CHOICES) ?? []),
  ]);
}

/** Completes the last name, and keeps those before it. */
function mentionChoices(guild: Guild | null, kind: MentionKind, typed: string): Suggestion[] {
  const all = mentionablesIn(guild, kind);
  const names = namesIn(typed, kind, all);
  const isBetweenNames = kind === 'channels' && /[\s,]$/.test(typed) && meantBy(names.at(-1) ?? '', all).length > 0;
  const last = isBetweenNames ? '' : (names.pop() ?? '');
  const listed = names.flatMap((name) => meantBy(name, all));
  const isUnambiguous = ({ name }: Mentionable): boolean => canBeSuggested(name) && meantBy(name, all).length === 1;
  return all
    .filter((one) => !listed.includes(one) && bareName(one.name).includes(bareName(last)))
    .slice(0, MOST_CHOICES)
    .map((one) =>
      isUnambiguous(one)
        ? { value: [...names, one.name].join(' ') }
        : { value: [...names, one.mention].join(' '), note: one.name },
    );
}
