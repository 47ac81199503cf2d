import type { Choice, Completion } from '../../../discord/interaction.ts';
import { formatSetting, resolveSettings, type SettingKey, settingOf } from '../../../settings/registry.ts';
import { keyNamed, keysLike } from '../../../settings/search.ts';
import { overridesIn, SERVER, settingsFrom } from '../../../settings/store.ts';
import { shortened } from '../../../text/format.ts';
import { settingsText } from '../../../text/staff/settings.ts';
import type { Services } from '../../command.ts';
import { mentionChoices } from './mentions.ts';

/** Discord sends a suggestion's label, not its value, if the member has touched the field since picking it. */
export const keyIn = (typed: string): string => typed.replace(/:.*/s, '');

export async function suggest({ guild, guildId, options }: Completion, { db }: Services): Promise<Choice[]> {
  const { name, value } = options.getFocused(true);
  const overrides = await overridesIn(db, guildId);
  if (name === 'setting') {
    const isOffered = (key: SettingKey): boolean =>
      options.getSubcommand() === 'set' || overrides.some((set) => set.key === key);
    return keysLike(keyIn(value))
      .filter(isOffered)
      .map((key) => ({ name: shortened(`${key}: ${settingOf(key).help}`, 100), value: key }));
  }

  const key = keyNamed(keyIn(options.getString('setting') ?? ''));
  if (!key) return [];
  const { type } = settingOf(key);
  const standard = formatSetting(key, resolveSettings([]));
  const present = formatSetting(key, settingsFrom(overrides, `${options.get('channel')?.value ?? SERVER}`));
  const parsed = type.parse(value);
  const offered = type.mentions
    ? [standard].filter((word) => word.startsWith(value.trim()))
    : [
        ...(parsed === undefined ? [] : [type.format(parsed)]),
        ...[present, standard, ...type.examples].filter((example) => example.startsWith(value.trim())),
      ];
  const labelOf = (choice: string): string =>
    choice === standard
      ? settingsText.defaultChoice(choice)
      : choice === present
        ? settingsText.presentChoice(choice)
        : choice;
  return [
    ...[...new Set(offered)]
      .filter((choice) => choice.length <= 90)
      .map((choice) => ({ name: labelOf(choice), value: choice })),
    ...(type.mentions ? mentionChoices(guild, type.mentions, value) : []),
  ];
}
