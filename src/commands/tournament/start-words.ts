import { folded } from '../../games/shared/typed-text.ts';
import { meaning, perLanguage, rewording, spellings } from '../../games/shared/vocabulary.ts';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
const PLAIN_WORDS = [...WEEKDAYS, 'today', 'tonight', 'tomorrow', 'at', 'noon'] as const;
const ENGLISH_DAY = new RegExp(`\\b(?:${WEEKDAYS.join('|')}|today|tomorrow)\\b`, 'g');
/** These stand for words that are dealt with once the rest is in English. Folded text has no capitals. */
const MARKS = { ignored: 'X', onTheClock: 'H', morning: 'M', afternoon: 'A', evening: 'E' } as const;
/** The hours that each part of the day can follow. "12 de la noche" is refused, since it would be read as noon. */
const PARTS_OF_DAY: Record<string, { first: number; added: number }> = {
  [MARKS.morning]: { first: 1, added: 0 },
  [MARKS.afternoon]: { first: 1, added: 12 },
  [MARKS.evening]: { first: 4, added: 12 },
};
/** In French and Portuguese, `2h` is a wait and `20h` a time of day. Nobody means a start before this hour. */
const EARLIEST_HOUR = 7;

interface StartWords {
  /** The text without a leading "in", and with a unit for the minutes of `1h30`. */
  asWait(text: string): string;
  /** Whether the text is a bare hour that this language takes for a time of day, as French does `20h`. */
  isTimeOfDay(text: string): boolean;
  /** Gives what the English parser reads. A date in digits is left in the language's own order. */
  toEnglish(text: string): string;
  isDayFirst: boolean;
}

/** A month's name alone and in a date, in full and in short. Russian's are different words. */
function monthsIn(locale: string): [spelling: string, english: string][] {
  const styles = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);
  const formats = styles.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' }));
  const english = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 15)).flatMap((day) =>
    formats
      .flatMap((format) => format.formatToParts(day))
      .filter(({ type, value }) => type === 'month' && /\p{L}/u.test(value))
      .flatMap(({ value }) => meaning(`${value},${value.replace('.', '')}`, folded(english.format(day)))),
  );
}

function on24HourClock(whole: string, hour: string, minutes: string | undefined, mark: string): string {
  const { first = 0, added = 0 } = PARTS_OF_DAY[mark] ?? {};
  const ofHalf = added > 0 && Number(hour) > added ? Number(hour) - added : Number(hour);
  return ofHalf >= first && ofHalf < 12 ? `${ofHalf + added}${minutes ?? ':00'}` : whole;
}

/** A mark that is left over makes the text unreadable. So German's "am" is dropped, but not at the end of `12:30 am`. */
const withoutMarks = (text: string): string =>
  text
    .replace(/X |\bat (?!\d|noon)/g, '')
    .replace(/(\d)[.:](\d\d) ?H/, '$1:$2')
    .replace(/(\d) ?H(?:(\d\d)| (\d\d)$)?/, (_, hour, joined, apart) => `${hour}:${joined ?? apart ?? '00'}`)
    .replace(/\b(\d\d?)(:\d\d)? ?([MAE])/, on24HourClock)
    .replace(/(?<![\d.])(\d\d?)\.(\d\d?)(?:\.(\d{4})|\.?)(?=,? (?:at )?\d)/, (_, day, month, year) =>
      [day, month, year].filter(Boolean).join('/'),
    )
    .replace(/(\d)\. (?=[a-z])/, '$1 ');

/** The English parser needs no help with English. It has always read the month first. */
const ENGLISH_WORDS: StartWords = {
  asWait: (text) => text,
  isTimeOfDay: () => false,
  toEnglish: (text) => text,
  isDayFirst: false,
};

export const startWordsIn = perLanguage((t): StartWords => {
  if (t.language === 'en') return ENGLISH_WORDS;
  const reword = rewording([
    ...monthsIn(t.formatLocale),
    ...PLAIN_WORDS.flatMap((word) => meaning(t(`typed.starts.${word}`), word)),
    ...(Object.keys(MARKS) as (keyof typeof MARKS)[]).flatMap((word) =>
      meaning(t(`typed.starts.${word}`), MARKS[word]),
    ),
    ...meaning(t('typed.starts.dayAfterTomorrow'), 'in 2 days'),
  ]);
  const leading = spellings(t('typed.starts.in')).sort((a, b) => b.length - a.length);
  const order = new Intl.DateTimeFormat(t.formatLocale).formatToParts(0).map(({ type }) => type);
  return {
    asWait: (text) =>
      text
        .slice(leading.find((words) => text.startsWith(`${words} `))?.length ?? 0)
        .trim()
        .replace(/(?<=\d ?h ?)\d\d$/, '$&m'),
    isTimeOfDay(text) {
      const hour = Number(/^(\d\d?) ?H(?: ?\d\d)?$/.exec(reword(text))?.[1]);
      return hour >= EARLIEST_HOUR && hour < 24;
    },
    toEnglish(text) {
      if (text.search(ENGLISH_DAY) >= 0) return text;
      const english = withoutMarks(reword(text));
      // In "Montag morgen", the second word is the morning. The parser would take it for tomorrow.
      return (english.match(ENGLISH_DAY) ?? []).length > 1 ? '' : english;
    },
    isDayFirst: order.indexOf('day') < order.indexOf('month'),
  };
});
