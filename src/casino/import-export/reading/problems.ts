import type { Place } from './table.ts';

export { WALLET_CAP } from '../../../economy/wallet-cap.ts';

export const MOST_BYTES = 10 * 1024 * 1024;
export const MOST_ROWS = 200_000;
/** It holds for CSV. JSON is often saved as one line. */
export const LONGEST_ROW = 20_000;
/** These hold for JSON: how deeply it is nested, its values, and the different names of its members' fields. */
export const DEEPEST = 64;
export const MOST_VALUES = 8 * MOST_ROWS;
export const MOST_FIELDS = 1000;

type FileCause = 'tooLarge' | 'tooManyRows' | 'workbook' | 'database' | 'notText' | 'empty';
type JsonCause =
  'badJson' | 'badValue' | 'notAList' | 'twoLists' | 'twoKeys' | 'tooDeep' | 'tooManyValues' | 'tooManyFields';
type ColumnCause =
  'noColumns' | 'noMoney' | 'twoColumns' | 'twoIds' | 'twoMoneys' | 'twoCurrencies' | 'balanceAndBank' | 'scaled';
type ServerCause = 'severalServers' | 'otherServers' | 'serversWithoutIds' | 'noServer' | 'tooManyIds';
type IdCause = 'noId' | 'notAnId' | 'roundedId' | 'zeroedId' | 'listedTwice';
export type FigureCause = 'noFigure' | 'notANumber' | 'fraction' | 'ambiguous' | 'roundedFigure' | 'hugeFigure';
type RowCause = 'openQuote' | 'extraCells' | 'wrongTotal' | 'longRow' | 'secondHeader';

/** Why a file cannot be imported. */
export interface Problem extends Partial<Place> {
  cause: FileCause | JsonCause | ColumnCause | ServerCause | IdCause | FigureCause | RowCause;
  value?: string;
  /** The names of the columns that it concerns. */
  columns?: string[];
  /** The ids of the servers that the file is about. */
  servers?: string[];
  /** Where a member who is listed twice came first. */
  firstRow?: number;
}

export const isProblem = (result: unknown): result is Problem =>
  typeof result === 'object' && result !== null && 'cause' in result;

/** It is thrown to end a parser or a search early. */
export class Stop extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

export interface Unreadable {
  refused: 'unreadable';
  /** The first few of `count`. */
  problems: Problem[];
  count: number;
}

const PROBLEMS_KEPT = 10;

export function unreadable(problems: Problem[]): Unreadable {
  return { refused: 'unreadable', problems: problems.slice(0, PROBLEMS_KEPT), count: problems.length };
}
