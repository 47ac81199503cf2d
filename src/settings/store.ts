import { and, eq } from 'drizzle-orm';
import { lockName, type Reader } from '../db/database.ts';
import { settings } from '../db/schema/settings.ts';
import { CHECKS, formatSetting, resolveSettings, type SettingKey, type Settings, settingOf } from './registry.ts';

/** Stands for the whole server where a channel id is expected. */
export const SERVER = '';

export interface Override {
  channelId: string;
  key: string;
  value: string;
}

export interface SettingChange {
  before: string;
  after: string;
  remarks: string[];
}

export type SettingRefusal =
  | { refused: 'notSet' }
  | { refused: 'badValue'; takes: string }
  | { refused: 'serverOnly' }
  | { refused: 'objection'; why: string; channelId: string }
  | { refused: 'clash'; lower: [SettingKey, string]; upper: [SettingKey, string]; channelId: string };

export function overridesIn(db: Reader, guildId: string): Promise<Override[]> {
  return db.select().from(settings).where(eq(settings.guildId, guildId));
}

export function settingsFrom(overrides: readonly Override[], channelId: string): Settings {
  const at = (id: string): Override[] => overrides.filter((override) => override.channelId === id);
  return resolveSettings([...at(SERVER), ...at(channelId)]);
}

export async function loadSettings(db: Reader, guildId: string, channelId: string): Promise<Settings> {
  return settingsFrom(await overridesIn(db, guildId), channelId);
}

/**
 * Sets a value, or with `typed` null removes it, unless that would set a minimum above a maximum anywhere. A deleted
 * channel's values cannot be reset, so they must not stand in the way.
 */
export async function changeSetting(
  db: Reader,
  where: { guildId: string; channelId: string; key: SettingKey },
  typed: string | null,
  isDeleted: (channelId: string) => boolean = () => false,
): Promise<SettingChange | SettingRefusal> {
  const { guildId, channelId, key } = where;
  const { type, scope } = settingOf(key);
  if (scope === 'server' && channelId !== SERVER) return { refused: 'serverOnly' };
  const parsed = typed === null ? null : type.parse(typed);
  if (parsed === undefined) return { refused: 'badValue', takes: type.takes };
  const added = parsed === null ? [] : [{ ...where, value: type.format(parsed) }];

  return db.transaction(async (tx) => {
    // Two changes that are each fine alone could clash together.
    await lockName(tx, `settings:${guildId}`);
    const before = await overridesIn(tx, guildId);
    const after = [...before.filter((other) => other.key !== key || other.channelId !== channelId), ...added];
    if (typed === null && after.length === before.length) return { refused: 'notSet' };
    const clash = findClash(after.filter((other) => !isDeleted(other.channelId)));
    if (clash) return clash;

    await tx
      .delete(settings)
      .where(and(eq(settings.guildId, guildId), eq(settings.channelId, channelId), eq(settings.key, key)));
    if (added.length > 0) await tx.insert(settings).values(added);
    const shown = (overrides: Override[]): string => formatSetting(key, settingsFrom(overrides, channelId));
    const remarks = CHECKS.flatMap((checks) => checks.remark?.(key, settingsFrom(after, channelId)) ?? []);
    return { before: shown(before), after: shown(after), remarks };
  });
}

function findClash(overrides: Override[]): SettingRefusal | null {
  for (const channelId of new Set([SERVER, ...overrides.map((override) => override.channelId)])) {
    const values = settingsFrom(overrides, channelId);
    const shown = (key: SettingKey): [SettingKey, string] => [key, formatSetting(key, values)];
    for (const [lower, upper] of CHECKS.flatMap((checks) => checks.neighbours ?? [])) {
      if (values[lower] <= values[upper]) continue;
      return { refused: 'clash', lower: shown(lower), upper: shown(upper), channelId };
    }
    const [why] = CHECKS.flatMap((checks) => checks.objection?.(values) ?? []);
    if (why) return { refused: 'objection', why, channelId };
  }
  return null;
}
