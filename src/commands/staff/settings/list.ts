import { menu, paragraph } from '../../../discord/components.ts';
import { encodeControl } from '../../../discord/custom-id.ts';
import type { Frame } from '../../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../../discord/interaction.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { lines } from '../../../platform/text.ts';
import type { AllSettings, ListedSetting } from '../../../settings/all-settings.ts';
import { formatSetting } from '../../../settings/all-settings.ts';
import { type Override, overridesIn, SERVER } from '../../../settings/values.ts';
import { generalText } from '../../../text/commands.ts';
import { settingsText, shownValue } from '../../../text/staff/settings.ts';
import type { CommandContext } from '../../command.ts';
import { subcommand } from '../../command.ts';
import { pageButtons } from '../../paging.ts';
import type { Subcommand } from '../../staff-command.ts';
import { isDeletedIn } from './mentions.ts';

const PAGE_LENGTH = 1800;

interface Page {
  area: string;
  entries: string[];
}

/** What has been changed comes first, then a page to each area. A menu leads straight to any of them. */
export const settings: Subcommand = {
  define: () => subcommand('settings', settingsText.settings),
  run: (interaction, context) => show(interaction, context, 0),
  press: ({ argument }, interaction, context) =>
    show(interaction, context, Number(interaction.isStringSelectMenu() ? interaction.values[0] : argument)),
};

async function show(
  interaction: Slash | Pressed,
  { api, db, casino, t }: CommandContext,
  wanted: number,
): Promise<void> {
  const overrides = (await overridesIn(db, interaction.guildId))
    .filter(({ channelId }) => !isDeletedIn(interaction.guild, channelId))
    .sort((a, b) => a.channelId.localeCompare(b.channelId));
  await answer(api, interaction, frameOf(t, pagesOf(t, casino.allSettings, overrides), wanted));
}

function pagesOf(t: Translator, all: AllSettings, overrides: Override[]): Page[] {
  const shown = (key: ListedSetting, set: Override[], id: string): string =>
    shownValue(formatSetting(key, set, id), key.type);
  const placesOf = (key: ListedSetting): string[] =>
    overrides.flatMap((set) => (set.key === key.key ? set.channelId : []));
  const standard = (key: ListedSetting): string => shown(key, [], SERVER);
  const changes = (key: ListedSetting): string[] =>
    placesOf(key).map((id) => settingsText.changedLine(key.key, shown(key, overrides, id), id, standard(key)));
  const described = (key: ListedSetting): string[] => {
    const [first, ...others] = [
      ...(placesOf(key).includes(SERVER) ? [] : [settingsText.defaultLine(key.key, standard(key))]),
      ...changes(key),
    ];
    return [lines(first, settingsText.help(key.help(t))), ...others];
  };

  const changed = all.list.flatMap(changes);
  return [
    ...split('changed', [...(changed.length > 0 ? changed : [settingsText.nothingChanged]), settingsText.howToChange]),
    ...all.areas.flatMap(({ title, settings: keys }) => split(title(t), keys.flatMap(described))),
  ];
}

function split(area: string, entries: string[]): Page[] {
  const pages: Page[] = [];
  for (const entry of entries) {
    const last = pages.at(-1);
    if (last && lines(...last.entries, entry).length <= PAGE_LENGTH) last.entries.push(entry);
    else pages.push({ area, entries: [entry] });
  }
  return pages;
}

function frameOf(t: Translator, pages: Page[], wanted: number): Frame {
  const index = pages[wanted] ? wanted : 0;
  const { area = '', entries = [] } = pages[index] ?? {};
  const id = (argument: string): string =>
    encodeControl({ kind: 'do', command: 'casino', topic: 'settings', argument });
  const areas = pages.flatMap((page, at) =>
    pages[at - 1]?.area === page.area ? [] : { label: settingsText.area(page.area), value: `${at}` },
  );
  return {
    body: [
      paragraph(lines(settingsText.heading(area), ...entries, generalText.page(index + 1, pages.length))),
      menu(id('area'), settingsText.pickArea, areas),
      pageButtons(t, (page) => id(`${page}`), index, index < pages.length - 1),
    ],
  };
}
