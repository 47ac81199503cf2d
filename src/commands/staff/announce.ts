import { randomUUID } from 'node:crypto';
import type { StaffRecord, Worded } from '../../casino/staff/record.ts';
import { say } from '../../discord/components.ts';
import { withRetries } from '../../discord/failures.ts';
import { type Download, type Frame, payloadOf, withFiles } from '../../discord/frame.ts';
import { answer, type Pressed, type Slash, tell } from '../../discord/interaction.ts';
import { channel, code, plain } from '../../discord/markdown.ts';
import { withNonce } from '../../discord/posting.ts';
import { translatorOf } from '../../discord/voice.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines, shortened } from '../../platform/text.ts';
import type { ListedSetting } from '../../settings/all-settings.ts';
import { channelId } from '../../settings/discord-ids.ts';
import type { CommandContext } from '../command.ts';
import type { StaffContext } from '../staff-command.ts';
import { mention } from '../wording.ts';
import { shownValue } from './settings/wording.ts';

const LONGEST_VALUE = 700;

/** What a staff command says: a refusal, or the words and the record of what it did. */
export type Report = string | { words: string; record: StaffRecord };

/** Makes a subcommand's `run` from a function that acts and reports. */
export function reporting<Context extends StaffContext>(
  act: (interaction: Slash, context: Context) => Promise<Report>,
): (interaction: Slash, context: Context) => Promise<void> {
  return async (interaction, context) => {
    const report = await act(interaction, context);
    if (typeof report === 'string') await answer(context.api, interaction, say(report));
    else await answerAndAnnounce(interaction, context, report);
  };
}

/** Answers first, since the log may have to wait out a rate limit, and then adds a warning if the post failed. */
export async function answerAndAnnounce(
  interaction: Slash | Pressed,
  context: CommandContext,
  { words, record, files = [] }: { words: string; record: StaffRecord; files?: Download[] },
): Promise<void> {
  const { api, t } = context;
  const [isPosted] = await Promise.all([
    announce(context, record),
    answer(api, interaction, withFiles(t, say(words), files)),
  ]);
  if (!isPosted) await answer(api, interaction, withFiles(t, say(lines(words, t('staff.log.notPosted'))), files));
}

/** For a message that its reader goes on using. The warning comes apart, because an edit could undo a later press's. */
export async function showAndAnnounce(
  interaction: Pressed,
  context: CommandContext,
  frame: Frame,
  records: StaffRecord[],
): Promise<void> {
  const { api, t } = context;
  const [isPosted] = await Promise.all([announce(context, ...records), answer(api, interaction, frame)]);
  if (!isPosted) await tell(api, interaction, say(t('staff.log.notPosted')));
}

/**
 * Posts a recorded action to `log.channel`, which was checked to be this server's own when it was set. It never throws,
 * and returns false only if there is a log and the post failed.
 */
export async function announce(
  { api, casino, caller, catalogue, log }: CommandContext,
  ...records: StaffRecord[]
): Promise<boolean> {
  const [record] = records;
  if (!record) return true;
  try {
    const { target, before } = record;
    const setting = typeof target === 'string' ? casino.allSettings.named(target) : undefined;
    // The action may itself have changed the language.
    const publicT = translatorOf(catalogue, await casino.voiceIn(caller.guildId));
    const words = records.length > 1 ? logOfSettings(publicT, record, records) : logEntry(publicT, record, setting);
    const [payload, key] = [payloadOf(say(words)), randomUUID()];
    const postTo = (id: string): Promise<unknown> =>
      withRetries(() => api.post(id, withNonce(payload, `${key}:${id}`)));
    const current = (await casino.settingsAt(caller))['log.channel'];
    // A log must show that it was moved or turned off. A failure there is ignored, since its channel may be gone.
    const former = target === 'log.channel' && channelId.parse(`${before}`);
    if (former && former !== current) await postTo(former).catch(() => {});
    if (current) await postTo(current);
    return true;
  } catch (error) {
    log.warn({ error, guildId: record.guildId }, 'a staff action could not be posted to the log channel');
    return false;
  }
}

function whoUsed(t: Translator, { actorId, action, channelId: where }: StaffRecord): string {
  const used = { actor: mention(t, actorId ?? ''), command: action };
  return where ? t('staff.log.usedIn', { ...used, channel: channel(where) }) : t('staff.log.used', used);
}

/** Limits that were changed together are one post. */
function logOfSettings(t: Translator, first: StaffRecord, records: StaffRecord[]): string {
  const changes = records.map(({ target, before, after }) =>
    t('settings.change.logged', { key: `${target}`, before: plain(`${before}`), after: plain(`${after}`) }),
  );
  return lines(whoUsed(t, first), ...changes);
}

function shownTarget(t: Translator, target: string | Worded): string {
  if (typeof target === 'string') return code(target);
  return target.isMention ? target.words(t) : code(target.words(t));
}

function logEntry(t: Translator, record: StaffRecord, setting: ListedSetting | undefined): string {
  const { subjectId, target, before, after, note } = record;
  const escaped = (text: string): string => plain(shortened(text, LONGEST_VALUE));
  function shown(value: NonNullable<StaffRecord['before']>): string {
    if (typeof value === 'string') return setting ? shownValue(setting, value, LONGEST_VALUE) : escaped(value);
    return typeof value === 'number' ? t.number(value) : value.words(t);
  }
  return lines(
    whoUsed(t, record),
    subjectId && t('staff.log.member', { member: mention(t, subjectId) }),
    target && t('staff.log.target', { target: shownTarget(t, target) }),
    before !== undefined && t('staff.log.before', { value: shown(before) }),
    after !== undefined && t('staff.log.after', { value: shown(after) }),
    note && t('staff.log.note', { note: escaped(note) }),
  );
}
