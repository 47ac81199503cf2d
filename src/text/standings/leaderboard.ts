import { lines } from '../../platform/text.ts';
import { chips } from '../format.ts';
import { nameOrMention } from './figures.ts';

interface Row {
  memberId: string;
  name: string | null;
  rank: number;
  figure: string;
  isOwn: boolean;
}

function row(placing: Row): string {
  const words = `${nameOrMention(placing)}: ${placing.figure}`;
  return `\`${chips(placing.rank)}\` ${placing.isOwn ? `**${words}**` : words}`;
}

export const leaderboardText = {
  description: 'See who is richest, and who has won most',
  richest: 'Richest',
  winnings: 'Net winnings',
  winningsAt: (game: string): string => `${game} winnings`,
  aboutRichest: 'Wallet and tables together',
  aboutWinnings: 'Won less lost, in all games',
  aboutGame: 'Won less lost',
  now: 'Right now',
  pastSeason: (number: number): string => `Season ${number}`,
  ended: (day: string): string => `Ended on ${day}`,
  pickBoard: 'Leaderboard',
  pickPeriod: 'Period',
  top: 'Top',
  myRank: 'My rank',
  nobody: 'Nobody is on this board yet',
  unseen: (memberId: string): string => `Member …${memberId.slice(-4)}`,
  page: (title: string, when: string, rows: Row[], own: Row | null, currency: string): string =>
    lines(
      `### ${title}: ${when.toLowerCase()}`,
      ...rows.map(row),
      rows.length === 0 && `${leaderboardText.nobody}.`,
      own && `\nYour rank: **${chips(own.rank)}**, with ${own.figure} ${currency}`,
      !own && rows.length > 0 && '\nYou are not on this board.',
    ),
  alt: (title: string, when: string): string => `${title}, ${when.toLowerCase()}. The text below lists the same ranks.`,
};
