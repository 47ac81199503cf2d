import { channel, plain } from '../../discord/markdown.ts';
import { lines, shortened } from '../../platform/text.ts';
import { chips, listOf } from '../format.ts';

const LONGEST_VALUE = 700;

/** Where a member has erased their data, a stand-in has taken the place of their id. */
export const mention = (memberId: string): string => (/^\d+$/.test(memberId) ? `<@${memberId}>` : 'a former member');

/** Keeps a list that has no upper limit from filling the message. */
export function firstFew(items: string[], most = 10): string[] {
  return items.length <= most ? items : [...items.slice(0, most), `${chips(items.length - most)} more`];
}

export const someChannels = (channelIds: string[]): string => listOf(firstFew(channelIds.map(channel)));

export const staffText = {
  casino: 'Run the casino',
  floor: 'Look after the tables and settle disputes',
  pokeradmin: 'Look after the poker tables',
  admin: (command: string): string => `Only members with the **Manage Server** permission can use \`/${command}\`.`,
  moderator: (command: string): string =>
    `Only members with the **Timeout Members** permission, or the role in \`roles.moderator\`, can use \`/${command}\`.`,
  notPosted:
    '-# This is done and recorded, but could not be posted to `log.channel`. ' +
    'Check that the channel is still there, and that Baize may send messages in it.',
};

interface Logged {
  actorId: string | null;
  action: string;
  subjectId?: string;
  target?: string;
  channelId?: string;
  before?: string | number;
  after?: string | number;
  note?: string;
}

/** `showsMentions` is for values that are Discord's own mentions of channels or roles, and nobody's words. */
export function logEntry(
  { actorId, action, subjectId, target, channelId, before, after, note }: Logged,
  showsMentions: boolean,
): string {
  const words = (text: string): string => plain(shortened(text, LONGEST_VALUE));
  const shown = (value: string | number): string =>
    typeof value === 'number' ? chips(value) : showsMentions ? value : words(value);
  return lines(
    `${actorId ? mention(actorId) : 'The operator'} used \`${action}\`${channelId ? ` in ${channel(channelId)}` : ''}`,
    subjectId && `Member: ${mention(subjectId)}`,
    target && `On: \`${target}\``,
    before !== undefined && `Before: ${shown(before)}`,
    after !== undefined && `After: ${shown(after)}`,
    note && `Note: ${words(note)}`,
  );
}
