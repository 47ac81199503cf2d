import { lines } from '../../platform/text.ts';
import { chips, quoted, walletLine } from '../format.ts';
import { money } from '../standings/figures.ts';
import { mention } from './staff.ts';

export const walletText = {
  member: 'Whose wallet',
  isBot: 'Bots have no chips. Pick a member.',
  hasNotPlayed: (memberId: string): string => `${mention(memberId)} has not played here yet, so has nothing to take.`,
  grant: {
    description: "Add chips to a member's wallet",
    amount: 'How many, such as 500 or 2.5k',
    outOfRange: (memberId: string, wallet: number): string =>
      `${mention(memberId)} has ${chips(wallet)}, and a wallet cannot be granted more than that.`,
  },
  take: {
    description: "Remove chips from a member's wallet",
    amount: 'How many, such as 500, 50% or all',
    outOfRange: (memberId: string, wallet: number, onTables: number): string =>
      lines(
        `${mention(memberId)} has ${chips(wallet)} in their wallet, and nothing was taken.`,
        wallet > 0 && `Take from 1 to ${chips(wallet)}, or \`all\`.`,
        onTables > 0 && `Their ${chips(onTables)} on tables cannot be taken until \`/floor kick\` has stood them up.`,
      ),
  },
  badGrant: (typed: string, most: number): string =>
    `${quoted(typed)} cannot be granted. Give a whole number from 1 to ${chips(most)}, such as \`500\` or \`2.5k\`.`,
  adjusted(memberId: string, before: number, after: number, currency: string): string {
    const amount = money(Math.abs(after - before), currency);
    return lines(
      after > before ? `Granted ${amount} to ${mention(memberId)}.` : `Took ${amount} from ${mention(memberId)}.`,
      walletLine(after),
    );
  },
};

export const freezeText = {
  oneself: 'Another moderator has to freeze or unfreeze you. `/break` keeps you from playing for a while.',
  freeze: {
    description: 'Stop a member from staking, giving or being given chips',
    already: (memberId: string): string => `${mention(memberId)} is frozen already. \`/floor unfreeze\` undoes that.`,
    done: (memberId: string): string =>
      `${mention(memberId)} is frozen: no stakes, and no gifts either way. They can finish a round under way. \`/floor unfreeze\` undoes this.`,
  },
  unfreeze: {
    description: 'Let a frozen member stake and give again',
    already: (memberId: string): string => `${mention(memberId)} is not frozen.`,
    done: (memberId: string): string => `${mention(memberId)} is no longer frozen.`,
  },
};
