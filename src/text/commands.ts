import { chips, countdown, lines, listOf, plain, walletLine } from './format.ts';

export const generalText = {
  failed: 'Something went wrong on our side, and no chips were lost. Check `/balance` before you try that again.',
  unknownControl: 'That control no longer works. `/help` lists the commands.',
  serversOnly: 'Baize is played in servers. Use this command in a server channel.',
  turnedAway: {
    tooFast: 'Slow down a little: that one did nothing. Wait a second, then try again.',
    busy: 'The casino is very busy, and that did nothing. Try again in a moment.',
  },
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
      '`/blackjack amount:100` sits and bets. Tap **Ready** to be dealt in.',
      "`/poker` starts Hold'em against house players. Its `game` also offers Omaha and Dealer's choice.",
      '`/rules` explains each game. `/leave` gives up your seat.',
      '### Your chips',
      '`/balance` counts them, `/daily` gives you more, and `/give` passes some on.',
      '`/stats` and `/leaderboard` show how you are doing.',
      '### Fair play',
      '`/history` retells your rounds, and `/verify` proves one. `/seed` adds your own words to the shuffle.',
      '### Look after yourself',
      '`/losslimit` caps what you can lose in a day, and `/break` shuts you out for a while.',
      '`/alerts` turns mentions on or off. `/mydata` exports or erases your data.',
      '### For staff',
      'Moderators have `/floor` and `/pokeradmin`. Admins start with `/casino settings`.',
    ),
};
