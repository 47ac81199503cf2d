import { hasId, idsInKey, looksLikeId, namesInKey, readId } from './cells.ts';
import { pairIn, unpacked, withRecords } from './json-stores.ts';
import { cellOf, type Fields, isFields } from './json-text.ts';
import {
  holdsFigure,
  isId,
  isMoney,
  isWrapper,
  LONE_VALUE,
  listsOtherThings,
  meaningOf,
  namesServers,
} from './names.ts';
import { DEEPEST, isProblem, MOST_FIELDS, MOST_VALUES, Stop } from './problems.ts';
import { type Cell, isFilled, textOf } from './table.ts';

export type Field = [name: string, cell: Cell];

/** Something in a JSON document that may be a member's balance: a record, or a lone value under an id. */
export interface Entry {
  /** The names on the way to it, without the ids: `MEMBER` for Red's bank, `money` for the key `money_1_2`. */
  path: string;
  keyIds: readonly string[];
  /** The key that it is under. An item of a list has none. */
  key: string | undefined;
  /** What the records around it say of its server. */
  server: Field | undefined;
  /** A record's fields, or else the lone value. */
  content: Field[] | Cell;
  /** It is a record with an id and money. */
  isMember: boolean;
}

export interface Found {
  entries: Entry[];
  /** The values that are in no entry, each named by its path. */
  loose: Field[];
}

/** What is known of a value from the way to it. */
interface Trail extends Pick<Entry, 'keyIds' | 'key' | 'server'> {
  names: readonly string[];
  /** Nothing here is the balance of the innermost id, so only a further id can begin one. */
  isInMember: boolean;
  depth: number;
}

/** A record's fields are looked for this many levels down. Deeper ones are found as records of their own. */
const FIELD_DEPTH = 4;
const LONGEST_NAME = 100;
/** A balance under this many different ids is refused, so no more are kept. */
const MOST_IDS = 4;

const pathOf = (...names: string[]): string => names.filter(Boolean).join('.').slice(-LONGEST_NAME);
const isUnrelated = (name: string): boolean => meaningOf(name).kind === 'unrelated';
const isIdField = ([name, cell]: Field): boolean => isId(meaningOf(name).kind) && looksLikeId(textOf(cell));
const isServerField = ([name, cell]: Field): boolean => meaningOf(name).kind === 'server' && isFilled(cell);
/** A field `balances` may hold other members. */
const isMoneyField = ([name, cell]: Field): boolean => isMoney(meaningOf(name).kind) && holdsFigure(name, textOf(cell));

export const isLone = ({ content }: Entry): boolean => !Array.isArray(content);
const holdsMoney = (entry: Entry): boolean =>
  entry.isMember || (isLone(entry) && isMoney(meaningOf(nameOfLoneValue(entry.path)).kind));

export const nameOfLoneValue = (path: string): string =>
  path.split('.').every((name) => name === '' || isWrapper(name) || namesServers(name)) ? LONE_VALUE : path;

/** Finds everything that may be a balance, in lists and under keys, at any depth. It throws `Stop` at a limit. */
export function entriesIn(document: unknown): Found {
  const found: Found = { entries: [], loose: [] };
  const { entries, loose } = found;
  let visits = 0;

  function add({ names, keyIds, key, server }: Trail, content: Entry['content'], isMember = false): void {
    entries.push({ path: pathOf(...names), keyIds, key, server, content, isMember });
  }

  function visit(stored: unknown, trail: Trail): void {
    // JSON that is stored as text inside the document was not counted when the document was.
    visits += 1;
    if (visits > MOST_VALUES) throw new Stop({ cause: 'tooManyValues' });
    if (trail.depth > DEEPEST) throw new Stop({ cause: 'tooDeep' });
    const value = withRecords(stored);
    const pair = pairIn(value);
    if (pair) {
      if (!trail.isInMember && looksLikeId(pair[0])) refuseDamagedId(pair[0]);
      visitKey(pair[0], unpacked(pair[1]), trail);
    } else if (Array.isArray(value) && value.some((item) => cellOf(item) === undefined)) {
      const inList = { ...trail, key: undefined, depth: trail.depth + 1 };
      for (const item of value) visit(item, inList);
    } else if (isFields(value)) visitRecord(value, trail);
    else if (!trail.isInMember) add(trail, []);
  }

  function visitKey(key: string, value: unknown, outer: Trail): void {
    const cell = cellOf(value);
    if (cell !== undefined && outer.isInMember && !hasId(key)) return;
    const trail = through(key, outer);
    if (cell === undefined && !listsOtherThings(key)) visit(value, trail);
    else if (cell !== undefined && hasId(key) && trail.keyIds.length > 0) add(trail, cell);
    else if (!outer.isInMember) loose.push([pathOf(...trail.names), cell ?? '']);
  }

  /** Returns whether the record holds members of its own, as a server with a bank of its own does. */
  function visitFields(record: Fields, trail: Trail): boolean {
    const keys = Object.keys(record);
    if (!trail.isInMember && keys.some(hasId)) keys.forEach(refuseDamagedId);
    let holdsMembers = false;
    for (const key of keys) {
      const before = entries.length;
      visitKey(key, record[key], trail);
      if (hasId(key) || isWrapper(key)) holdsMembers ||= entries.slice(before).some(holdsMoney);
    }
    return holdsMembers;
  }

  function visitRecord(record: Fields, trail: Trail): void {
    const fields = fieldsOf(record);
    const idFields = fields.filter(isIdField);
    const [hasOwnId, isKeyed] = [idFields.length > 0, hasId(trail.key ?? '')];
    const isNew = hasOwnId || !trail.isInMember;
    const isMember = isNew && (hasOwnId || trail.keyIds.length > 0) && fields.some(isMoneyField);

    const [entriesBefore, looseBefore] = [entries.length, loose.length];
    const servers = fields.filter(isServerField);
    const holdsMembers = visitFields(record, {
      ...trail,
      keyIds: [...new Set([...trail.keyIds, ...idFields.flatMap(([, cell]) => idsInKey(textOf(cell)))])].slice(
        -MOST_IDS,
      ),
      server: servers.find(([, cell]) => looksLikeId(textOf(cell))) ?? trail.server ?? servers[0],
      isInMember: isMember || trail.isInMember,
    });
    const holdsEntries = entries.slice(entriesBefore).some((entry) => entry.isMember || isLone(entry));
    // A record that stands where a member would is kept even without money, so that it is refused or counted.
    const standsAsMember = isNew && (hasOwnId || isKeyed || (trail.key === undefined && trail.depth > 0));
    if (isMember ? holdsMembers : holdsEntries || !standsAsMember) return;

    if (!holdsEntries) entries.length = entriesBefore;
    loose.length = looseBefore;
    // A record with its own id may be under any key, such as a username, and that key does not name a list.
    const ownNames = hasOwnId && !isKeyed ? namesInKey(trail.key ?? '').length : 0;
    add({ ...trail, names: trail.names.slice(0, trail.names.length - ownNames) }, fields, isMember);
  }

  visit(document, { names: [], keyIds: [], key: undefined, server: undefined, isInMember: false, depth: 0 });
  return found;
}

/** Among ids, a number of another length is an id that was damaged. */
function refuseDamagedId(key: string): void {
  const id = /^\d[\d.,e+]*$/i.test(key) && !hasId(key) && readId(key);
  if (isProblem(id)) throw new Stop(id);
}

/** The trail on the far side of a key, which may hold names and ids together. */
function through(key: string, trail: Trail): Trail {
  const [ids, names] = [idsInKey(key), [...trail.names, ...namesInKey(key)].slice(-FIELD_DEPTH)];
  const next = { ...trail, key, names, depth: trail.depth + 1 };
  const [only] = ids;
  // An amount under `daily` is not a balance, though a list of members under `ranking` has some.
  if (only === undefined) return isUnrelated(key) && trail.keyIds.length > 0 ? { ...next, isInMember: true } : next;
  const label = names.at(-1) ?? '';
  const isServer = ids.length === 1 && trail.server === undefined && namesServers(label);
  if (isServer) return { ...next, server: ['guild', only], isInMember: false };
  return { ...next, keyIds: [...trail.keyIds, ...ids].slice(-MOST_IDS), isInMember: false };
}

/** The fields of a record and of the records in it, except those that are about somebody else. */
function fieldsOf(record: Fields, prefix = '', depth = 1): Field[] {
  const fields: Field[] = [];
  for (const key of Object.keys(record)) {
    if (hasId(key)) continue;
    const [name, value] = [pathOf(prefix, key), record[key]];
    if (isFields(value)) fields.push(...innerFields(value, name, depth));
    else fields.push([name, cellOf(value) ?? '[…]']);
    if (fields.length > MOST_FIELDS) throw new Stop({ cause: 'tooManyFields' });
  }
  return fields;
}

function innerFields(record: Fields, name: string, depth: number): Field[] {
  const fields = depth < FIELD_DEPTH && !isUnrelated(name) ? fieldsOf(record, name, depth + 1) : [];
  const own = fields.map(([path, cell]): Field => [path.slice(name.length + 1), cell]);
  if (own.some(isIdField) && own.some(isMoneyField)) return [];
  return fields.length > 0 ? fields : [[name, '{…}']];
}
