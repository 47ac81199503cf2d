import { menu, paragraph } from '../../../discord/components.ts';
import { encodeControl } from '../../../discord/custom-id.ts';
import type { Frame } from '../../../discord/frame.ts';
import { answer, type Pressed, type Slash } from '../../../discord/interaction.ts';
import {
  formatSetting,
  resolveSettings,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  settingOf,
} from '../../../settings/registry.ts';
import { KEYS_BY_AREA } from '../../../settings/search.ts';
import { type Override, overridesIn, SERVER, settingsFrom } from '../../../settings/store.ts';
import { generalText } from '../../../text/commands.ts';
import { lines } from '../../../text/format.ts';
import { settingsText, shownValue } from '../../../text/staff/settings.ts';
import type { Services, Subcommand } from '../../command.ts';
import { subcommand } from '../options.ts';
import { pageButtons } from '../pages.ts';
import { isDeletedIn } from './mentions.ts';

const PAGE_LENGTH = 1800;

interface Page {
  area: string;
  entries: string[];
}

/** What has been changed comes first, then a page to each area. A menu leads straight to any of them. */
export const settings: Subcommand = {
  definition: subcommand('settings', settingsText.settings),
  run: (interaction, services) => show(interaction, services, 0),
  press: ({ argument }, interaction, services) =>
    show(interaction, services, Number(interaction.isStringSelectMenu() ? interaction.values[0] : argument)),
};

async function show(interaction: Slash | Pressed, { api, db }: Services, wanted: number): Promise<void> {
  const overrides = (await overridesIn(db, interaction.guildId))
    .filter(({ channelId }) => !isDeletedIn(interaction.guild, channelId))
    .sort((a, b) => a.channelId.localeCompare(b.channelId));
  await answer(api, interaction, frameOf(pagesOf(overrides), wanted));
}

function pagesOf(overrides: Override[]): Page[] {
  const shown = (key: SettingKey, values: Settings): string =>
    shownValue(formatSetting(key, values), settingOf(key).type);
  const placesOf = (key: SettingKey): string[] => overrides.flatMap((set) => (set.key === key ? set.channelId : []));
  const standard = (key: SettingKey): string => shown(key, resolveSettings([]));
  const changes = (key: SettingKey): string[] =>
    placesOf(key).map((id) =>
      settingsText.changedLine(key, shown(key, settingsFrom(overrides, id)), id, standard(key)),
    );
  const described = (key: SettingKey): string[] => {
    const [first, ...others] = [
      ...(placesOf(key).includes(SERVER) ? [] : [settingsText.defaultLine(key, standard(key))]),
      ...changes(key),
    ];
    return [lines(first, settingsText.help(settingOf(key).help)), ...others];
  };

  const changed = SETTING_KEYS.flatMap(changes);
  return [
    ...split('changed', [...(changed.length > 0 ? changed : [settingsText.nothingChanged]), settingsText.howToChange]),
    ...[...KEYS_BY_AREA].flatMap(([area, keys]) => split(area, keys.flatMap(described))),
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

function frameOf(pages: Page[], wanted: number): Frame {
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
      pageButtons((page) => id(`${page}`), index, index < pages.length - 1),
    ],
  };
}
