import { countdown, plain } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { chips, walletLine } from '../format.ts';

/** An amount in the server's own word for its play money. */
export const money = (amount: number, currency: string): string =>
  `${chips(amount)} ${amount === 1 && currency === 'chips' ? 'chip' : plain(currency)}`;

interface Figures {
  wallet: number;
  onTables: number;
}

const figures = ({ wallet, onTables }: Figures): string =>
  lines(walletLine(wallet), onTables > 0 && `On tables: ${chips(onTables)}`);

export const balanceText = {
  description: 'See how many chips you or another member have',
  member: 'Whose chips; yours if left out',
  own: (balance: Figures, currency: string): string => lines(`### Your ${plain(currency)}`, figures(balance)),
  theirs: (balance: Figures, currency: string, name: string): string =>
    lines(`### ${plain(currency).replace(/^./u, (first) => first.toUpperCase())} of ${plain(name)}`, figures(balance)),
  hasNotPlayed: (name: string): string => `**${plain(name)}** has not played here yet.`,
  isBot: (currency: string): string =>
    `Bots have no ${plain(currency)}. Pick a member, or leave \`member\` out to see your own.`,
  /** `dueAt` is null if the daily can be collected now. */
  howToGetMore(daily: number, dueAt: number | null, hasGifts: boolean, currency: string): string {
    const people = hasGifts ? 'a friend can `/give` you some, or an admin grant them' : 'an admin can grant you some';
    if (daily === 0) return `You have nothing left, but ${people}.`;
    if (dueAt === null) return `\`/daily\` gives you ${money(daily, currency)} now.`;
    return `\`/daily\` gives you ${money(daily, currency)} ${countdown(dueAt)}. Until then, ${people}.`;
  },
};

export const dailyText = {
  description: 'Collect your free chips for today',
  paid: (amount: number, currency: string, wallet: number, nextAt: number): string =>
    lines(`You collected ${money(amount, currency)}. More ${countdown(nextAt)}.`, walletLine(wallet)),
  alreadyPaid: (currency: string, nextAt: number): string =>
    `You have already collected today's ${plain(currency)}. More ${countdown(nextAt)}.`,
  off: (currency: string): string =>
    `This server gives no daily ${plain(currency)}. An admin can change that with \`economy.daily_chips\`.`,
};
