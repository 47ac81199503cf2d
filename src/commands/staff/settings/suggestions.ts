import type { Choice, Completion } from '../../../discord/interaction.ts';
import { shortened } from '../../../platform/text.ts';
import type { ListedSetting } from '../../../settings/all-settings.ts';
import { formatSetting } from '../../../settings/all-settings.ts';
import { overridesIn, SERVER } from '../../../settings/values.ts';
import { settingsText } from '../../../text/staff/settings.ts';
import type { CommandContext } from '../../command.ts';
import { mentionChoices } from './mentions.ts';

/** Discord sends a suggestion's label, not its value, if the member has touched the field since picking it. */
export const keyIn = (typed: string): string => typed.replace(/:.*/s, '');

export async function suggest(
  { guild, guildId, options }: Completion,
  { db, casino: { allSettings }, t }: CommandContext,
): Promise<Choice[]> {
  const { name, value } = options.getFocused(true);
  const overrides = await overridesIn(db, guildId);
  if (name === 'setting') {
    const isOffered = ({ key }: ListedSetting): boolean =>
      options.getSubcommand() === 'set' || overrides.some((set) => set.key === key);
    return allSettings
      .like(keyIn(value), t)
      .filter(isOffered)
      .map(({ key, help }) => ({ name: shortened(`${key}: ${help(t)}`, 100), value: key }));
  }

  const setting = allSettings.named(keyIn(options.getString('setting') ?? ''));
  if (!setting) return [];
  const { type } = setting;
  const standard = formatSetting(setting, [], SERVER);
  const present = formatSetting(setting, overrides, `${options.get('channel')?.value ?? SERVER}`);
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
