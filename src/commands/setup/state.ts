import type { Guild } from 'discord.js';
import type { Pressed, Slash } from '../../discord/interaction.ts';
import { isMissingFrom } from '../../discord/known-threads.ts';
import { channel } from '../../discord/markdown.ts';
import { inviteUrl, lackingIn, permissionList } from '../../discord/permissions.ts';
import type { Translator } from '../../i18n/translator.ts';
import { CASINO_SETTINGS, type Settings } from '../../settings/casino-settings.ts';
import { presetValues } from '../../settings/presets.ts';
import { type Override, SERVER, valuesIn } from '../../settings/values.ts';
import type { Place } from '../../tables/table.ts';
import { explainFaults, faultsIn } from '../staff/settings/faults.ts';
import type { StaffContext } from '../staff-command.ts';
import { firstFew } from '../wording.ts';

const MOST_LACKING_TOLD = 4;

/** How the server stands. The flow stores nothing of its own, so it is read afresh for each step. */
export interface SetupState {
  overrides: Override[];
  settings: Settings;
  /** Those of the ids that the server still has. */
  existing(...ids: string[]): string[];
  /** The channels that have limits of their own. */
  rooms: string[];
  /** What is wrong, and how to mend it. */
  problems: string[];
  /** Where the lobby would go. A forum takes no messages, so there may be no such place. */
  lobbyPlace: Place | undefined;
}

export async function readState(interaction: Slash | Pressed, context: StaffContext<'admin'>): Promise<SetupState> {
  const { casino, staff, t } = context;
  const { guild, applicationId } = interaction;
  const overrides = await casino.staff.settings.overrides(staff);
  const settings = valuesIn(CASINO_SETTINGS, overrides, SERVER);
  const existing = (...ids: string[]): string[] => ids.filter((id) => id !== '' && !isMissingFrom(guild, id));
  const presetKeys = presetValues(casino.allSettings, 'standard').map(([{ key }]) => key);
  const rooms = existing(...new Set(overrides.flatMap((set) => (presetKeys.includes(set.key) ? set.channelId : []))));
  const chosen = settings['access.channels'];
  const closedRooms = rooms.filter((id) => chosen.length > 0 && !chosen.includes(id));
  const problems = [
    ...(guild
      ? missingPermissions(t, guild, settings, staff)
      : [t('general.places.notInvited', { url: inviteUrl(applicationId) })]),
    ...explainFaults(t, await faultsIn(guild, overrides, context)),
    ...closedRooms.slice(0, 1).map((id) => t('setup.problems.notPlayedIn', { channel: channel(id) })),
  ];
  return { overrides, settings, existing, rooms, problems, lobbyPlace: lobbyPlaceIn(guild, chosen, staff) };
}

/** Where games may be played anywhere, only the admin's own channel is checked. */
function missingPermissions(t: Translator, guild: Guild, settings: Settings, here: Place): string[] {
  const chosen = settings['access.channels'];
  const uses = [
    ...(chosen.length > 0 ? chosen : [here.channelId]).map((id) => [id, 'tables'] as const),
    [settings['announce.channel'], 'pictures'] as const,
    [settings['log.channel'], 'text'] as const,
  ];
  // Each use needs all that the later ones do, so a channel with several is checked for its first.
  const told = uses
    .filter(([id], index) => uses.findIndex(([other]) => other === id) === index)
    .flatMap(([id, use]) => {
      const found = guild.channels.cache.get(id);
      const lacking = found ? lackingIn(found, use) : [];
      if (lacking.length === 0) return [];
      return t('setup.problems.lacks', { permissions: permissionList(t, lacking), channel: channel(id) });
    });
  return told.length > 0 ? [...firstFew(t, told, MOST_LACKING_TOLD), t('setup.problems.howToAllow')] : [];
}

function lobbyPlaceIn(guild: Guild | null, chosen: string[], here: Place): Place | undefined {
  if (chosen.length === 0 || chosen.includes(here.channelId) || chosen.includes(here.homeChannelId)) return here;
  const first = chosen.map((id) => guild?.channels.cache.get(id)).find((one) => one?.isTextBased());
  if (!first) return undefined;
  return {
    guildId: here.guildId,
    channelId: first.id,
    homeChannelId: (first.isThread() && first.parentId) || first.id,
  };
}
