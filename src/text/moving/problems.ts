import { plural } from '../format.ts';

interface Facts {
  /** The cell at fault, ready to show. */
  value: string;
  firstRow: number;
}

const AS_TEXT = 'Its digits are lost: export the balances again, and open the id column as text or not at all.';

const CAUSES = {
  tooLarge: () => 'The file is over 10 MB. Split it, and import the parts one by one.',
  tooManyRows: () => 'The file has over 200,000 rows. Split it, and import the parts one by one.',
  workbook: () => 'This is a workbook or an archive. Save its sheet as CSV, and import that.',
  notText: () => 'This is not a text file. It must be CSV or JSON.',
  empty: () => 'The file lists no members.',
  badJson: ({ value }) =>
    `The JSON is broken or cut off at line ${value.replace(/\D/g, '')}. Correct it there, or save it again.`,
  notAList: () => 'The JSON must be a list of members, each with user_id and a balance, bare or under "users".',
  tooRich: () => 'The balances add up to more than 9,000,000,000,000,000. Scale them down.',
  noColumns: () => 'No columns were found for ids and balances. Name them id and balance, or id, cash and bank.',
  twoColumns: ({ value }) => `Two columns are called ${value}. Delete or rename one.`,
  balanceAndBank: () =>
    'There is a balance and a bank, and the balance may or may not include the bank. ' +
    'Rename balance to cash to add them up, or delete the bank column.',
  noId: () => 'The id is missing. Fill it in, or delete the row.',
  notAnId: ({ value }) => `${value} is not a Discord id, which has 17 to 20 digits.`,
  roundedId: ({ value }) => `The id ${value} has been rounded by a spreadsheet. ${AS_TEXT}`,
  zeroedId: ({ value }) =>
    `The id ${value} looks rounded, as too many here do. Export the balances again; if it is right, write it as a mention.`,
  listedTwice: ({ value, firstRow }) => `${value} is listed twice, first in row ${firstRow}. Keep one of them.`,
  noFigure: () => 'The balance is missing. Write 0, or delete the row.',
  notANumber: ({ value }) => `${value} is not a number. Write it as 1200 or 1,200.`,
  fraction: ({ value }) => `${value} is not a whole number. Round it.`,
  ambiguous: ({ value }) =>
    `${value} could be thousands or a fraction, as other rows have decimals. Write it with digits alone.`,
  roundedFigure: ({ value }) => `${value} has been rounded by a spreadsheet. Write it out in full.`,
  hugeFigure: ({ value }) => `${value} is more than a wallet can hold, which is 9,000,000,000,000,000.`,
  openQuote: () => 'A quotation mark is never closed. Close it or remove it.',
  extraCells: ({ value }) => `${value} has more cells than the header. Put a number with a comma in it in quotes.`,
  wrongTotal: ({ value }) =>
    `The total ${value} does not agree with the rest of the row. Correct it, or delete the column.`,
} satisfies Record<string, (facts: Facts) => string>;

interface Problem {
  cause: keyof typeof CAUSES;
  row?: number;
  value?: string;
  firstRow?: number;
}

/** One line for each problem. `quote` makes a cell safe for wherever the lines are shown. */
export function problemsText(
  { problems, count }: { problems: Problem[]; count: number },
  quote: (value: string) => string,
): string[] {
  const told = problems.map(({ cause, row, value = '', firstRow = 0 }) => {
    const sentence = CAUSES[cause]({ value: quote(value), firstRow });
    return row === undefined ? sentence : `Row ${row}: ${sentence}`;
  });
  return count > told.length ? [...told, `And ${plural(count - told.length, 'more problem')}.`] : told;
}
