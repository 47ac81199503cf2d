import {
  type APIApplicationCommandBasicOption,
  ChannelType,
  ApplicationCommandOptionType as Option,
  PermissionFlagsBits,
} from 'discord.js';
import { say } from '../discord/components.ts';
import { type Asked, answer, type Choice, type Completion, type Slash } from '../discord/interaction.ts';
import { isRefusal } from '../games/game.ts';
import { formatSetting, isSettingKey, resolveSettings, SETTING_KEYS, settingOf } from '../settings/registry.ts';
import { keysLike } from '../settings/search.ts';
import { changeSetting, overridesIn, SERVER } from '../settings/store.ts';
import { tablesIn } from '../tables/directory.ts';
import { casinoText } from '../text/commands.ts';
import { lines, shortened } from '../text/format.ts';
import { type Command, define, type Services } from './command.ts';
import { pageOf } from './paging.ts';

const DEFAULTS = resolveSettings([]);

const typed = (name: 'setting' | 'value'): APIApplicationCommandBasicOption => ({
  type: Option.String,
  name,
  description: casinoText[name],
  required: true,
  autocomplete: true,
  max_length: name === 'value' ? 600 : 100,
});

/** Threads are left out: they take their channel's settings. */
const channel: APIApplicationCommandBasicOption = {
  type: Option.Channel,
  name: 'channel',
  description: casinoText.channel,
  channel_types: [ChannelType.GuildText, ChannelType.GuildVoice, ChannelType.GuildAnnouncement, ChannelType.GuildForum],
};

/** A server can show the command to anyone, so hiding it is not enough. */
const isAdmin = (interaction: Asked): boolean => interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild);

export const casino: Command = {
  definition: {
    ...define('casino', casinoText.description, [
      { type: Option.Subcommand, name: 'settings', description: casinoText.settings },
      {
        type: Option.Subcommand,
        name: 'set',
        description: casinoText.set,
        options: [typed('setting'), typed('value'), channel],
      },
      { type: Option.Subcommand, name: 'reset', description: casinoText.reset, options: [typed('setting'), channel] },
    ]),
    default_member_permissions: `${PermissionFlagsBits.ManageGuild}`,
  },
  sections: (_topic, interaction, services) => listSettings(interaction, services),
  complete: async (interaction) => (isAdmin(interaction) ? suggest(interaction) : []),
  async run(interaction, services) {
    const frame =
      interaction.options.getSubcommand() === 'settings'
        ? pageOf(await listSettings(interaction, services), 'casino', 'settings')
        : say(await change(interaction, services));
    await answer(services.api, interaction, frame);
  },
};

async function listSettings(interaction: Asked, { db }: Services): Promise<string[]> {
  if (!isAdmin(interaction)) return [casinoText.adminsOnly];
  const overrides = (await overridesIn(db, interaction.guildId)).sort((a, b) => a.channelId.localeCompare(b.channelId));
  const changed = SETTING_KEYS.flatMap((key) =>
    overrides
      .filter((override) => override.key === key)
      .map(({ value, channelId }) => casinoText.changedLine(key, value, channelId, formatSetting(key, DEFAULTS))),
  );
  const untouched = SETTING_KEYS.filter(
    (key) => !overrides.some((set) => set.key === key && set.channelId === SERVER),
  ).map((key) => casinoText.defaultLine(key, formatSetting(key, DEFAULTS), settingOf(key).help));
  const under = (heading: string, [first, ...rest]: string[]): string[] =>
    first ? [lines(heading, first), ...rest] : [];
  return [
    casinoText.heading,
    ...under(casinoText.changedHeading, changed),
    ...under(casinoText.defaultHeading, untouched),
  ];
}

async function change(interaction: Slash, { db, tables }: Services): Promise<string> {
  if (!isAdmin(interaction)) return casinoText.adminsOnly;
  const { guildId, options } = interaction;
  const key = options.getString('setting', true).trim().toLowerCase();
  if (!isSettingKey(key)) return casinoText.unknownSetting(key, keysLike(key).slice(0, 3));

  const channelId = options.getChannel('channel')?.id ?? SERVER;
  const value = options.getSubcommand() === 'set' ? options.getString('value', true) : null;
  const result = await changeSetting(db, { guildId, channelId, key }, value);
  if (isRefusal(result)) {
    if (result.refused === 'badValue') return casinoText.badValue(key, value ?? '', result.takes);
    if (result.refused === 'serverOnly') return casinoText.serverOnly(key);
    if (result.refused === 'objection') return casinoText.objection(result.why, result.channelId);
    return casinoText.clash(result.lower, result.upper, result.channelId);
  }

  // A table between rounds must not go on showing limits and odds that its next round will not have.
  const occupied = (await tablesIn(db, guildId)).filter((table) => table.memberIds.length > 0);
  await Promise.all(occupied.map((table) => tables.reconfigure(table.id)));

  const ownValues = (await overridesIn(db, guildId)).filter((set) => set.key === key && set.channelId !== SERVER);
  return lines(
    casinoText.changed(key, result.before, result.after, channelId),
    ...result.remarks,
    channelId === SERVER && ownValues.length > 0 && casinoText.stillOverridden(ownValues.map((set) => set.channelId)),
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
      name: choice === standard ? casinoText.defaultChoice(choice) : choice,
      value: choice,
    }));
}
