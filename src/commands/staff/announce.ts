import type { ModeratorAction, StaffRecord } from '../../casino/staff/record.ts';
import { say } from '../../discord/components.ts';
import { withRetries } from '../../discord/failures.ts';
import { payloadOf } from '../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../discord/interaction.ts';
import { channelId } from '../../settings/discord-ids.ts';
import { isSettingKey, settingOf } from '../../settings/registry.ts';
import { loadSettings, SERVER } from '../../settings/store.ts';
import { lines } from '../../text/format.ts';
import { logEntry, staffText } from '../../text/staff/staff.ts';
import type { Services, Subcommand } from '../command.ts';

/** The staff member's command, as the record names it. */
export function deedOf({ guildId, user, commandName, options }: Slash, { time }: Services): ModeratorAction {
  const words = [commandName, options.getSubcommandGroup(), options.getSubcommand()].filter(Boolean);
  return { guildId, actorId: user.id, action: `/${words.join(' ')}`, at: new Date(time.now()) };
}

/**
 * Posts a recorded action to `log.channel`, which `/casino set` has checked to be this server's own. It never throws:
 * false means that there is a log and the post failed.
 */
export async function announce({ api, db, log }: Services, action: StaffRecord): Promise<boolean> {
  try {
    const { guildId, target = '', before } = action;
    const payload = payloadOf(say(logEntry(action, isSettingKey(target) && Boolean(settingOf(target).type.mentions))));
    const postTo = (id: string): Promise<unknown> => withRetries(() => api.post(id, payload));
    const current = (await loadSettings(db, guildId, SERVER))['log.channel'];
    // A log must show that it was moved or turned off. Its channel may be gone, and that may be why.
    const former = target === 'log.channel' && channelId.parse(`${before}`);
    if (former && former !== current) await postTo(former).catch(() => {});
    if (current) await postTo(current);
    return true;
  } catch (error) {
    log.warn({ error, guildId: action.guildId }, 'a staff action could not be posted to the log channel');
    return false;
  }
}

/** Answers first, since the log may have to wait out a rate limit, and then adds a warning if the post failed. */
export async function answerAndAnnounce(
  interaction: Slash | Pressed,
  services: Services,
  words: string,
  action: StaffRecord,
): Promise<void> {
  const [isPosted] = await Promise.all([announce(services, action), answer(services.api, interaction, say(words))]);
  if (!isPosted) await answer(services.api, interaction, say(lines(words, staffText.notPosted)));
}

/** What a staff command says: a refusal, or the words and the record of what it did. */
export type Report = string | { words: string; action: StaffRecord };

export function reporting(act: (interaction: Slash, services: Services) => Promise<Report>): Subcommand['run'] {
  return async (interaction, services) => {
    const report = await act(interaction, services);
    if (typeof report === 'string') await answer(services.api, interaction, say(report));
    else await answerAndAnnounce(interaction, services, report.words, report.action);
  };
}
