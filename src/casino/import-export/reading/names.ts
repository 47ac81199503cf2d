import { LRUCache } from 'lru-cache';

/** What a column's or a field's name says that it holds. */
export type Kind =
  | 'memberId'
  /** It may hold the member's id, but also a database's own key or a username. */
  | 'anyId'
  | 'server'
  | 'serverName'
  | 'cash'
  | 'bank'
  | 'balance'
  | 'total'
  /** It could be the money or a part of it, so it is never read and never passed over. */
  | 'maybeMoney'
  /** It says which of several moneys a row counts. */
  | 'unit'
  /** It is known not to be a balance, nor to hold any. */
  | 'unrelated'
  | 'unknown';

export interface Meaning {
  kind: Kind;
  /** It is under a field that Baize does not know, as in `rpg.coins`, and so gives way to one that is not. */
  isNested: boolean;
}

/**
 * It ends the name of a number that stands under an id by itself, and so is all that the member has. It cannot be seen,
 * and is taken out of every file as a byte-order mark.
 */
export const LONE_VALUE = '\ufeff';

const MONEY = 'balances?|bal|chips|coins?|credits?|money|amount|points|currency|gold|funds|dollars|bucks';
const FILLER = `(?:${MONEY}|user|member|player|current|in|on|of|value|byid|byuser)`;

/** These are tried in order on a name's letters, so `cash_in_bank` is a bank. */
const PATTERNS: [Kind, RegExp][] = [
  ['memberId', /^(?:discord(?:user)?|user|userdiscord|member|player)(?:id|snowflake)$|^id(?:discord|user|member)$/],
  ['anyId', /^(?:id|uid|key|user|member|player|snowflake|discord|author(?:id)?|accountid)$/],
  ['server', /^(?:id|fk|discord)*(?:guild|server)(?:u?id|fk|discord|snowflake)*$|^[gs]id$/],
  ['serverName', /^(?:guild|server)name$/],
  ['unit', /^currency(?:id|name|type|code)$/],
  ['bank', new RegExp(`^(?:${FILLER}|cash|total)*bank(?:s|ed)?(?:${FILLER}|cash|total)*$`)],
  ['cash', new RegExp(`^${FILLER}*(?:cash|wallets?|pockets?|purse|[io]nhand)(?:${FILLER}|cash)*$`)],
  ['balance', new RegExp(`^(?:account)?${FILLER}*(?:${MONEY})${FILLER}*$`)],
  ['total', new RegExp(`^(?:${FILLER}*total${FILLER}*|networth)$`)],
];

/** A word that makes a name mean something else: `bank_space`, `lastDaily`, `coins_spent`, `shop`. */
const UNRELATED_WORDS = new Set(
  `space limit max min cap capacity size slot level lvl tier upgrade rate interest multiplier boost rank count xp exp
  experience rep warn warning message last next time timestamp timeout date at cooldown cd streak daily weekly monthly
  hourly work rob beg earned earning spent won win lost loss losses gained given received stolen wagered gambled lifetime
  highest peak default start starting id name symbol emoji price cost reward inventory inv item shop history log
  transaction transfer setting config channel role invite vote karma`.split(/\s+/),
);
const MONEY_LIKE =
  /bank|wallet|cash|balance|money|coin|credit|chips|funds|saving|deposit|vault|stash|^(?:gems?|tokens|diamonds|safe)$/;

/** Fields that only wrap others, so that `economy.bank` means what `bank` does. */
const WRAPPER = /^(?:data|json|value|eco|economy|profiles?|accounts?|users?|members?|players?|global|leaderboard)$/;
const OTHER_THINGS = /^(?:history|logs?|transactions|transfers|inventory|shop|cooldowns|roles|channels|__proto__)$/i;
/** A leaderboard may repeat the record of whoever fetched it, as MEE6's does. */
const VIEWER = /^(?:player|me|viewer)$/;
const SERVERS = /^(?:guild|server)s?$/;

/** A remark in brackets is dropped from a name, unless it says which part of the money this is. */
const REMARK = /[([](?!(?:in )?(?:cash|wallet|bank)[)\]]).*?[)\]]/g;
const SCALED = /[([](?:in |x ?|× ?)?(?:[km]|thousands?|millions?|billions?|cents|1?,?000s?)[)\]]/i;

/** "User ID", "user_id" and "Balance ($)" lose all but their letters. */
export function plainName(name: string): string {
  return name
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(REMARK, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The figures under "Balance (thousands)" are not chips as they stand. */
export const isScaled = (name: string): boolean => SCALED.test(name);

/** A field `currency` may hold the money, or else its name or emoji, which can have digits too. */
export const holdsFigure = (name: string, text: string): boolean =>
  /\p{Nd}/u.test(text) && !(/\p{L}|:/u.test(text) && plainName(name).endsWith('currency'));

export const isWrapper = (name: string): boolean => WRAPPER.test(plainName(name));
export const namesServers = (name: string): boolean => SERVERS.test(plainName(name));
export const namesViewer = (key: string): boolean => VIEWER.test(key);
/** What is under such a key may have ids and amounts, but no balances. */
export const listsOtherThings = (key: string): boolean => OTHER_THINGS.test(key);
export const isMoney = (kind: Kind): boolean => ['cash', 'bank', 'balance', 'total'].includes(kind);
export const isId = (kind: Kind): boolean => kind === 'memberId' || kind === 'anyId';

/** Bots that call the money by these names keep the bank apart from it. Under other names some count it in. */
export const excludesBank = (name: string): boolean => /(?:money|coins?)$/.test(plainName(name));

/** A key-value store, such as quick.db or Enmap, has these two columns. */
export const isKeyName = (name: string): boolean => isId(meaningOf(name).kind);
export const isValueName = (name: string): boolean => /^(?:data|json|value)$/.test(plainName(name));

/** Every record of a file repeats the same few names. */
const meanings = new LRUCache<string, Meaning>({ max: 5000, memoMethod: readName });

export const meaningOf = (name: string): Meaning => meanings.memo(name);

function readName(name: string): Meaning {
  if (name.endsWith(LONE_VALUE)) return { kind: 'total', isNested: false };
  const path = name.split('.');
  const unwrapped = path.filter((part, at) => at === path.length - 1 || !isWrapper(part));
  const kind = knownKind(name) ?? knownKind(unwrapped.join('.'));
  if (kind) return { kind, isNested: false };
  const last = path.at(-1) ?? '';
  const inner = knownKind(last);
  // `meta.guild_id` is the server, but a nested `guild` may be a clan in a game.
  if (inner === 'server' && /id$/i.test(last)) return { kind: inner, isNested: true };
  if (isUnrelated(name) || listsOtherThings(name)) return { kind: 'unrelated', isNested: false };
  // Anything may have an amount or a total.
  if (inner && isMoney(inner) && !/^(?:amount|total)$/i.test(last)) return { kind: inner, isNested: true };
  return { kind: MONEY_LIKE.test(plainName(name)) ? 'maybeMoney' : 'unknown', isNested: false };
}

function knownKind(name: string): Kind | undefined {
  const plain = plainName(name);
  return PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0];
}

function isUnrelated(name: string): boolean {
  const words = name.split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
  // Some bots run the words together, as in `bankspace`.
  const besideMoney = plainName(name).replace(MONEY_LIKE, '');
  return [...words, besideMoney].some(
    (word) => UNRELATED_WORDS.has(word) || UNRELATED_WORDS.has(word.replace(/s$/, '')),
  );
}
