import { type Formatters, IntlMessageFormat, type PrimitiveType } from 'intl-messageformat';
import type { MessageArguments } from './messages.generated.ts';

/** The name of a file in `locales/en`, then the path to a message in it: `tables.buttons.join`. */
export type MessageKey = keyof MessageArguments;

/** A key that could be one of several messages needs the arguments of them all. */
type ArgumentsOf<Key extends MessageKey> = {
  [Each in Key]: (values: MessageArguments[Each]) => void;
}[Key] extends (values: infer All) => void
  ? All
  : never;

/** Writes the catalogue's messages in one language. */
export interface Translator {
  <Key extends MessageKey>(
    key: Key,
    ...values: [keyof ArgumentsOf<Key>] extends [never] ? [] : [values: ArgumentsOf<Key>]
  ): string;
  /** The language's id. Whatever caches words or pictures must have it in its key. */
  readonly language: string;
  /** The locale to give `Intl` for this language. */
  readonly formatLocale: string;
  number(value: number): string;
  /** A gain or a loss, such as +1,200 or −50. Zero has no sign. */
  signed(value: number): string;
  list(items: readonly string[], joinedBy?: 'and' | 'or'): string;
  /** The same language, with a server's own name for its play money. The name must be ready for a message. */
  naming(currency: string): Translator;
}

/** Every message may use these, and no caller passes them. */
export const CURRENCY_ARGUMENTS = ['currency', 'hasOwnCurrency'] as const;

type CurrencyValues = Record<(typeof CURRENCY_ARGUMENTS)[number], PrimitiveType>;

/** Words that are chosen before their reader is known. */
export type Phrase = (t: Translator) => string;

export interface Language {
  /** The name of its folder in `locales`. */
  id: string;
  formatLocale: string;
  /** Members and servers with these Discord locales read this language. */
  discordLocales: readonly string[];
  /** ICU messages, by key. */
  messages: Readonly<Record<string, string>>;
  /** The keys whose messages are the English ones, because the language has none of its own. */
  untranslated?: readonly string[];
}

/**
 * One set for all of a language's messages. By default each message makes its own, and finds one by writing its options
 * as JSON at every use. The options come from the catalogue, so there are few.
 */
function formattersFor(locale: string): Formatters {
  function remembering<Options, Made>(keyOf: (options?: Options) => unknown, make: (options?: Options) => Made) {
    const made = new Map<unknown, Made>();
    return (_locales?: unknown, options?: Options): Made => {
      const found = made.get(keyOf(options)) ?? make(options);
      made.set(keyOf(options), found);
      return found;
    };
  }
  const itself = (options: unknown): unknown => options;
  return {
    getNumberFormat: remembering(
      itself,
      (options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
    ),
    getDateTimeFormat: remembering(
      itself,
      (options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
    ),
    getPluralRules: remembering(
      (options?: Intl.PluralRulesOptions) => options?.type,
      (options) => new Intl.PluralRules(locale, options),
    ),
  };
}

const ENGLISH_PLURALS = formattersFor('en').getPluralRules;

/** ICU gives a meaning to braces, and to the apostrophe that quotes them. */
const SYNTAX = /[{}']/;

export function createTranslator({ id, formatLocale, messages, untranslated = [] }: Language): Translator {
  /** Most messages have no argument, and these need no formatting. */
  const parsed = new Map<string, IntlMessageFormat | string>();
  const numbers = new Intl.NumberFormat(formatLocale);
  const lists = {
    and: new Intl.ListFormat(formatLocale),
    or: new Intl.ListFormat(formatLocale, { type: 'disjunction' }),
  };
  // Without `ignoreTag`, the parser takes Discord's mentions and timestamps for markup.
  const options = { ignoreTag: true, formatters: formattersFor(formatLocale) };

  // By Russian's rules for plurals, an English message would say "21 second".
  const inEnglish = { ...options, formatters: { ...options.formatters, getPluralRules: ENGLISH_PLURALS } };

  function parse(key: string): IntlMessageFormat | string {
    const message = messages[key];
    if (message === undefined) throw new Error(`The language ${id} has no message ${key}`);
    if (!SYNTAX.test(message)) {
      parsed.set(key, message);
      return message;
    }
    const format = new IntlMessageFormat(
      message,
      formatLocale,
      undefined,
      untranslated.includes(key) ? inEnglish : options,
    );
    parsed.set(key, format);
    return format;
  }

  function translate(key: string, currency: CurrencyValues, values?: unknown): string {
    const message = parsed.get(key) ?? parse(key);
    if (typeof message === 'string') return message;
    // Spreading objects of so many shapes is several times slower than this.
    return message.format(values ? Object.assign({}, currency, values) : currency) as string;
  }

  const translatorWith = (currency: CurrencyValues): Translator =>
    Object.assign((key: string, values?: unknown) => translate(key, currency, values), {
      language: id,
      formatLocale,
      number: numbers.format,
      signed: (value: number) => `${value > 0 ? '+' : value < 0 ? '−' : ''}${numbers.format(Math.abs(value))}`,
      list: (items: readonly string[], joinedBy: 'and' | 'or' = 'and') => lists[joinedBy].format(items),
      naming: (name: string) => translatorWith({ currency: name, hasOwnCurrency: true }),
    });

  return translatorWith({ currency: messages['general.defaultCurrency'], hasOwnCurrency: false });
}
