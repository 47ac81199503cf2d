import { type APIApplicationCommandBasicOption, ChannelType, ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import { type Asked, answer, type Choice, type Completion, type Slash } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { formatSetting, isSettingKey, resolveSettings, SETTING_KEYS, settingOf } from '../../settings/registry.ts';
import { keysLike } from '../../settings/search.ts';
import { changeSetting, overridesIn, SERVER } from '../../settings/store.ts';
import { tablesIn } from '../../tables/directory.ts';
import { lines, shortened } from '../../text/format.ts';
import { settingsText } from '../../text/staff/settings.ts';
import type { Services, Subcommand } from '../command.ts';
import { pageOf } from '../paging.ts';

const DEFAULTS = resolveSettings([]);

const typed = (name: 'setting' | 'value'): APIApplicationCommandBasicOption => ({
  type: Option.String,
  name,
  description: settingsText[name],
  required: true,
  autocomplete: true,
  max_length: name === 'value' ? 600 : 100,
});

/** Threads are left out: they take their channel's settings. */
const channel: APIApplicationCommandBasicOption = {
  type: Option.Channel,
  name: 'channel',
  description: settingsText.channel,
  channel_types: [ChannelType.GuildText, ChannelType.GuildVoice, ChannelType.GuildAnnouncement, ChannelType.GuildForum],
};

const changing = {
  complete: async (interaction: Completion) => suggest(interaction),
  run: async (interaction: Slash, services: Services) =>
    answer(services.api, interaction, say(await change(interaction, services))),
};

export const settingsSubcommands: Subcommand[] = [
  {
    definition: { type: Option.Subcommand, name: 'settings', description: settingsText.settings },
    sections: (_topic, interaction, services) => listSettings(interaction, services),
    run: async (interaction, services) =>
      answer(services.api, interaction, pageOf(await listSettings(interaction, services), 'casino', 'settings')),
  },
  {
    ...changing,
    definition: {
      type: Option.Subcommand,
      name: 'set',
      description: settingsText.set,
      options: [typed('setting'), typed('value'), channel],
    },
  },
  {
    ...changing,
    definition: {
      type: Option.Subcommand,
      name: 'reset',
      description: settingsText.reset,
      options: [typed('setting'), channel],
    },
  },
];

async function listSettings(interaction: Asked, { db }: Services): Promise<string[]> {
  const overrides = (await overridesIn(db, interaction.guildId)).sort((a, b) => a.channelId.localeCompare(b.channelId));
  const changed = SETTING_KEYS.flatMap((key) =>
    overrides
      .filter((override) => override.key === key)
      .map(({ value, channelId }) => settingsText.changedLine(key, value, channelId, formatSetting(key, DEFAULTS))),
  );
  const untouched = SETTING_KEYS.filter(
    (key) => !overrides.some((set) => set.key === key && set.channelId === SERVER),
  ).map((key) => settingsText.defaultLine(key, formatSetting(key, DEFAULTS), settingOf(key).help));
  const under = (heading: string, [first, ...rest]: string[]): string[] =>
    first ? [lines(heading, first), ...rest] : [];
  return [
    settingsText.heading,
    ...under(settingsText.changedHeading, changed),
    ...under(settingsText.defaultHeading, untouched),
  ];
}

async function change(interaction: Slash, { db, tables }: Services): Promise<string> {
  const { guildId, options } = interaction;
  const key = options.getString('setting', true).trim().toLowerCase();
  if (!isSettingKey(key)) return settingsText.unknownSetting(key, keysLike(key).slice(0, 3));

  const channelId = options.getChannel('channel')?.id ?? SERVER;
  const value = options.getSubcommand() === 'set' ? options.getString('value', true) : null;
  const result = await changeSetting(db, { guildId, channelId, key }, value);
  if (isRefusal(result)) {
    if (result.refused === 'badValue') return settingsText.badValue(key, value ?? '', result.takes);
    if (result.refused === 'serverOnly') return settingsText.serverOnly(key);
    if (result.refused === 'objection') return settingsText.objection(result.why, result.channelId);
    return settingsText.clash(result.lower, result.upper, result.channelId);
  }

  // A table between rounds must not go on showing limits and odds that its next round will not have.
  const occupied = (await tablesIn(db, guildId)).filter((table) => table.memberIds.length > 0);
  await Promise.all(occupied.map((table) => tables.reconfigure(table.id)));

  const ownValues = (await overridesIn(db, guildId)).filter((set) => set.key === key && set.channelId !== SERVER);
  return lines(
    settingsText.changed(key, result.before, result.after, channelId),
    ...result.remarks,
    channelId === SERVER && ownValues.length > 0 && settingsText.stillOverridden(ownValues.map((set) => set.channelId)),
  );
}

function suggest({ options }: Completion): Choice[] {
  const { name, value } = options.getFocused(true);
  if (name === 'setting') {
    return keysLike(value).map((key) => ({ name: shortened(`${key}: ${settingOf(key).help}`, 100), value: key }));
  }
  const key = options.getString('setting') ?? '';
  if (!isSettingKey(key)) return [];
  const { type } = settingOf(key);
  const standard = formatSetting(key, DEFAULTS);
  const parsed = type.parse(value);
  const examples = [standard, ...type.examples].filter((example) => example.startsWith(value.trim()));
  return [...new Set([...(parsed === undefined ? [] : [type.format(parsed)]), ...examples])]
    .filter((choice) => choice.length <= 90)
    .map((choice) => ({
      name: choice === standard ? settingsText.defaultChoice(choice) : choice,
      value: choice,
    }));
}
