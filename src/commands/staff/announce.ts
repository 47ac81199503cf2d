import { say } from '../../discord/components.ts';
import { persistently } from '../../discord/failures.ts';
import { payloadOf } from '../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../discord/interaction.ts';
import { loadSettings, SERVER } from '../../settings/store.ts';
import type { Deed, StaffAction } from '../../staff/record.ts';
import { lines } from '../../text/format.ts';
import { logEntry, staffText } from '../../text/staff/staff.ts';
import type { Services } from '../command.ts';

/** The staff member's command, as the record names it. */
export function deedOf({ guildId, user, commandName, options }: Slash, { time }: Services): Deed & { actorId: string } {
  const words = [commandName, options.getSubcommandGroup(), options.getSubcommand()].filter(Boolean);
  return { guildId, actorId: user.id, action: `/${words.join(' ')}`, at: new Date(time.now()) };
}

/**
 * Posts a recorded action to `log.channel`, which `/casino set` has checked to be this server's own. It never throws:
 * false means that there is a log and the post failed.
 */
export async function announce({ api, db, log }: Services, action: StaffAction): Promise<boolean> {
  try {
    const channelId = (await loadSettings(db, action.guildId, SERVER))['log.channel'];
    const payload = payloadOf(say(logEntry(action, false)));
    if (channelId) await persistently(() => api.post(channelId, payload));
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
  action: StaffAction,
): Promise<void> {
  const [isPosted] = await Promise.all([announce(services, action), answer(services.api, interaction, say(words))]);
  if (!isPosted) await answer(services.api, interaction, say(lines(words, staffText.notPosted)));
}
