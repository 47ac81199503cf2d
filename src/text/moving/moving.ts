import { lines } from '../../platform/text.ts';
import { chips, listOf, plural } from '../format.ts';
import { mention } from '../staff/staff.ts';

export const ROWS_SHOWN = 10;

interface Reading {
  holdings: [memberId: string, balance: number][];
  total: number;
  debts: number;
  skippedRows: number[];
  pages: number;
}

interface Imported {
  previous: unknown[];
  changed: number;
  before: number;
  after: number;
}

function someOf<T>(all: T[], show: (one: T) => string): string {
  const more = all.length > ROWS_SHOWN ? [`${chips(all.length - ROWS_SHOWN)} more`] : [];
  return listOf([...all.slice(0, ROWS_SHOWN).map(show), ...more]);
}

/** What a file comes to, and whatever in it was not taken as written. */
export function summaryOf({ holdings, total, debts, skippedRows, pages }: Reading): string {
  return lines(
    `${plural(holdings.length, 'member')}, with ${plural(total, 'chip')} in all.`,
    debts > 0 && `${plural(debts, 'debt')} will be imported as zero.`,
    skippedRows.length > 0 &&
      `Skipped, as naming no member: ${skippedRows.length === 1 ? 'row' : 'rows'} ${someOf(skippedRows, String)}.`,
    pages > 1 && `This is one page of ${chips(pages)}. Import the others too.`,
  );
}

export const outcomeOf = ({ previous, changed, before, after }: Imported): string =>
  `Imported ${plural(previous.length, 'wallet')}, of which ${chips(changed)} changed. ` +
  `Together they held ${chips(before)}, and now hold ${chips(after)}.`;

export const seatedOf = (memberIds: string[], show: (memberId: string) => string): string =>
  `Nothing was imported, because listed members are seated: ${someOf(memberIds, show)}. ` +
  'Have them `/leave`, or use `/floor kick` or `/floor close`, and import again.';

export const importText = {
  description: "Set members' wallets from a CSV or JSON file, after a preview",
  file: "CSV with id and balance (or cash and bank), or UnbelievaBoat's leaderboard as JSON",
  foreign: 'Baize fetches files only from Discord. Attach the file itself to the command.',
  failed: 'The file could not be fetched from Discord. Nothing was imported; try again.',
  refused: '### Nothing was imported',
  preview: (reading: Reading, before: number, seatedIds: string[]): string =>
    lines(
      '### Import these balances?',
      summaryOf(reading),
      ...reading.holdings.slice(0, ROWS_SHOWN).map(([id, balance]) => `- ${mention(id)}: ${chips(balance)}`),
      reading.holdings.length > ROWS_SHOWN &&
        `And ${chips(reading.holdings.length - ROWS_SHOWN)} more; all are attached.`,
      `This **replaces** their wallets, which now hold ${chips(before)}. They get no starting chips. Nobody else is touched.`,
      seatedIds.length > 0 && `**These must leave their tables before you confirm:** ${someOf(seatedIds, mention)}.`,
    ),
  working: (count: number): string => `Importing ${plural(count, 'wallet')}…`,
  seated: (memberIds: string[]): string => seatedOf(memberIds, mention),
  done: (imported: Imported): string =>
    lines(outcomeOf(imported), 'The previous balances are attached. Keep them: importing that file puts them back.'),
};

export const exportText = {
  description: "Download every member's balance as CSV",
  ledger: 'Attach the whole ledger too',
  done: (guildId: string, hasBalances: boolean, lacksLedger: boolean): string => {
    const tooLarge = (what: string, flag: string): string =>
      `${what} too large for Discord. Whoever runs the bot can use \`baize export --guild ${guildId}${flag}\`.`;
    return lines(
      hasBalances
        ? "Here is every member's balance, counting chips on tables. `/casino import` takes the file as it is."
        : tooLarge('The balances are', ''),
      lacksLedger && tooLarge('The ledger is', ' --ledger'),
      hasBalances && '-# A spreadsheet rounds long ids when it saves them, unless you open that column as text.',
    );
  },
};
