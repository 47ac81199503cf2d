import { isRefusal } from '../../games/game.ts';
import type { ValueType } from '../../games/shared/settings.ts';
import type { ListedSetting } from '../../settings/all-settings.ts';
import { changeSetting, type SettingChange, type SettingRefusal } from '../../settings/change.ts';
import { partsOfList } from '../../settings/discord-ids.ts';
import { type Override, overridesIn, SERVER } from '../../settings/values.ts';
import type { ListedTable } from '../../tables/directory.ts';
import type { Admin } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from '../requests.ts';
import { isWithin } from './floor.ts';
import { actionBy, recordAction, type StaffRecord } from './record.ts';

export type MentionKind = NonNullable<ValueType<unknown>['mentions']>;

/** A channel or a role. */
export interface Mentionable {
  id: string;
  mention: string;
  /** The name has its sign, as in `#casino` or `@Dealers`. */
  name: string;
}

/** The casino stores no list of a server's channels and roles, so the caller's door supplies one. */
export interface ServerDirectory {
  mentionables(kind: MentionKind): Mentionable[];
  isDeleted(channelId: string): boolean;
}

export interface SettingRequest {
  key: string;
  /** The value as it was typed, or null to put the setting back to its default. */
  value: string | null;
  /** `SERVER` stands for the whole server. */
  channelId: string;
}

export type MentionRefusal = { refused: 'notHere' | 'ambiguous'; name: string };

export type SettingResult =
  | { refused: 'unknownSetting' }
  | BadRequest
  | (((SettingChange & { record: StaffRecord }) | SettingRefusal | MentionRefusal) & {
      setting: ListedSetting;
      /** For a request about the whole server, these channels have a value of their own, which it does not change. */
      overriddenIn: string[];
    });

export interface SettingTools {
  /** Lists every value that an admin has set in the server. */
  overrides(who: Admin): Promise<Override[]>;
  change(who: Admin, request: SettingRequest, directory: ServerDirectory): Promise<SettingResult>;
}

export function createSettingTools({ db, time, allSettings, reconfigureTables }: UseCaseNeeds): SettingTools {
  return {
    overrides: ({ guildId }) => overridesIn(db, guildId),

    async change(who, { key, value, channelId }, directory) {
      const { guildId } = who;
      const setting = allSettings.named(key);
      if (!setting) return { refused: 'unknownSetting' };
      if (channelId !== SERVER && !isDiscordId(channelId)) return BAD_REQUEST;
      const typed = value === null ? null : withMentions(directory, setting.type, value);
      if (typed !== null && typeof typed !== 'string') return { ...typed, setting, overriddenIn: [] };

      const result = await db.transaction(async (tx) => {
        const change = await changeSetting(tx, { guildId, channelId, setting }, typed, directory.isDeleted);
        if (isRefusal(change)) return change;
        const record = await recordAction(tx, {
          ...actionBy(who, value === null ? '/casino reset' : '/casino set', time),
          target: setting.key,
          channelId: channelId || undefined,
          before: change.before,
          after: change.after,
        });
        return { ...change, record };
      });
      if (!isRefusal(result)) {
        await reconfigureTables(guildId, (table) => isWithin(table, channelId) && isAffected(table, setting));
      }
      const overriddenIn = (channelId === SERVER ? await overridesIn(db, guildId) : [])
        .filter((set) => set.key === setting.key && set.channelId !== SERVER && !directory.isDeleted(set.channelId))
        .map((set) => set.channelId);
      return { ...result, setting, overriddenIn };
    },
  };
}

/** Each table that is reconfigured costs an edit, so an empty one is told only of settings that it could be showing. */
function isAffected({ game, memberIds }: ListedTable, { key, gameId }: ListedSetting): boolean {
  return memberIds.length > 0 || game === gameId || key === 'tables.name' || key === 'access.channels';
}

/**
 * Turns names and ids into mentions, and refuses any that is not this server's. Names are accepted because Discord
 * does not fill in mentions in an option that has autocomplete. Values of other types are returned unchanged.
 */
function withMentions(
  directory: ServerDirectory,
  { mentions: kind, examples }: ValueType<unknown>,
  typed: string,
): string | MentionRefusal {
  if (!kind || examples.includes(typed.trim().toLowerCase())) return typed;
  const all = directory.mentionables(kind);
  const mentions: string[] = [];
  for (const name of namesIn(typed, kind)) {
    const [meant, another] = meantBy(name, all);
    if (!meant || another) return { refused: meant ? 'ambiguous' : 'notHere', name };
    mentions.push(meant.mention);
  }
  return mentions.join(' ');
}

export const namesIn = (typed: string, kind: MentionKind): string[] =>
  kind === 'channels' ? partsOfList(typed) : [typed.trim()];

export const bareName = (name: string): string => name.trim().toLowerCase().replace(/^[#@]/, '');

export function meantBy(typed: string, all: Mentionable[]): Mentionable[] {
  return all.filter(({ id, mention, name }) => typed === id || typed === mention || bareName(typed) === bareName(name));
}
