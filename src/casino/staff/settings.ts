import type { Db } from '../../db/database.ts';
import { isRefusal } from '../../games/game.ts';
import type { SettingKey } from '../../settings/registry.ts';
import { changeSetting, type SettingChange, type SettingRefusal } from '../../settings/store.ts';
import { type ModeratorAction, recordAction, type StaffRecord } from './record.ts';

export function changeAndRecord(
  db: Db,
  deed: ModeratorAction,
  { key, channelId, typed }: { key: SettingKey; channelId: string; typed: string | null },
  isDeleted: (channelId: string) => boolean,
): Promise<(SettingChange & { action: StaffRecord }) | SettingRefusal> {
  return db.transaction(async (tx) => {
    const change = await changeSetting(tx, { guildId: deed.guildId, channelId, key }, typed, isDeleted);
    if (isRefusal(change)) return change;
    const { before, after } = change;
    const action = await recordAction(tx, { ...deed, target: key, channelId: channelId || undefined, before, after });
    return { ...change, action };
  });
}
