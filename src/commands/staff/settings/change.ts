import { type APIApplicationCommandBasicOption, ChannelType, ApplicationCommandOptionType as Option } from 'discord.js';
import { changeAndRecord } from '../../../casino/staff/settings.ts';
import type { Slash } from '../../../discord/interaction.ts';
import { isRefusal } from '../../../games/game.ts';
import { type SettingKey, settingOf } from '../../../settings/registry.ts';
import { areaOf, keyNamed, keysLike } from '../../../settings/search.ts';
import { overridesIn, SERVER, type SettingRefusal } from '../../../settings/store.ts';
import type { Listed } from '../../../tables/directory.ts';
import { lines } from '../../../text/format.ts';
import { settingsText, shownValue } from '../../../text/staff/settings.ts';
import type { Services, Subcommand } from '../../command.ts';
import { deedOf, type Report, reporting } from '../announce.ts';
import { subcommand, textOption } from '../options.ts';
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
  definition: subcommand('set', settingsText.set, setting, value, channel),
  complete: suggest,
  run: reporting(change),
};
export const reset: Subcommand = { ...set, definition: subcommand('reset', settingsText.reset, setting, channel) };

async function change(interaction: Slash, services: Services): Promise<Report> {
  const { guild, guildId, options } = interaction;
  const name = keyIn(options.getString('setting', true));
  const key = keyNamed(name);
  if (!key) return settingsText.unknownSetting(name, keysLike(name).slice(0, 3));
  const { type } = settingOf(key);
  const given = options.getString('value');
  const typed = given === null ? null : withMentions(guild, type, given);
  if (typed !== null && typeof typed !== 'string') return settingsText[typed.refused](key, typed.name, type.takes);

  const channelId = options.getChannel('channel')?.id ?? SERVER;
  const isDeleted = (id: string): boolean => isDeletedIn(guild, id);
  const result = await changeAndRecord(
    services.db,
    deedOf(interaction, services),
    { key, channelId, typed },
    isDeleted,
  );
  const ownValues = (await overridesIn(services.db, guildId)).filter(
    (set) => set.key === key && set.channelId !== SERVER && !isDeleted(set.channelId),
  );
  const elsewhere =
    channelId === SERVER && ownValues.length > 0 && settingsText.stillOverridden(ownValues.map((set) => set.channelId));
  if (isRefusal(result))
    return lines(explain(result, key, given ?? '', channelId), result.refused === 'notSet' && elsewhere);

  await reconfigureTables(services, guildId, (table) => isWithin(table, channelId) && isConcerned(table, key));
  const changed = settingsText.changed(key, shownValue(result.before, type), shownValue(result.after, type), channelId);
  const isGameRule = !['general', 'economy'].includes(areaOf(key));
  return {
    words: lines(changed, isGameRule && settingsText.fromNextRound, ...result.remarks, elsewhere),
    action: result.action,
  };
}

/** A server may have many resting tables, and each costs an edit, so they hear only of what they could be showing. */
function isConcerned({ game, memberIds }: Listed, key: SettingKey): boolean {
  const areas = game === 'poker' ? [game, 'choice', 'house'] : [game];
  return memberIds.length > 0 || areas.includes(areaOf(key)) || key === 'tables.name' || key === 'access.channels';
}

function explain(refusal: SettingRefusal, key: SettingKey, typed: string, channelId: string): string {
  switch (refusal.refused) {
    case 'badValue':
      return settingsText.badValue(key, typed, refusal.takes);
    case 'serverOnly':
      return settingsText.serverOnly(key);
    case 'notSet':
      return settingsText.notSet(key, channelId);
    case 'objection':
      return settingsText.objection(refusal.why, refusal.channelId);
    case 'clash':
      return settingsText.clash(refusal.lower, refusal.upper, refusal.channelId);
  }
}
