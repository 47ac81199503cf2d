import type { ValueType } from '../games/shared/settings.ts';
import { folded } from '../games/shared/typed-text.ts';
import { LISTED_LANGUAGES, type ListedLanguage } from '../i18n/languages.ts';

/** Public messages follow the server's own language in Discord. */
export const AUTO = 'auto';

const IDS = LISTED_LANGUAGES.map(({ id }) => id);

/** Such as "German" and "Deutsch". */
function namesOf({ id }: ListedLanguage): string[] {
  const [bare = id] = id.split('-');
  return ['en', id].map((reader) => new Intl.DisplayNames(reader, { type: 'language' }).of(bare) ?? id);
}

export const language: ValueType<string> = {
  takes: (t) => t('settings.takes.language', { languages: t.list(IDS, 'or') }),
  examples: [AUTO, ...IDS],
  hasOnlyExamples: true,
  parse(typed) {
    if (typed === AUTO || IDS.includes(typed)) return typed;
    const text = folded(typed);
    const isMeant = (one: ListedLanguage): boolean =>
      [one.id, ...one.discordLocales, ...namesOf(one)].some((name) => folded(name) === text);
    return text === AUTO ? AUTO : LISTED_LANGUAGES.find(isMeant)?.id;
  },
  format: (value) => value,
};

/** The Discord locale of public messages, given `casino.language` and the server's own locale. */
export const publicLocale = (chosen: string, serverLocale: string | null): string | null =>
  LISTED_LANGUAGES.find(({ id }) => id === chosen)?.discordLocales[0] ?? serverLocale;
