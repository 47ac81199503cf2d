import { isRefusal } from '../../games/game.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import type { ListedSetting } from '../../settings/all-settings.ts';
import {
  type Clash,
  changeSettings,
  readEdit,
  type SettingChange,
  type SettingEdit,
  type ValueRefusal,
} from '../../settings/change.ts';
import { type Override, overridesIn, SERVER } from '../../settings/values.ts';
import type { ListedTable } from '../../tables/directory.ts';
import type { Admin } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from '../requests.ts';
import { isWithin } from './floor.ts';
import { actionBy, recordAction, type StaffRecord } from './record.ts';
import { type NameRefusal, type ServerDirectory, withMentions } from './server-directory.ts';

export interface SettingsRequest {
  /** By key, each value as it was typed, or null to put the setting back to its default. */
  values: Readonly<Record<string, string | null>>;
  /** `SERVER` stands for the whole server. */
  channelId: string;
  /** The command that the record names. */
  command: string;
}

export type SettingRefusal = Clash | ((ValueRefusal | NameRefusal) & { setting: ListedSetting; typed: string });

export interface RecordedChange extends SettingChange {
  /** There is none if the value was stored already. */
  record: StaffRecord | undefined;
  /** For a request about the whole server, these channels have a value of their own, which it does not change. */
  overriddenIn: string[];
}

export type SettingsResult =
  | { refused: 'unknownSetting'; key: string }
  | BadRequest
  | { refused: 'values'; refusals: SettingRefusal[] }
  | { changes: RecordedChange[] };

export interface SettingTools {
  /** Lists every value that an admin has set in the server. */
  overrides(who: Admin): Promise<Override[]>;
  /** The values are checked together, and all or none of them are stored. */
  change(who: Admin, request: SettingsRequest, directory: ServerDirectory): Promise<SettingsResult>;
}

export function createSettingTools({
  db,
  time,
  allSettings,
  settingsAt,
  reconfigureTables,
}: UseCaseNeeds): SettingTools {
  function store(
    who: Admin,
    { channelId, command }: SettingsRequest,
    edits: SettingEdit[],
    { isDeleted }: ServerDirectory,
  ): Promise<RecordedChange[] | Clash> {
    const { guildId } = who;
    return db.transaction(async (tx) => {
      const changes = await changeSettings(tx, { guildId, channelId }, edits, isDeleted);
      if (!Array.isArray(changes)) return changes;
      const elsewhere = (channelId === SERVER ? await overridesIn(tx, guildId) : []).filter(
        (set) => set.channelId !== SERVER && !isDeleted(set.channelId),
      );
      const recorded: RecordedChange[] = [];
      for (const change of changes) {
        const { setting, before, after, isNew } = change;
        const target = setting.key;
        const action = { ...actionBy(who, command, time), target, channelId: channelId || undefined, before, after };
        recorded.push({
          ...change,
          record: isNew ? await recordAction(tx, action) : undefined,
          overriddenIn: elsewhere.flatMap((set) => (set.key === target ? set.channelId : [])),
        });
      }
      return recorded;
    });
  }

  return {
    overrides: ({ guildId }) => overridesIn(db, guildId),

    async change(who, request, directory) {
      const { values, channelId } = request;
      if (channelId !== SERVER && !isDiscordId(channelId)) return BAD_REQUEST;
      const currency = (await settingsAt(who))['economy.currency'];
      const edits = new Map<ListedSetting, SettingEdit>();
      const refusals: SettingRefusal[] = [];
      for (const [key, typed] of Object.entries(values)) {
        const setting = allSettings.named(key);
        if (!setting) return { refused: 'unknownSetting', key };
        const edit = await editFrom(setting, channelId, typed, directory, currency, who.languages);
        if (isRefusal(edit)) refusals.push({ ...edit, setting, typed: typed ?? '' });
        else edits.set(setting, edit);
      }
      if (refusals.length > 0) return { refused: 'values', refusals };

      const changes = await store(who, request, [...edits.values()], directory);
      if (!Array.isArray(changes)) return { refused: 'values', refusals: [changes] };
      await reconfigureTables(
        who.guildId,
        (table) =>
          isWithin(table, channelId) && changes.some(({ setting, isNew }) => isNew && isAffected(table, setting)),
      );
      return { changes };
    },
  };
}

async function editFrom(
  setting: ListedSetting,
  channelId: string,
  typed: string | null,
  directory: ServerDirectory,
  currency: string,
  languages: Languages | undefined,
): Promise<SettingEdit | ValueRefusal | NameRefusal> {
  const resolved = typed === null ? null : await withMentions(directory, setting.type, typed);
  if (resolved !== null && typeof resolved !== 'string') return resolved;
  return readEdit(setting, channelId, resolved, currency, languages);
}

/** Each table that is reconfigured costs an edit, so an empty one is told only of settings that it could be showing. */
function isAffected({ game, memberIds }: ListedTable, { key, gameId }: ListedSetting): boolean {
  const shown = ['tables.name', 'access.channels', 'casino.language', 'sound.volume'];
  return memberIds.length > 0 || game === gameId || shown.includes(key);
}
