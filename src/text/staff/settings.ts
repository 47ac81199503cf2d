import { channel, plain } from '../../discord/markdown.ts';
import { listOf, quoted } from '../format.ts';
import { someChannels } from './staff.ts';

const AREAS: Record<string, string> = {
  changed: 'Changed',
  general: 'Tables, access and staff',
  economy: 'Economy',
  roulette: 'Roulette',
  poker: 'Poker',
  choice: "Dealer's choice",
  house: 'House players',
  blackjack: 'Blackjack',
};
const area = (id: string): string => AREAS[id] ?? id;
const place = (channelId: string): string => (channelId === '' ? 'for the server' : `in ${channel(channelId)}`);

/** Values are passed through this before they are given to the sentences below. */
export const shownValue = (value: string, type: { mentions?: string }): string =>
  type.mentions ? value : plain(value);

export const settingsText = {
  settings: 'List the settings',
  set: 'Change a setting',
  reset: 'Put a setting back to its default',
  setting: 'Which setting',
  value: 'Its new value',
  channel: 'Only for the tables in this channel and its threads',
  area,
  heading: (id: string): string => `## Settings: ${area(id)}`,
  pickArea: 'See the settings of…',
  nothingChanged: 'Everything is at its default.',
  howToChange: '-# The menu leads to every setting. `/casino set` changes one, and `/casino reset` puts it back.',
  changedLine: (key: string, value: string, channelId: string, standard: string): string =>
    `\`${key}\`: **${value}** ${place(channelId)} (default ${standard})`,
  defaultLine: (key: string, value: string): string => `\`${key}\`: **${value}** (default)`,
  help: (help: string): string => `-# ${help}`,
  defaultChoice: (value: string): string => `${value} (default)`,
  presentChoice: (value: string): string => `${value} (now)`,
  unknownSetting: (typed: string, similar: string[]): string => {
    const guesses = similar.map((key) => `\`${key}\``);
    const guess = guesses.length > 0 ? `Did you mean ${listOf(guesses, 'or')}? ` : '';
    return `There is no setting called ${quoted(typed)}. ${guess}\`/casino settings\` lists them all.`;
  },
  badValue: (key: string, typed: string, takes: string): string =>
    `\`${key}\` cannot be ${quoted(typed)}. It takes ${takes}. Nothing was changed.`,
  notHere: (key: string, typed: string, takes: string): string =>
    `This server has no ${quoted(typed)} that \`${key}\` can use. It takes ${takes}. Nothing was changed.`,
  ambiguous: (key: string, typed: string): string =>
    `More than one is called ${quoted(typed)}. Pick it from the suggestions for \`${key}\`, or give its id. Nothing was changed.`,
  notSet: (key: string, channelId: string): string =>
    `\`${key}\` has no value of its own ${place(channelId)}, so there is nothing to reset.`,
  serverOnly: (key: string): string => `\`${key}\` is the same for the whole server. Leave \`channel\` out.`,
  clash: (lower: [string, string], upper: [string, string], channelId: string): string =>
    `That would put \`${lower[0]}\` (${lower[1]}) above \`${upper[0]}\` (${upper[1]}) ${place(channelId)}. ` +
    'Change the other one first. Nothing was changed.',
  objection: (why: string, channelId: string): string => `${why} Nothing was changed ${place(channelId)}.`,
  changed: (key: string, before: string, after: string, channelId: string): string =>
    `\`${key}\` is now **${after}** ${place(channelId)} (it was ${before}).`,
  fromNextRound: 'A round under way keeps the old value.',
  stillOverridden: (channelIds: string[]): string => `It has a value of its own in ${someChannels(channelIds)}.`,
};
