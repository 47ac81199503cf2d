import type { APISelectMenuOption } from 'discord.js';
import { button, channelSelect, menu, menuRow, paragraph, say } from '../../../discord/components.ts';
import { encodeControl } from '../../../discord/custom-id.ts';
import { picksOf } from '../../../discord/forms.ts';
import type { Frame } from '../../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../../discord/interaction.ts';
import { isMissingFrom } from '../../../discord/known-threads.ts';
import { excerpt } from '../../../discord/markdown.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines, shortened } from '../../../platform/text.ts';
import { type AllSettings, formatSetting, type ListedSetting } from '../../../settings/all-settings.ts';
import { type Override, SERVER } from '../../../settings/values.ts';
import { subcommand, textOption } from '../../command.ts';
import { CONTROL_HEIGHT, heightOf, PAGE_HEIGHT, pageButtons, paginate } from '../../paging.ts';
import type { StaffContext, Subcommand } from '../../staff-command.ts';
import { showAndAnnounce } from '../announce.ts';
import { HOME_CHANNEL_TYPES } from './directory.ts';
import { explainFaults, faultsIn } from './faults.ts';
import { saveForm, settingsForm } from './form.ts';
import { serverOrChannel, shownValue } from './wording.ts';

const MOST_OPTIONS = 25;
const LONGEST_OPTION_TEXT = 100;
const NEWS_HEIGHT = 75;
/** A page also has three menus and a heading, and keeps room for the news of a change. */
const LIST_HEIGHT = PAGE_HEIGHT - 4 * CONTROL_HEIGHT - NEWS_HEIGHT;

interface Page {
  area: string;
  text: string;
  startsArea: boolean;
  /** Its menu offers these for changing. */
  settings: ListedSetting[];
}

/** Every control carries this, so that the message needs no stored state. */
interface Position {
  page: number;
  /** The channel that changes are for. */
  channelId: string;
}

/** The changed settings come first, and then each area on pages of its own. Picking a setting opens its form. */
export const settings: Subcommand<'admin'> = {
  define: (t) =>
    subcommand(
      'settings',
      t('settings.list.description'),
      textOption('search', t('settings.list.search'), { isRequired: false }),
    ),

  async run(interaction, context) {
    const search = interaction.options.getString('search') ?? undefined;
    await answer(
      context.api,
      interaction,
      await frameFor(interaction, context, { page: 0, channelId: SERVER }, { search }),
    );
  },

  async form({ topic, argument }, interaction, context) {
    const position = positionIn(argument);
    const request = { id: idOf('save', position), channelId: position.channelId };
    if (topic === 'settings-edit')
      return settingsForm(interaction, context, { ...request, key: `${picksOf(interaction)}` });
    if (topic !== 'settings-retry') return undefined;
    const typed = context.refusedInput.keptAnswers(interaction.user.id, argument.split('.')[2] ?? '');
    return typed && settingsForm(interaction, context, { ...request, key: Object.keys(typed)[0] ?? '', typed });
  },

  async press({ topic, argument }, interaction, context) {
    const position = positionIn(argument);
    const [picked] = picksOf(interaction);
    if (topic === 'settings' && picked) position.page = Number(picked);
    if (topic === 'settings-channel') position.channelId = picked ?? SERVER;
    if (topic === 'settings-save') return saveAndShow(interaction, context, position);
    // This press opens a form for as long as what was typed is kept.
    const notice = topic === 'settings-retry' ? context.t('settings.form.forgotten') : undefined;
    return answer(context.api, interaction, await frameFor(interaction, context, position, { notice }));
  },
};

/** A refusal is shown alone, so that it cannot be below the edge of a phone's screen. */
async function saveAndShow(interaction: Pressed, context: StaffContext<'admin'>, position: Position): Promise<void> {
  const { t } = context;
  const request = { channelId: position.channelId, command: '/casino settings' };
  const { words, records, isRefused } = await saveForm(interaction, context, request);
  const frame = isRefused
    ? say(
        words,
        button(idOf('retry', position, interaction.id), t('tables.buttons.tryAgain'), { style: 'primary' }),
        button(idOf('', position), t('tables.buttons.back')),
      )
    : await frameFor(interaction, context, position, { notice: words });
  await showAndAnnounce(interaction, context, frame, records);
}

/** The argument is the page, or `area` for the menu of areas, and then the channel if one was chosen. */
function idOf(verb: string, { page, channelId }: { page: number | 'area'; channelId: string }, more?: string): string {
  const argument = [page, channelId, more].join('.').replace(/\.+$/, '');
  return encodeControl({ kind: 'do', command: 'casino', topic: verb ? `settings-${verb}` : 'settings', argument });
}

function positionIn(argument: string): Position {
  const [page, channelId = SERVER] = argument.split('.');
  return { page: Number(page), channelId };
}

async function frameFor(
  interaction: Slash | Pressed,
  context: StaffContext<'admin'>,
  wanted: Position,
  { search, notice }: { search?: string; notice?: string },
): Promise<Frame> {
  const { casino, staff, t } = context;
  const { guild } = interaction;
  const overrides = (await casino.staff.settings.overrides(staff))
    .filter(({ channelId }) => !isMissingFrom(guild, channelId))
    .sort((a, b) => a.channelId.localeCompare(b.channelId));
  const pages = pagesOf(t, casino.allSettings, overrides);
  const page = pages[wanted.page] ? wanted.page : 0;
  const position = { page, channelId: isMissingFrom(guild, wanted.channelId) ? SERVER : wanted.channelId };
  const { channelId } = position;
  const shown = search === undefined ? pages[page] : searchPage(t, casino.allSettings, overrides, search);
  const faults = page === 0 ? await faultsIn(guild, overrides, context) : [];

  const heading = t('settings.list.heading', { area: shown?.area ?? '' });
  const footer = search === undefined && `-# ${t('general.page', { page: page + 1, pages: pages.length })}`;
  const editable = optionsFor(t, casino.allSettings, shown?.settings ?? []);
  const areas = pages.flatMap(({ area, startsArea }, at) => (startsArea ? { label: area, value: `${at}` } : []));
  const scope = { ids: channelId === SERVER ? [] : [channelId], placeholder: t('settings.list.pickChannel') };
  const news = notice?.replace(/^/gm, '> ');
  // The news of several changes takes the list's place if a phone has no room for both.
  const listed = news && heightOf(lines(shown?.text, news)) > LIST_HEIGHT + NEWS_HEIGHT ? null : shown?.text;
  // A phone shows the end of a long message, so what is new goes beside the controls.
  return {
    body: [
      paragraph(lines(heading, listed, footer)),
      ...(faults.length > 0 ? [paragraph(lines(...explainFaults(t, faults)))] : []),
      ...(news ? [paragraph(news)] : []),
      ...(editable.length > 0 ? [menu(idOf('edit', position), t('settings.list.pickSetting'), editable)] : []),
      menu(idOf('', { page: 'area', channelId }), t('settings.list.pickArea'), areas),
      menuRow(channelSelect(idOf('channel', position), HOME_CHANNEL_TYPES, scope)),
      ...(footer ? [pageButtons(t, (to) => idOf('', { page: to, channelId }), page, page < pages.length - 1)] : []),
    ],
  };
}

/** A game's limits are one option, and come first. */
function optionsFor(t: Translator, all: AllSettings, offered: ListedSetting[]): APISelectMenuOption[] {
  const groups = new Set(offered.flatMap((setting) => all.limitsWith(setting) ?? []));
  return [
    ...[...groups].map(({ title, settings: [first] }) => ({ label: title(t), value: first?.key ?? '' })),
    ...offered
      .filter((setting) => !all.limitsWith(setting))
      .map(({ key, help }) => ({ label: key, value: key, description: shortened(help(t), LONGEST_OPTION_TEXT) })),
  ].slice(0, MOST_OPTIONS);
}

function pagesOf(t: Translator, all: AllSettings, overrides: Override[]): Page[] {
  const changed = all.list.filter(({ key }) => overrides.some((set) => set.key === key));
  const changes = changed.flatMap((setting) => changesTo(t, setting, overrides));
  const first = {
    area: t('settings.areas.changed'),
    entries: [...(changes.length > 0 ? changes : [t('settings.list.nothingChanged')]), t('settings.list.howToChange')],
    settings: all.list.filter((setting) => all.limitsWith(setting) || changed.includes(setting)),
  };
  const others = all.areas.map((area) => ({
    area: area.title(t),
    entries: area.settings.flatMap((setting) => describe(t, setting, overrides)),
    settings: area.settings,
  }));
  return [first, ...others].flatMap(({ entries, ...area }) =>
    paginate(entries, LIST_HEIGHT).map((text, index) => ({ ...area, text, startsArea: index === 0 })),
  );
}

/** It shows the best matches that fit on a page, and its menu has more. */
function searchPage(t: Translator, all: AllSettings, overrides: Override[], search: string): Page {
  const found = all.like(search, t);
  const entries = found.flatMap((setting) => describe(t, setting, overrides));
  // It has neither buttons nor news.
  const [text = t('settings.list.noneFound')] = paginate(entries, LIST_HEIGHT + CONTROL_HEIGHT + NEWS_HEIGHT);
  return { area: `“${excerpt(search)}”`, text, startsArea: true, settings: found };
}

function describe(t: Translator, setting: ListedSetting, overrides: Override[]): string[] {
  const isSet = overrides.some(({ key, channelId }) => key === setting.key && channelId === SERVER);
  const atDefault = t('settings.list.defaultValue', { key: setting.key, value: defaultOf(setting) });
  const [first, ...others] = [...(isSet ? [] : [atDefault]), ...changesTo(t, setting, overrides)];
  return [lines(first, `-# ${setting.help(t)}`), ...others];
}

function changesTo(t: Translator, setting: ListedSetting, overrides: Override[]): string[] {
  return overrides
    .filter(({ key }) => key === setting.key)
    .map(({ key, channelId }) =>
      t('settings.list.changedValue', {
        key,
        value: shownValue(setting, formatSetting(setting, overrides, channelId)),
        defaultValue: defaultOf(setting),
        ...serverOrChannel(channelId),
      }),
    );
}

const defaultOf = (setting: ListedSetting): string => shownValue(setting, formatSetting(setting, [], SERVER));
