import { channel, chips, countdown, lines, listOf, plain, quoted, walletLine } from './format.ts';

const place = (channelId: string): string => (channelId === '' ? 'for the server' : `in ${channel(channelId)}`);

export const generalText = {
  failed: 'Something went wrong on our side, and no chips were lost. Check `/balance` before you try that again.',
  unknownControl: 'That control no longer works. `/help` lists the commands.',
  serversOnly: 'Baize is played in servers. Use this command in a server channel.',
  previous: 'Previous',
  next: 'Next',
  page: (page: number, pages: number): string => `-# Page ${page} of ${pages}`,
};

export const leaveText = { description: 'Leave your table' };

export const balanceText = {
  description: 'See how many chips you or another member have',
  member: 'Whose chips; yours if left out',
  balance: (wallet: number, onTables: number, name?: string): string =>
    lines(
      name === undefined ? '### Your chips' : `### Chips of ${plain(name)}`,
      walletLine(wallet),
      onTables > 0 && `On tables: ${chips(onTables)}`,
      name === undefined && wallet + onTables === 0 && '`/daily` gives free chips once a day.',
    ),
  hasNotPlayed: (name: string): string => `**${plain(name)}** has not played here yet.`,
  isBot: 'Bots have no chips. Pick a member, or leave `member` out to see your own.',
};

export const dailyText = {
  description: 'Collect your free chips for today',
  paid: (amount: number, wallet: number, nextAt: number): string =>
    lines(`You collected ${chips(amount)} chips. More ${countdown(nextAt)}.`, walletLine(wallet)),
  alreadyPaid: (nextAt: number): string => `You have already collected today's chips. More ${countdown(nextAt)}.`,
  off: 'This server gives no daily chips. An admin can change that with `economy.daily_chips`.',
};

export const rulesText = {
  description: "Read a game's rules, limits and payouts",
  game: 'Which game',
  unknownGame: (games: string[]): string => `There is no such game here. Try ${listOf(games, 'or')}.`,
};

export const helpText = {
  description: 'See what Baize can do',
  help: (startingChips: number): string =>
    lines(
      '## Baize',
      `A casino for play money. Everyone starts with ${chips(startingChips)} chips, which cannot be bought or cashed in.`,
      '### Play',
      '`/roulette` takes a seat. Then tap **Red** or **Black**, and **Ready** to spin.',
      '`/roulette bet:17 amount:100` sits and bets in one go.',
      '`/rules` explains the bets and what they pay.',
      '`/leave` gives up your seat.',
      '### Your chips',
      '`/balance` counts them, and `/daily` gives you more once a day.',
      '### For admins',
      '`/casino settings` lists the limits. `/casino set` and `/casino reset` change them.',
    ),
};

export const casinoText = {
  description: 'Run the casino',
  settings: 'List the settings',
  set: 'Change a setting',
  reset: 'Put a setting back to its default',
  setting: 'Which setting',
  value: 'Its new value',
  channel: 'Only for the tables in this channel and its threads',
  adminsOnly: 'Only members with the **Manage Server** permission can use `/casino`.',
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
