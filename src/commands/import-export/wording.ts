import type { Imported } from '../../casino/import-export/importing.ts';
import type { Balances } from '../../casino/import-export/reading/balances.ts';
import {
  DEEPEST,
  LONGEST_ROW,
  MOST_BYTES,
  MOST_FIELDS,
  MOST_ROWS,
  MOST_VALUES,
  type Unreadable,
  WALLET_CAP,
} from '../../casino/import-export/reading/problems.ts';
import { code, excerpt } from '../../discord/markdown.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines, printable, shortened } from '../../platform/text.ts';
import { firstFew, money } from '../wording.ts';

// `/casino import` and `baize import` share these words, so this file must not load discord.js.

const LIMITS = {
  mostMegabytes: MOST_BYTES / 1024 / 1024,
  mostRows: MOST_ROWS,
  longestRow: LONGEST_ROW,
  deepest: DEEPEST,
  mostValues: MOST_VALUES,
  mostFields: MOST_FIELDS,
  mostChips: WALLET_CAP,
};

export const shortList = (t: Translator, items: string[]): string => t.list(firstFew(t, items));

/** How a door shows what came from a file, so that it stays text. */
export interface Quoting {
  cell(text: string): string;
  name(text: string): string;
  mostNames: number;
}

const LONGEST_NAME = 24;
/** This is enough for the widest table that a known bot keeps, and leaves room in a message for the rest. */
const NAMES_SHOWN = 25;
const SERVERS_SHOWN = 5;

const inDiscord = (t: Translator): Quoting => ({
  cell: (text) => t('import-export.problems.quotedCell', { typed: excerpt(text) }),
  name: (text) => code(shortened(printable(text), LONGEST_NAME) || '?'),
  mostNames: NAMES_SHOWN,
});

const nameList = (t: Translator, names: string[], { name, mostNames }: Quoting): string =>
  t.list(
    firstFew(
      t,
      names.map((one, at) => (at < mostNames ? name(one) : one)),
      mostNames,
    ),
  );

/** What a file adds up to, which of its columns were read, and anything in it that was not taken as written. */
export function summaryOf(t: Translator, found: Balances, quoting = inDiscord(t)): string {
  const { holdings, total, debts, skippedRows, otherServerRows, withoutBalance, pages, pagesHeld, columns } = found;
  const list = (names: string[]): string => nameList(t, names, quoting);
  const isPartial = pages > pagesHeld;
  return lines(
    t('import-export.summary.total', { members: holdings.length, money: money(t, total) }),
    debts > 0 && t('import-export.summary.debts', { count: debts }),
    otherServerRows > 0 && t('import-export.summary.otherServers', { count: otherServerRows }),
    withoutBalance > 0 && t('import-export.summary.withoutBalance', { count: withoutBalance }),
    skippedRows.length > 0 &&
      t('import-export.summary.skipped', { count: skippedRows.length, rows: shortList(t, skippedRows.map(String)) }),
    isPartial && t('import-export.summary.somePages', { held: pagesHeld, pages }),
    !isPartial && found.hasNextPage && t('import-export.summary.nextPage'),
    found.isUncounted && !found.hasNextPage && t('import-export.summary.uncounted'),
    found.assumedServerId && t('import-export.summary.assumedServer', { id: found.assumedServerId }),
    columns.server.length > 0 && t('import-export.summary.server', { columns: list(columns.server) }),
    t('import-export.summary.ids', { count: columns.ids.length, columns: list(columns.ids) }),
    t('import-export.summary.money', { count: columns.money.length, columns: list(columns.money) }),
    columns.checked.length > 0 && t('import-export.summary.checked', { columns: list(columns.checked) }),
    columns.unused.length > 0 && t('import-export.summary.unused', { columns: list(columns.unused) }),
  );
}

export const outcomeOf = (t: Translator, { previous, changed, before, after }: Imported): string =>
  t('import-export.import.done', { count: previous.length, changed, before, after });

/** One line for each problem. */
export function problemLines(t: Translator, { problems, count }: Unreadable, quoting = inDiscord(t)): string[] {
  const listed = problems.map(({ cause, row, key, value = '', firstRow = 0, columns = [], servers = [] }) => {
    const problem = t(`import-export.problems.causes.${cause}`, {
      ...LIMITS,
      // The value is a line's number for `badJson`, the server's id for `otherServers`, and otherwise a cell.
      value,
      cell: quoting.cell(value),
      firstRow: `${firstRow}`,
      columns: nameList(t, columns, quoting),
      servers: t.list(firstFew(t, servers, SERVERS_SHOWN)),
    });
    if (key !== undefined) return t('import-export.problems.underKey', { key: quoting.cell(key), problem });
    return row === undefined ? problem : t('import-export.problems.inRow', { row: `${row}`, problem });
  });
  const unlisted = count - listed.length;
  return unlisted > 0 ? [...listed, t('import-export.problems.more', { count: unlisted })] : listed;
}
