import { plain } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { chips, plural } from '../format.ts';
import { money, signed } from './figures.ts';

interface Played {
  title: string;
  rounds: number;
  staked: number;
  net: number;
  biggestWin: number;
}

const played = ({ title, rounds, staked, net, biggestWin }: Played): string =>
  lines(
    `**${title}**: ${plural(rounds, 'round')}, net ${signed(net)}`,
    `-# Staked ${chips(staked)} · ${biggestWin > 0 ? `Biggest win ${chips(biggestWin)}` : 'No win yet'}`,
  );

export const statsText = {
  description: 'See how you or another member have done at each game',
  member: 'Whose record; yours if left out',
  isBot: 'Bots do not play. Pick a member, or leave `member` out to see your own record.',
  nothingYet: 'You have no record here yet. `/daily` gives you something to play with, and `/help` lists the games.',
  charted: 'Balance over time',
  allGames: 'All games',
  noRounds: 'No rounds played yet',
  rank: (rank: number): string => `Rank ${chips(rank)}`,
  columns: { rounds: 'ROUNDS', staked: 'STAKED', net: 'NET', biggestWin: 'BEST WIN' },
  page: (name: string, worth: number, rank: number, games: Played[], currency: string): string =>
    lines(
      `### Record of ${plain(name)}`,
      `Balance: ${money(worth, currency)}, rank ${chips(rank)} in this server`,
      ...games.map(played),
      games.length === 0 && `${statsText.noRounds}.`,
    ),
  alt: (first: number, last: number): string =>
    `A chart of the balance over time, from ${chips(first)} to ${chips(last)}, and the figures listed below.`,
};
