import type { Language } from './translator.ts';

export type ListedLanguage = Pick<Language, 'id' | 'formatLocale' | 'discordLocales'>;

/** Every language that the bot speaks. The first is the source of the others, and stands in for what they lack. */
export const LISTED_LANGUAGES: readonly [ListedLanguage, ...ListedLanguage[]] = [
  { id: 'en', formatLocale: 'en-GB', discordLocales: ['en-US', 'en-GB'] },
  { id: 'es', formatLocale: 'es', discordLocales: ['es-ES', 'es-419'] },
  { id: 'pt-BR', formatLocale: 'pt-BR', discordLocales: ['pt-BR'] },
  { id: 'de', formatLocale: 'de', discordLocales: ['de'] },
  { id: 'fr', formatLocale: 'fr', discordLocales: ['fr'] },
  { id: 'ru', formatLocale: 'ru', discordLocales: ['ru'] },
];
