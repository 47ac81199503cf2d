import { lines } from '../../platform/text.ts';
import { money } from './figures.ts';

export const seasonText = {
  description: 'End this season: archive the leaderboard, and reset wallets and jackpots',
  question: (number: number, startingChips: number, currency: string): string =>
    lines(
      `### End season ${number}?`,
      '- Rounds under way are finished and paid, and every table closes.',
      `- The leaderboards are kept in \`/leaderboard\` as **Season ${number}**.`,
      `- **Every wallet is set to ${money(startingChips, currency)}**, and the jackpots start again.`,
      "- Breaks, loss limits, freezes and today's daily stay as they are.",
      'This cannot be undone. To keep a copy of the balances, use `/casino export` first.',
    ),
  ending: (number: number): string =>
    `Season ${number} is ending. Season ${number + 1} begins by itself as soon as the rounds under way have been paid.`,
  begun: (number: number): string =>
    `Season ${number} has begun. \`/leaderboard\` has the final standings of season ${number - 1}.`,
  endedAlready: (number: number): string => `Season ${number} has ended already, so nothing more was changed.`,
};
