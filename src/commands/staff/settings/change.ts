import { type APIApplicationCommandBasicOption, ChannelType, ApplicationCommandOptionType as Option } from 'discord.js';
import { changeAndRecord } from '../../../casino/staff/settings.ts';
import type { Slash } from '../../../discord/interaction.ts';
import { isRefusal } from '../../../games/game.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines } from '../../../platform/text.ts';
import type { ListedSetting } from '../../../settings/all-settings.ts';
import type { SettingRefusal } from '../../../settings/change.ts';
import { overridesIn, SERVER } from '../../../settings/values.ts';
import type { ListedTable } from '../../../tables/directory.ts';
import { settingsText, shownValue } from '../../../text/staff/settings.ts';
import type { CommandContext } from '../../command.ts';
import { subcommand, textOption } from '../../command.ts';
import type { Subcommand } from '../../staff-command.ts';
import { deedOf, type Report, reporting } from '../announce.ts';
import { isWithin, reconfigureTables } from '../reconfigure.ts';
import { isDeletedIn, withMentions } from './mentions.ts';
import { keyIn, suggest } from './suggestions.ts';

const setting = textOption('setting', settingsText.setting, { isCompleted: true });
const value = textOption('value', settingsText.value, { isCompleted: true, longest: 600 });

/** Threads are left out: they take their channel's settings. */
const channel: APIApplicationCommandBasicOption = {
  type: Option.Channel,
  name: 'channel',
  description: settingsText.channel,
  channel_types: [ChannelType.GuildText, ChannelType.GuildVoice, ChannelType.GuildAnnouncement, ChannelType.GuildForum],
};

export const set: Subcommand = {
  define: () => subcommand('set', settingsText.set, setting, value, channel),
  complete: suggest,
  run: reporting(change),
};
export const reset: Subcommand = { ...set, define: () => subcommand('reset', settingsText.reset, setting, channel) };

async function change(interaction: Slash, context: CommandContext): Promise<Report> {
  const { guild, guildId, options } = interaction;
  const name = keyIn(options.getString('setting', true));
  const {
    casino: { allSettings },
    t,
  } = context;
  const listed = allSettings.named(name);
  if (!listed)
    return settingsText.unknownSetting(
      name,
      allSettings
        .like(name, t)
        .slice(0, 3)
        .map(({ key }) => key),
    );
  const { key, type, gameId } = listed;
  const given = options.getString('value');
  const typed = given === null ? null : withMentions(guild, type, given);
  if (typed !== null && typeof typed !== 'string') return settingsText[typed.refused](key, typed.name, type.takes(t));

  const channelId = options.getChannel('channel')?.id ?? SERVER;
  const isDeleted = (id: string): boolean => isDeletedIn(guild, id);
  const result = await changeAndRecord(
    context.db,
    deedOf(interaction, context),
    { setting: listed, channelId, typed },
    isDeleted,
  );
  const ownValues = (await overridesIn(context.db, guildId)).filter(
    (set) => set.key === key && set.channelId !== SERVER && !isDeleted(set.channelId),
  );
  const elsewhere =
    channelId === SERVER && ownValues.length > 0 && settingsText.stillOverridden(ownValues.map((set) => set.channelId));
  if (isRefusal(result))
    return lines(explain(t, result, listed, given ?? '', channelId), result.refused === 'notSet' && elsewhere);

  await reconfigureTables(context, guildId, (table) => isWithin(table, channelId) && isConcerned(table, listed));
  const changed = settingsText.changed(key, shownValue(result.before, type), shownValue(result.after, type), channelId);
  const isGameRule = gameId !== null;
  return {
    words: lines(changed, isGameRule && settingsText.fromNextRound, result.remark?.(t), elsewhere),
    record: result.action,
  };
}

/** A server may have many resting tables, and each costs an edit, so they hear only of what they could be showing. */
function isConcerned({ game, memberIds }: ListedTable, { key, gameId }: ListedSetting): boolean {
  return memberIds.length > 0 || game === gameId || key === 'tables.name' || key === 'access.channels';
}

function explain(
  t: Translator,
  refusal: SettingRefusal,
  { key, type }: ListedSetting,
  typed: string,
  channelId: string,
): string {
  switch (refusal.refused) {
    case 'badValue':
      return settingsText.badValue(key, typed, type.takes(t));
    case 'serverOnly':
      return settingsText.serverOnly(key);
    case 'notSet':
      return settingsText.notSet(key, channelId);
    case 'objection':
      return settingsText.objection(refusal.why(t), refusal.channelId);
    case 'clash':
      return settingsText.clash(refusal.lower, refusal.upper, refusal.channelId);
  }
}
