import type { APILabelComponent } from 'discord.js';
import type { StaffRecord } from '../../../casino/staff/record.ts';
import type { SettingsRequest, SettingsResult } from '../../../casino/staff/settings.ts';
import { paragraph } from '../../../discord/components.ts';
import {
  type Answers,
  answersOf,
  channelField,
  choiceField,
  MOST_FIELDS,
  type Modal,
  modal,
  roleField,
  textField,
} from '../../../discord/forms.ts';
import type { Pressed } from '../../../discord/interaction.ts';
import { isMissingFrom } from '../../../discord/known-threads.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines } from '../../../platform/text.ts';
import { formatSetting, type ListedSetting } from '../../../settings/all-settings.ts';
import { currencyAsTyped } from '../../../settings/currency.ts';
import { idsIn, MOST_CHANNELS } from '../../../settings/discord-ids.ts';
import { type Override, SERVER } from '../../../settings/values.ts';
import type { StaffContext } from '../../staff-command.ts';
import { CHANNEL_TYPES, directoryOf } from './directory.ts';
import { faultsIn } from './faults.ts';
import { describeChanges, explainRefusals, serverOrChannel } from './wording.ts';

type Context = StaffContext<'admin'>;

/** The longest that any setting says it takes is twenty channels by name, each of up to 100 characters. */
export const LONGEST_VALUE = 2100;
/** An outcome shares its message with a page of settings. */
const LONGEST_SHOWN = 100;

/** What came of a form or a menu. */
export interface Outcome {
  words: string;
  records: StaffRecord[];
  isRefused: boolean;
}

export interface FormRequest {
  /** The custom id with which the form is sent back. */
  id: string;
  key: string;
  channelId: string;
  /** What was typed into it before, if that was refused. */
  typed?: Answers;
}

/** A setting that is the same for the whole server is changed there, whichever channel was chosen. */
const scopeOf = ({ scope }: ListedSetting, channelId: string): string => (scope === 'server' ? SERVER : channelId);

/** The form for a setting, and for those that are checked together with it. Each field is named after its key. */
export async function settingsForm(
  interaction: Pressed,
  { casino, staff, t }: Context,
  { id, key, channelId, typed }: FormRequest,
): Promise<Modal | undefined> {
  const picked = casino.allSettings.named(key);
  if (!picked) return undefined;
  const overrides = await casino.staff.settings.overrides(staff);
  const where = scopeOf(picked, channelId);
  const limits = casino.allSettings.limitsWith(picked);
  const inherited = overrides.filter((set) => where !== SERVER && set.channelId === SERVER);
  const fields = (limits?.settings ?? [picked]).map((setting) => {
    const value = typed?.[setting.key] ?? answerFor(interaction, setting, overrides, where);
    return fieldFor(t, setting, value, answerFor(interaction, setting, inherited, SERVER));
  });
  const place = t('settings.form.place', serverOrChannel(where));
  const { mentions, hasOnlyExamples, takes } = picked.type;
  const isTyped = !mentions && !hasOnlyExamples;
  const hint = isTyped && !limits && t('settings.form.takes', { key: picked.key, takes: takes(t) });
  const note = paragraph(lines(place, hint, isTyped && t('settings.form.blank', { isServer: where === SERVER })));
  return modal(id, limits?.title(t) ?? picked.key, fields.length < MOST_FIELDS ? [note, ...fields] : fields);
}

/** The setting's value as a field holds it. A menu cannot show what has been deleted. */
function answerFor({ guild }: Pressed, setting: ListedSetting, overrides: Override[], channelId: string): string {
  const value = formatSetting(setting, overrides, channelId);
  if (setting.type.takesEmoji) return currencyAsTyped(value);
  return setting.type.mentions
    ? idsIn(value)
        .filter((id) => !isMissingFrom(guild, id))
        .join(' ')
    : value;
}

function fieldFor(
  t: Translator,
  { key, type, help }: ListedSetting,
  value: string,
  ifBlank: string,
): APILabelComponent {
  const field = { name: key, label: key, help: help(t) };
  const ids = idsIn(value);
  if (type.mentions === 'role') return roleField(field, { ids });
  if (type.mentions) {
    const most = type.mentions === 'channels' ? MOST_CHANNELS : 1;
    return channelField(field, CHANNEL_TYPES[type.mentions], { ids, most });
  }
  if (!type.hasOnlyExamples)
    return textField({ ...field, value, example: ifBlank, longest: LONGEST_VALUE, isRequired: false });
  return choiceField(
    field,
    type.examples.map((example) => ({ label: example, value: example, default: example === value })),
  );
}

/** Stores what was changed in a form from `settingsForm`. If it is refused, what was typed is kept. */
export async function saveForm(
  interaction: Pressed,
  context: Context,
  { channelId, command }: Omit<SettingsRequest, 'values'>,
): Promise<Outcome> {
  const { casino, staff, refusedInput } = context;
  const answers = answersOf(interaction);
  const overrides = await casino.staff.settings.overrides(staff);
  const settings = Object.keys(answers).flatMap((key) => casino.allSettings.named(key) ?? []);
  const where = settings[0] ? scopeOf(settings[0], channelId) : channelId;
  const inForm = overrides.filter(({ key, channelId: setFor }) => key in answers && setFor === where);
  const faults = await faultsIn(interaction.guild, inForm, context);
  const changed = settings.flatMap((setting) => {
    const answer = answers[setting.key]?.trim() ?? '';
    const isUntouched = answer === answerFor(interaction, setting, overrides, where);
    // An untouched menu lacks what was deleted. Storing it tidies a list, but an empty one would open the casino to all.
    const tidiesList = answer !== '' && faults.some(({ key }) => key === setting.key);
    return isUntouched && !tidiesList ? [] : [[setting, answer] as const];
  });
  const outcome = await save(interaction, context, changed, { channelId: where, command });
  if (outcome.isRefused) refusedInput.keepAnswers(staff.player.id, interaction.id, answers);
  return outcome;
}

/** Stores answers as a field or a menu gives them. */
export async function save(
  { guild }: Pressed,
  context: Context,
  answers: (readonly [ListedSetting, string])[],
  request: Omit<SettingsRequest, 'values'>,
): Promise<Outcome> {
  const values = answers.map(([setting, answer]) => [
    setting.key,
    valueFrom(setting, answer, request.channelId, context.currency),
  ]);
  const { casino, staff, t } = context;
  const result = await casino.staff.settings.change(
    staff,
    { ...request, values: Object.fromEntries(values) },
    directoryOf(guild, context),
  );
  return outcomeOf(t, result, request.channelId);
}

/** An empty menu means none, or all. A server's value that is the default is not kept, so that it is not listed as changed. */
function valueFrom(setting: ListedSetting, answer: string, channelId: string, currency: string): string | null {
  const { type } = setting;
  const defaultValue = formatSetting(setting, [], SERVER);
  if (answer === '') return type.mentions && channelId !== SERVER ? defaultValue : null;
  const parsed = type.parse(answer, currency);
  return channelId === SERVER && parsed !== undefined && type.format(parsed) === defaultValue ? null : answer;
}

function outcomeOf(t: Translator, result: SettingsResult, channelId: string): Outcome {
  if ('refused' in result) {
    const words = result.refused === 'values' ? explainRefusals(t, result.refusals) : t('general.unknownControl');
    return { words, records: [], isRefused: true };
  }
  const made = result.changes.filter(({ isNew }) => isNew);
  const words =
    made.length > 0 ? describeChanges(t, made, channelId, LONGEST_SHOWN) : t('settings.refused.nothingChanged');
  return { words, records: made.flatMap(({ record }) => record ?? []), isRefused: false };
}
