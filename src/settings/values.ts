import type { Reader } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { SettingsSpec, SettingValues } from '../games/shared/settings.ts';
import { CASINO_SETTINGS, type Settings } from './casino-settings.ts';
import { publicLocale } from './language.ts';

/** It stands for the whole server where a channel id is expected. */
export const SERVER = '';

/** A value that an admin has set, as it is stored. */
export interface Override {
  channelId: string;
  key: string;
  value: string;
}

const defaultsBySpec = new WeakMap<object, SettingValues>();

// Nearly every command reads them.
const OVERRIDES = prepared<Override>('select channel_id as "channelId", key, value from settings where guild_id = $1');

export function overridesIn(db: Reader, guildId: string): Promise<Override[]> {
  return OVERRIDES(db, [guildId]);
}

/** The settings that belong to no one game, as they stand in a channel. */
export async function loadSettings(db: Reader, guildId: string, channelId: string): Promise<Settings> {
  return valuesIn(CASINO_SETTINGS, await overridesIn(db, guildId), channelId);
}

/** The locale and the currency of a server's public messages. `serverLocale` is its own in Discord, if that is known. */
export function publicVoice(
  overrides: readonly Override[],
  serverLocale: string | null,
): { locale: string | null; currency: string } {
  const values = valuesIn(CASINO_SETTINGS, overrides, SERVER);
  return { locale: publicLocale(values['casino.language'], serverLocale), currency: values['economy.currency'] };
}

/** The defaults, then the server's values, then the channel's. A value that this version cannot read is passed over. */
export function valuesIn<Values>(
  spec: SettingsSpec<Values>,
  overrides: readonly Override[],
  channelId: string,
): Values {
  const keys: SettingsSpec['keys'] = spec.keys;
  const setIn = (id: string): Override[] =>
    overrides.filter((set) => set.channelId === id && Object.hasOwn(keys, set.key));
  let values = defaultsOf(keys);
  for (const { key, value } of [...setIn(SERVER), ...setIn(channelId)]) {
    values = { ...values, [key]: keys[key]?.type.parse(value) ?? values[key] };
  }
  return values as Values;
}

/** Every press reads the settings and most servers change few, so the defaults are built once. */
function defaultsOf(keys: SettingsSpec['keys']): SettingValues {
  const defaults =
    defaultsBySpec.get(keys) ??
    Object.freeze(Object.fromEntries(Object.entries(keys).map(([key, setting]) => [key, setting.default])));
  defaultsBySpec.set(keys, defaults);
  return defaults;
}
