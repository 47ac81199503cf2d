import { idsInKey, looksLikeId, readId } from './cells.ts';
import { excludesBank, isId, isMoney, type Kind, meaningOf, plainName } from './names.ts';
import { isProblem, type Problem } from './problems.ts';
import { isFilled, type Row, type Table, textOf } from './table.ts';

/** The indexes of the columns that are read. */
export interface Columns extends MoneyColumns {
  /** A row's member is in the first of these that it has. There are none where only keys hold the ids. */
  ids: number[];
  /** Each holds a server's id and a member's, joined. */
  joinedIds: number[];
  server: number | undefined;
}

interface MoneyColumns {
  /** The balance is their sum. */
  parts: number[];
  /** Each must agree with the balance, and is the balance of a record that has no parts. */
  totals: number[];
  /** They could be the money too, so the file is refused unless they agree with it. */
  rivals: number[];
}

/** Chooses the columns by their names and what they hold. It refuses a file that could be read in two ways. */
export function columnsOf(table: Table, guildId: string | undefined): Columns | Problem {
  const [ids, money, server] = [idColumns(table), moneyColumns(table), serverColumn(table, guildId)];
  if (isProblem(ids)) return ids;
  if (isProblem(money)) return money;
  if (isProblem(server)) return server;
  const names = table.header.map(plainName);
  const twin = [...ids.ids, ...money.parts, ...money.totals].find(
    // A database's `_id` is no twin of `id`.
    (at) => names[at] !== 'id' && names.indexOf(names[at] ?? '') !== names.lastIndexOf(names[at] ?? ''),
  );
  return twin === undefined ? { ...ids, ...money, server } : about('twoColumns', table, [twin]);
}

export const namesOf = ({ header }: Table, columns: number[]): string[] => columns.map((at) => header[at] ?? '');

const about = (cause: Problem['cause'], table: Table, columns: number[]): Problem => ({
  cause,
  columns: namesOf(table, columns),
});

const ofKind = ({ header }: Table, isWanted: (kind: Kind) => boolean): number[] =>
  [...header.entries()].flatMap(([at, name]) => (isWanted(meaningOf(name).kind) ? [at] : []));

const holds = ({ rows }: Table, at: number, test: (text: string) => boolean): boolean =>
  rows.some(({ cells }) => test(textOf(cells[at])));

function varies(table: Table, at: number): boolean {
  const first = textOf(table.rows.find(({ cells }) => isFilled(cells[at]))?.cells[at]);
  return holds(table, at, (text) => text !== '' && text !== first);
}

/** Whether a row has one id in the first of these columns, and another in any of the rest. */
function disagree({ rows }: Table, [first, ...others]: number[]): boolean {
  const differ = ({ cells }: Row, a: number, b: number): boolean =>
    isFilled(cells[a]) && isFilled(cells[b]) && readId(cells[a]) !== readId(cells[b]);
  return first !== undefined && others.some((other) => rows.some((row) => differ(row, first, other)));
}

function idColumns(table: Table): Pick<Columns, 'ids' | 'joinedIds'> | Problem {
  const [sure, unsure] = [ofKind(table, (kind) => kind === 'memberId'), ofKind(table, (kind) => kind === 'anyId')];
  const joinedIds = ofKind(table, isId).filter((at) => holds(table, at, (text) => idsInKey(text).length > 1));
  const withIds = (columns: number[]): number[] =>
    columns.filter((at) => !joinedIds.includes(at) && holds(table, at, looksLikeId));
  // A column `id` in a file that also has `user_id` is a database's own key.
  const [best = [], ...worse] = [withIds(sure), withIds(unsure)].filter((columns) => columns.length > 0);
  if (disagree(table, best)) return about('twoIds', table, best);
  if (best.length > 0 || joinedIds.length > 0) {
    const isLacking = table.rows.some(({ cells }) => best.every((at) => cells[at] === undefined));
    return { ids: isLacking ? [...best, ...worse.flat()] : best, joinedIds };
  }
  if (table.rows.every(({ key }) => key !== undefined)) return { ids: [], joinedIds };
  // No column holds an id, so each row is told what is wrong with the likeliest.
  return { ids: [...sure, ...unsure].slice(0, 1), joinedIds };
}

/** Besides the usual names, a column of ids that holds the imported server's is taken for the server's. */
function serverColumn(table: Table, guildId: string | undefined): number | undefined | Problem {
  const named = ofKind(table, (kind) => kind === 'server');
  const withIds = named.filter((at) => holds(table, at, looksLikeId));
  if (disagree(table, withIds)) return about('twoIds', table, withIds);
  const server =
    withIds[0] ??
    ofKind(table, (kind) => kind === 'unknown' || kind === 'unrelated').find(
      (at) =>
        !holds(table, at, (text) => text !== '' && !looksLikeId(text)) && holds(table, at, (text) => text === guildId),
    );
  if (server !== undefined) return server;
  const mixed = [...named, ...ofKind(table, (kind) => kind === 'serverName')].find((at) => varies(table, at));
  return mixed === undefined ? undefined : about('serversWithoutIds', table, [mixed]);
}

function moneyColumns(table: Table): MoneyColumns | Problem {
  const { header } = table;
  const hasFigures = (at: number): boolean => holds(table, at, (text) => /\p{Nd}/u.test(text));
  // A column `currency` may hold the money, or its name.
  const isUnit = (at: number): boolean => plainName(header[at] ?? '') === 'currency' && !hasFigures(at);
  const named = ofKind(table, isMoney);
  const mixed = [...ofKind(table, (kind) => kind === 'unit'), ...named.filter(isUnit)].find((at) => varies(table, at));
  if (mixed !== undefined) return about('twoCurrencies', table, [mixed]);

  const all = named.filter((at) => !isUnit(at));
  const direct = all.filter((at) => !meaningOf(header[at] ?? '').isNested);
  const first = (kind: Kind): number[] =>
    (direct.length > 0 ? direct : all).filter((at) => meaningOf(header[at] ?? '').kind === kind).slice(0, 1);
  const [cash, bank, balance, total] = [first('cash'), first('bank'), first('balance'), first('total')];
  const choose = (parts: number[], totals: number[], within: number[] = []): MoneyColumns => ({
    parts,
    totals,
    rivals: [...all, ...ofKind(table, (kind) => kind === 'maybeMoney').filter(hasFigures)].filter(
      (at) => ![...parts, ...totals, ...within].includes(at),
    ),
  });

  if (all.length === 0) return about('noMoney', table, [...header.keys()]);
  if (cash.length > 0 && bank.length > 0) return choose([...cash, ...bank], total);
  if (balance.length > 0 && bank.length > 0) {
    // Some bots call the cash "balance", and others the sum. Only a total tells which.
    if (total.length > 0 && holds(table, total[0] ?? 0, Boolean)) return choose(total, [], [...balance, ...bank]);
    const pair = [...balance, ...bank];
    return namesOf(table, balance).every(excludesBank) ? choose(pair, []) : about('balanceAndBank', table, pair);
  }
  if (balance.length > 0) return choose(balance, total);
  return total.length > 0 ? choose(total, [], [...cash, ...bank]) : choose([...cash, ...bank], []);
}
