import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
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
  /** The Discord locales that do not read the fallback, each with its translator. */
  translations: ReadonlyMap<string, Translator>;
}

/** The first language is the fallback. */
export const LANGUAGES: readonly [Language, ...Language[]] = [readLanguage('en', 'en-GB', ['en-US', 'en-GB'])];

/** For the command line and the docs, which are always in English. */
export const ENGLISH: Translator = createTranslator(LANGUAGES[0]);

export function createCatalogue([first, ...others]: readonly [Language, ...Language[]] = LANGUAGES): Catalogue {
  const fallback = createTranslator(first);
  const translations = new Map(
    others.flatMap((language) => {
      const translator = createTranslator(language);
      return language.discordLocales.map((locale) => [locale, translator] as const);
    }),
  );
  return { fallback, translations, translatorFor: (locale) => translations.get(locale ?? '') ?? fallback };
}

function readLanguage(id: string, formatLocale: string, discordLocales: string[]): Language {
  const folder = new URL(`../../locales/${id}/`, import.meta.url);
  const entries = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => flatten(basename(file, '.json'), JSON.parse(readFileSync(new URL(file, folder), 'utf8'))));
  return { id, formatLocale, discordLocales, messages: Object.fromEntries(entries) };
}

function flatten(key: string, node: string | MessageTree): [key: string, message: string][] {
  if (typeof node === 'string') return [[key, node]];
  return Object.entries(node).flatMap(([name, child]) => flatten(`${key}.${name}`, child));
}
