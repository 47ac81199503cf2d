import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LISTED_LANGUAGES, type ListedLanguage } from './languages.ts';
import { createTranslator, type Language, type Translator } from './translator.ts';

interface MessageTree {
  [name: string]: string | MessageTree;
}

/** Every language that the bot speaks. */
export interface Catalogue {
  /** Whoever has no language of their own here reads this one, and commands are registered in it. */
  fallback: Translator;
  /** The translator for a Discord locale, such as `en-US`. Null stands for a locale that is not known. */
  translatorFor(discordLocale: string | null): Translator;
  /** The Discord locales that do not read the fallback, each with its translator. It reads every language. */
  translations(): ReadonlyMap<string, Translator>;
}

const [SOURCE, ...TRANSLATED] = LISTED_LANGUAGES;
const english: Language = { ...SOURCE, messages: messagesIn(SOURCE.id) };

/** The first language is the fallback. Each of the others is read when its messages are first asked for. */
export const LANGUAGES: readonly [Language, ...Language[]] = [english, ...TRANSLATED.map(readLater)];

/** For the command line and the docs, which are always in English. */
export const ENGLISH: Translator = createTranslator(english);

/** The language, with all of its messages, that a Discord locale reads. */
export const languageFor = (discordLocale: string | null): Language =>
  LANGUAGES.find(({ discordLocales }) => discordLocales.includes(discordLocale ?? '')) ?? english;

export function createCatalogue([first, ...others]: readonly [Language, ...Language[]] = LANGUAGES): Catalogue {
  const fallback = translatorOfLanguage(first);
  const byLocale = new Map(others.flatMap((language) => language.discordLocales.map((locale) => [locale, language])));
  const translatorFor = (locale: string | null): Translator => {
    const language = byLocale.get(locale ?? '');
    return language ? translatorOfLanguage(language) : fallback;
  };
  const translations = () => new Map([...byLocale.keys()].map((locale) => [locale, translatorFor(locale)]));
  return { fallback, translatorFor, translations };
}

const translators = new WeakMap<Language, Translator>([[english, ENGLISH]]);

/** There is one for each language, so that a message is parsed once. */
export function translatorOfLanguage(language: Language): Translator {
  const t = translators.get(language) ?? createTranslator(language);
  translators.set(language, t);
  return t;
}

/** Translation tools write an empty string for a message that nobody has translated, so that counts as missing. */
export function withFallback(own: Language['messages']): Pick<Language, 'messages' | 'untranslated'> {
  const keys = Object.keys(english.messages);
  return {
    messages: Object.fromEntries(keys.map((key) => [key, own[key] || (english.messages[key] ?? '')])),
    untranslated: keys.filter((key) => !own[key]),
  };
}

function readLater(listed: ListedLanguage): Language {
  let read: ReturnType<typeof withFallback> | undefined;
  const contents = () => (read ??= withFallback(messagesIn(listed.id)));
  return {
    ...listed,
    get messages() {
      return contents().messages;
    },
    get untranslated() {
      return contents().untranslated;
    },
  };
}

/** The messages in a folder of `locales`, just as they are written. */
export function messagesIn(id: string): Record<string, string> {
  const folder = new URL(`../../locales/${id}/`, import.meta.url);
  const entries = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => flatten(basename(file, '.json'), JSON.parse(readFileSync(new URL(file, folder), 'utf8'))));
  return Object.fromEntries(entries);
}

function flatten(key: string, node: string | MessageTree): [key: string, message: string][] {
  if (typeof node === 'string') return [[key, node]];
  return Object.entries(node).flatMap(([name, child]) => flatten(`${key}.${name}`, child));
}
