import { menu, paragraph } from '../../../discord/components.ts';
import { encodeControl } from '../../../discord/custom-id.ts';
import type { Frame } from '../../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../../discord/interaction.ts';
import { channel, plain } from '../../../discord/markdown.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines } from '../../../platform/text.ts';
import { type AllSettings, formatSetting, type ListedSetting } from '../../../settings/all-settings.ts';
import { type Override, SERVER } from '../../../settings/values.ts';
import { subcommand } from '../../command.ts';
import { pageButtons, paginate } from '../../paging.ts';
import type { StaffContext, Subcommand } from '../../staff-command.ts';
import { directoryOf } from './suggestions.ts';

interface Page {
  area: string;
  text: string;
  startsArea: boolean;
}

/** The changed settings come first, and then each area on pages of its own. A menu leads straight to any area. */
export const settings: Subcommand<'admin'> = {
  define: (t) => subcommand('settings', t('settings.list.description')),
  run: (interaction, context) => show(interaction, context, 0),
  press: ({ argument }, interaction, context) =>
    show(interaction, context, Number(interaction.isStringSelectMenu() ? interaction.values[0] : argument)),
};

/** Escapes a value for a message, unless it is made of mentions, which must stay mentions. */
export function shownValue({ type }: ListedSetting, value: string): string {
  return type.mentions ? value : plain(value);
}

/** Gives the arguments for a message that speaks of either the whole server or one channel. */
export function serverOrChannel(channelId: string): { isServer: boolean; channel: string } {
  return { isServer: channelId === SERVER, channel: channel(channelId) };
}

async function show(
  interaction: Slash | Pressed,
  { api, casino, staff, t }: StaffContext<'admin'>,
  wanted: number,
): Promise<void> {
  const { isDeleted } = directoryOf(interaction.guild);
  const overrides = (await casino.staff.settings.overrides(staff))
    .filter(({ channelId }) => !isDeleted(channelId))
    .sort((a, b) => a.channelId.localeCompare(b.channelId));
  await answer(api, interaction, frameOf(t, pagesOf(t, casino.allSettings, overrides), wanted));
}

function pagesOf(t: Translator, all: AllSettings, overrides: Override[]): Page[] {
  const defaultOf = (setting: ListedSetting): string => shownValue(setting, formatSetting(setting, [], SERVER));
  const placesOf = ({ key }: ListedSetting): string[] =>
    overrides.flatMap((set) => (set.key === key ? set.channelId : []));

  function changesTo(setting: ListedSetting): string[] {
    return placesOf(setting).map((channelId) =>
      t('settings.list.changedValue', {
        key: setting.key,
        value: shownValue(setting, formatSetting(setting, overrides, channelId)),
        defaultValue: defaultOf(setting),
        ...serverOrChannel(channelId),
      }),
    );
  }

  function describe(setting: ListedSetting): string[] {
    const atDefault = t('settings.list.defaultValue', { key: setting.key, value: defaultOf(setting) });
    const [first, ...others] = [...(placesOf(setting).includes(SERVER) ? [] : [atDefault]), ...changesTo(setting)];
    return [lines(first, `-# ${setting.help(t)}`), ...others];
  }

  const changes = all.list.flatMap(changesTo);
  const changed = changes.length > 0 ? changes : [t('settings.list.nothingChanged')];
  return [
    { area: t('settings.areas.changed'), entries: [...changed, t('settings.list.howToChange')] },
    ...all.areas.map((area) => ({ area: area.title(t), entries: area.settings.flatMap(describe) })),
  ].flatMap(({ area, entries }) => paginate(entries).map((text, index) => ({ area, text, startsArea: index === 0 })));
}

function frameOf(t: Translator, pages: Page[], wanted: number): Frame {
  const index = pages[wanted] ? wanted : 0;
  const { area = '', text } = pages[index] ?? {};
  const idOf = (argument: string | number): string =>
    encodeControl({ kind: 'do', command: 'casino', topic: 'settings', argument: `${argument}` });
  const areas = pages.flatMap((page, at) => (page.startsArea ? { label: page.area, value: `${at}` } : []));
  const footer = `-# ${t('general.page', { page: index + 1, pages: pages.length })}`;
  return {
    body: [
      paragraph(lines(t('settings.list.heading', { area }), text, footer)),
      menu(idOf('area'), t('settings.list.pickArea'), areas),
      pageButtons(t, idOf, index, index < pages.length - 1),
    ],
  };
}
