import { and, eq, inArray } from 'drizzle-orm';
import { lockName, type Reader } from '../db/database.ts';
import { settings } from '../db/schema/settings.ts';
import type { SettingsSpec } from '../games/shared/settings.ts';
import type { Languages } from '../games/shared/vocabulary.ts';
import type { Phrase } from '../i18n/translator.ts';
import { formatSetting, type ListedSetting } from './all-settings.ts';
import { type Override, overridesIn, SERVER, valuesIn } from './values.ts';

export interface SettingEdit {
  setting: ListedSetting;
  /** The value as it is stored, or null to remove it. */
  value: string | null;
}

export interface SettingChange {
  setting: ListedSetting;
  before: string;
  after: string;
  /** False if just that was stored already. */
  isNew: boolean;
  remark: Phrase | undefined;
}

export type ValueRefusal = { refused: 'badValue' } | { refused: 'serverOnly' };

/** The values cannot stand together in that channel. */
export type Clash =
  | { refused: 'objection'; why: Phrase; channelId: string }
  | { refused: 'clash'; lower: [key: string, value: string]; upper: [key: string, value: string]; channelId: string };

/** Null for `typed` removes the value. */
export function readEdit(
  setting: ListedSetting,
  channelId: string,
  typed: string | null,
  currency: string,
  languages?: Languages,
): SettingEdit | ValueRefusal {
  if (setting.scope === 'server' && channelId !== SERVER) return { refused: 'serverOnly' };
  if (typed === null) return { setting, value: null };
  const parsed = setting.type.parse(typed, currency, languages);
  return parsed === undefined ? { refused: 'badValue' } : { setting, value: setting.type.format(parsed) };
}

/**
 * Makes all of the edits, unless they would set a minimum above a maximum anywhere. A deleted channel's values cannot
 * be reset, so they must not stand in the way.
 */
export function changeSettings(
  db: Reader,
  { guildId, channelId }: { guildId: string; channelId: string },
  edits: SettingEdit[],
  isDeleted: (channelId: string) => boolean = () => false,
): Promise<SettingChange[] | Clash> {
  const keys = edits.map(({ setting }) => setting.key);
  const added = edits.flatMap(({ setting: { key }, value }) => (value === null ? [] : { channelId, key, value }));

  return db.transaction(async (tx) => {
    // Two changes that are each fine alone could clash together.
    await lockName(tx, `settings:${guildId}`);
    const before = await overridesIn(tx, guildId);
    const after = [...before.filter((set) => set.channelId !== channelId || !keys.includes(set.key)), ...added];
    const inForce = after.filter((set) => !isDeleted(set.channelId));
    const specs = [...new Set(edits.map(({ setting }) => setting.spec))];
    const clash = specs.map((spec) => findClash(spec, inForce)).find(Boolean);
    if (clash) return clash;

    await tx
      .delete(settings)
      .where(and(eq(settings.guildId, guildId), eq(settings.channelId, channelId), inArray(settings.key, keys)));
    if (added.length > 0) await tx.insert(settings).values(added.map((set) => ({ ...set, guildId })));
    return edits.map(({ setting, value }): SettingChange => {
      const { key, spec } = setting;
      const stored = before.find((set) => set.channelId === channelId && set.key === key)?.value ?? null;
      return {
        setting,
        before: formatSetting(setting, before, channelId),
        after: formatSetting(setting, after, channelId),
        isNew: stored !== value,
        remark: spec.remark?.(key, valuesIn(spec, after, channelId), valuesIn(spec, before, channelId)),
      };
    });
  });
}

function findClash(spec: SettingsSpec, overrides: Override[]): Clash | null {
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
