import { and, eq } from 'drizzle-orm';
import { lockName, type Reader } from '../db/database.ts';
import { settings } from '../db/schema/settings.ts';
import type { SettingsSpec } from '../games/shared/settings.ts';
import type { Phrase } from '../i18n/translator.ts';
import { formatSetting, type ListedSetting } from './all-settings.ts';
import { type Override, overridesIn, SERVER, valuesIn } from './values.ts';

export interface SettingChange {
  before: string;
  after: string;
  remark: Phrase | undefined;
}

export type SettingRefusal =
  | { refused: 'notSet' }
  | { refused: 'badValue' }
  | { refused: 'serverOnly' }
  | { refused: 'objection'; why: Phrase; channelId: string }
  | { refused: 'clash'; lower: [key: string, value: string]; upper: [key: string, value: string]; channelId: string };

/**
 * Sets a value, or removes it if `typed` is null, unless that would set a minimum above a maximum anywhere. A deleted
 * channel's values cannot be reset, so they must not stand in the way.
 */
export async function changeSetting(
  db: Reader,
  { guildId, channelId, setting }: { guildId: string; channelId: string; setting: ListedSetting },
  typed: string | null,
  isDeleted: (channelId: string) => boolean = () => false,
): Promise<SettingChange | SettingRefusal> {
  const { key, spec, type, scope } = setting;
  if (scope === 'server' && channelId !== SERVER) return { refused: 'serverOnly' };
  const parsed = typed === null ? null : type.parse(typed);
  if (parsed === undefined) return { refused: 'badValue' };
  const added = parsed === null ? [] : [{ guildId, channelId, key, value: type.format(parsed) }];

  return db.transaction(async (tx) => {
    // Two changes that are each fine alone could clash together.
    await lockName(tx, `settings:${guildId}`);
    const before = await overridesIn(tx, guildId);
    const after = [...before.filter((other) => other.key !== key || other.channelId !== channelId), ...added];
    if (typed === null && after.length === before.length) return { refused: 'notSet' };
    const clash = findClash(
      spec,
      after.filter((other) => !isDeleted(other.channelId)),
    );
    if (clash) return clash;

    await tx
      .delete(settings)
      .where(and(eq(settings.guildId, guildId), eq(settings.channelId, channelId), eq(settings.key, key)));
    if (added.length > 0) await tx.insert(settings).values(added);
    return {
      before: formatSetting(setting, before, channelId),
      after: formatSetting(setting, after, channelId),
      remark: spec.remark?.(key, valuesIn(spec, after, channelId)),
    };
  });
}

function findClash(spec: SettingsSpec, overrides: Override[]): SettingRefusal | null {
  for (const channelId of new Set([SERVER, ...overrides.map((override) => override.channelId)])) {
    const values = valuesIn(spec, overrides, channelId);
    const shown = (key: string): [string, string] => [key, spec.keys[key]?.type.format(values[key]) ?? ''];
    const pair = spec.orderedPairs?.find(([lower, upper]) => Number(values[lower]) > Number(values[upper]));
    if (pair) return { refused: 'clash', lower: shown(pair[0]), upper: shown(pair[1]), channelId };
    const why = spec.objection?.(values);
    if (why) return { refused: 'objection', why, channelId };
  }
  return null;
}
