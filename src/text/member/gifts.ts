import { countdown, plain } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { chips, plural, walletLine } from '../format.ts';
import { money } from './wallet.ts';

const AFRESH = 'It starts afresh at midnight UTC.';

export const giftText = {
  description: 'Give chips from your wallet to another member',
  member: 'Who gets them',
  amount: 'How many: 500, 2.5k, half or all',
  given: (name: string, currency: string, gift: { amount: number; wallet: number; leftToday: number }): string =>
    lines(
      `You gave ${money(gift.amount, currency)} to **${plain(name)}**.`,
      walletLine(gift.wallet),
      `-# ${gift.leftToday > 0 ? `You can give ${chips(gift.leftToday)} more today.` : 'That is all you can give today.'}`,
    ),
  toBot: 'Bots have no wallet. Pick a member.',
  toSelf: 'You cannot give to yourself. Pick another member.',
  off: 'Gifts are off in this server. An admin can change that with `economy.give_daily_max`.',
  newAccount: (days: number, allowedAt: number): string =>
    `A Discord account must be ${plural(days, 'day')} old to give here. Yours can ${countdown(allowedAt)}.`,
  overDailyMax: (dailyMax: number, leftToday: number): string =>
    `The most you can give in a day is ${chips(dailyMax)}. ` +
    (leftToday > 0 ? `You can give up to ${chips(leftToday)} more today.` : `You have given that much. ${AFRESH}`),
  noFunds: (wallet: number, onTables: number, currency: string): string =>
    lines(
      wallet > 0 ? `You have only ${money(wallet, currency)} in your wallet.` : 'Your wallet is empty.',
      onTables > 0 && `The ${chips(onTables)} that you have on tables cannot be given.`,
    ),
  receiverFrozen: (name: string): string => `**${plain(name)}** cannot receive gifts at the moment. Nothing was given.`,
};
