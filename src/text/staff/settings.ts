import { channel, listOf, plain, quoted } from '../format.ts';

const place = (channelId: string): string => (channelId === '' ? 'for the server' : `in ${channel(channelId)}`);

export const settingsText = {
  settings: 'List the settings',
  set: 'Change a setting',
  reset: 'Put a setting back to its default',
  setting: 'Which setting',
  value: 'Its new value',
  channel: 'Only for the tables in this channel and its threads',
  heading: '## Settings',
  changedHeading: '### Changed',
  defaultHeading: '### At their defaults',
  changedLine: (key: string, value: string, channelId: string, standard: string): string =>
    `\`${key}\`: **${plain(value)}** ${place(channelId)} (default ${standard})`,
  defaultLine: (key: string, value: string, help: string): string => `\`${key}\`: **${value}** (default)\n-# ${help}`,
  defaultChoice: (value: string): string => `${value} (default)`,
  unknownSetting: (typed: string, similar: string[]): string => {
    const guesses = similar.map((key) => `\`${key}\``);
    const guess = guesses.length > 0 ? `Did you mean ${listOf(guesses, 'or')}? ` : '';
    return `There is no setting called ${quoted(typed)}. ${guess}\`/casino settings\` lists them all.`;
  },
  badValue: (key: string, typed: string, takes: string): string =>
    `\`${key}\` cannot be ${quoted(typed)}. It takes ${takes}. Nothing was changed.`,
  serverOnly: (key: string): string => `\`${key}\` is the same for the whole server. Leave \`channel\` out.`,
  clash: (lower: [string, string], upper: [string, string], channelId: string): string =>
    `That would put \`${lower[0]}\` (${lower[1]}) above \`${upper[0]}\` (${upper[1]}) ${place(channelId)}. ` +
    'Change the other one first. Nothing was changed.',
  objection: (why: string, channelId: string): string => `${why} Nothing was changed ${place(channelId)}.`,
  changed: (key: string, before: string, after: string, channelId: string): string =>
    `\`${key}\` is now **${plain(after)}** ${place(channelId)} (it was ${plain(before)}). ` +
    'A round under way keeps the old value.',
  stillOverridden: (channelIds: string[]): string =>
    `It has a value of its own in ${listOf(channelIds.slice(0, 10).map(channel))}.`,
};
