import { lines } from '../platform/text.ts';
import { chips, listOf } from './format.ts';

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
