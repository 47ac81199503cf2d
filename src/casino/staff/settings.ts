import type { Db } from '../../db/database.ts';
import { isRefusal } from '../../games/game.ts';
import type { ListedSetting } from '../../settings/all-settings.ts';
import { changeSetting, type SettingChange, type SettingRefusal } from '../../settings/change.ts';
import { type ModeratorAction, recordAction, type StaffRecord } from './record.ts';

export function changeAndRecord(
  db: Db,
  deed: ModeratorAction,
  { setting, channelId, typed }: { setting: ListedSetting; channelId: string; typed: string | null },
  isDeleted: (channelId: string) => boolean,
): Promise<(SettingChange & { action: StaffRecord }) | SettingRefusal> {
  return db.transaction(async (tx) => {
    const change = await changeSetting(tx, { guildId: deed.guildId, channelId, setting }, typed, isDeleted);
    if (isRefusal(change)) return change;
    const { before, after } = change;
    const action = await recordAction(tx, {
      ...deed,
      target: setting.key,
      channelId: channelId || undefined,
      before,
      after,
    });
    return { ...change, action };
  });
}
