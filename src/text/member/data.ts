import { lines } from '../../platform/text.ts';
import { money } from './wallet.ts';

const REMEMBERED =
  'Baize will remember only your id, that you had your starting chips, ' +
  "today's daily, gifts and losses, and any break, loss limit or freeze. What staff did stays in their record.";

export const dataText = {
  description: 'Download or erase what Baize holds about you in this server',
  export: 'Download your wallet, limits, ledger and finished rounds',
  delete: 'Erase your chips, name and history in this server',
  nothingHeld: 'Baize holds nothing about you in this server.',
  exported: (isPacked: boolean): string =>
    lines(
      'This is what Baize holds about you in this server: your wallet, your limits, your ledger and your finished rounds.',
      isPacked && '-# It is compressed with gzip, to fit.',
    ),
  tooLarge: 'Your data is more than Discord lets Baize attach. Ask whoever runs this bot for a copy.',
  seated:
    'You are seated at a table. Use `/leave`, let any round of yours finish, and then try `/mydata delete` again.',
  ask: (wallet: number, currency: string): string =>
    lines(
      '### Erase your data in this server?',
      `You lose your ${money(wallet, currency)}, your statistics and your history, **for good**. ` +
        'You will not get starting chips again.',
      `-# ${REMEMBERED}`,
    ),
  erased: lines('Your data in this server has been erased.', `-# ${REMEMBERED}`),
  standIn: 'A former member',
};
