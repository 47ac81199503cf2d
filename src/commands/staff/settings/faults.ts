import type { Guild } from 'discord.js';
import { DELETED, type SettingFault } from '../../../casino/servers.ts';
import { say } from '../../../discord/components.ts';
import { isChannelDeleted } from '../../../discord/failures.ts';
import { isMissingFrom, isUnlistedIn, knownThreadsIn, setKnownThreads } from '../../../discord/known-threads.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines } from '../../../platform/text.ts';
import { idsIn } from '../../../settings/discord-ids.ts';
import type { Override } from '../../../settings/values.ts';
import type { Services } from '../../command.ts';
import { gathered } from '../../notices/presenter.ts';
import { firstFew } from '../../wording.ts';
import { serverOrChannel } from './wording.ts';

const MOST_TOLD = 5;

/** Finds the settings that name a deleted role or channel. They are left as they are, so that access stays closed. */
export async function faultsIn(
  guild: Guild | null,
  overrides: Override[],
  { api, casino }: Pick<Services, 'api' | 'casino'>,
): Promise<SettingFault[]> {
  if (guild) await noteThreads(guild, overrides, { api, casino });
  const faults: SettingFault[] = [];
  for (const { key, channelId, value } of overrides) {
    const kind = casino.allSettings.named(key)?.type.mentions;
    if (!kind || isMissingFrom(guild, channelId)) continue;
    const ids = idsIn(value);
    const deletedIds = ids.filter((id) => isMissingFrom(guild, id));
    if (deletedIds.length === 0) continue;
    faults.push({ key, channelId, kind, deletedIds, isAnyLeft: deletedIds.length < ids.length });
  }
  return faults;
}

/** Only Discord can tell an archived thread from a deleted one. A channel is deleted only if it says so. */
async function noteThreads(
  guild: Guild,
  overrides: Override[],
  { api, casino }: Pick<Services, 'api' | 'casino'>,
): Promise<void> {
  const ids = overrides.flatMap(({ key, value }) => {
    const kind = casino.allSettings.named(key)?.type.mentions;
    return kind && kind !== 'role' ? idsIn(value) : [];
  });
  const names = new Map<string, string>();
  async function lookUp(id: string): Promise<void> {
    const listed = guild.channels.cache.get(id);
    if (listed?.isThread()) names.set(id, listed.name);
    if (!isUnlistedIn(guild, id)) return;
    try {
      names.set(id, (await api.channel(id)).name ?? id);
    } catch (error) {
      if (!isChannelDeleted(error)) names.set(id, knownThreadsIn(guild).get(id) ?? id);
    }
  }
  await Promise.all([...new Set(ids)].map(lookUp));
  setKnownThreads(guild, names);
}

export function explainFaults(t: Translator, faults: SettingFault[]): string[] {
  const explained = faults.map(({ key, channelId, kind, isAnyLeft }) => {
    const where = { key, ...serverOrChannel(channelId) };
    if (isAnyLeft) return t('settings.deleted.oneOfSeveral', { key });
    const what = kind === 'role' ? t('settings.deleted.role', where) : t('settings.deleted.channel', { key });
    return `${what} ${t(key.startsWith('access.') ? 'settings.deleted.closed' : 'settings.deleted.mend')}`;
  });
  return firstFew(t, explained, MOST_TOLD);
}

export const deletedNotice = gathered(DELETED, MOST_TOLD, (faults, { t }) => say(lines(...explainFaults(t, faults))));
