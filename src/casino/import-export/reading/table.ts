/** A cell's text. A JSON number is set apart, because its point is never a thousands separator. */
export type Cell = string | { number: string };

/** Where a row is in its file. */
export interface Place {
  /** The row's number in a spreadsheet, or the record's in JSON. Both count from 1. */
  row: number;
  /** The key under which a JSON object holds it, which is easier to find than a number. */
  key?: string;
}

export interface Row extends Place {
  /** By the index of their column. A JSON record has none for a field that it lacks. */
  cells: Readonly<Record<number, Cell | undefined>>;
  /** The ids in the keys that lead to it, outermost first. They may be a member's or a server's. */
  keyIds: readonly string[];
}

/** What a CSV or JSON file holds, before any column is chosen or any cell checked. */
export interface Table {
  /** A nested field is named by its path, as in `economy.bank`. */
  header: string[];
  rows: Row[];
  /** Rows under the header that name no member: a sum, a remark, the header again. */
  skippedRows: number[];
  /** The parts of a JSON file that are in no row. */
  otherParts: string[];
  paging: Paging;
}

export interface Paging {
  /** How many pages the leaderboard says that it has, and how many of them the file holds. */
  pages: number;
  pagesHeld: number;
  /** It says that another page follows, though perhaps not how many. */
  hasNextPage: boolean;
  /** It says which page it is, but not how many there are. */
  isUncounted: boolean;
}

export const UNPAGED: Paging = { pages: 1, pagesHeld: 1, hasNextPage: false, isUncounted: false };

/** The parser leaves the quotes on a cell that has a space after them. */
export const textOf = (cell: Cell = ''): string =>
  typeof cell === 'string' ? cell.trim().replace(/^"(.*)"$/, '$1') : cell.number;

export const isFilled = (cell: Cell | undefined): cell is Cell => textOf(cell) !== '';

export const placeOf = ({ row, key }: Place): Place => (key === undefined ? { row } : { row, key });
