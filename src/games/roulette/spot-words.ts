import { folded } from '../shared/typed-text.ts';
import { meaning, perLanguage, rewording } from '../shared/vocabulary.ts';
import { spotName } from './names.ts';
import { SPOTS, type Spot } from './spots.ts';

/** The English that the parser reads for each list of spellings in the catalogue. */
const ENGLISH_WORDS = {
  ...{ straight: 'straight', split: 'split', street: 'street', trio: 'trio', corner: 'corner' },
  ...{ topLine: 'top line', sixLine: 'six line', column: 'column', dozen: 'dozen' },
  ...{ red: 'red', black: 'black', odd: 'odd', even: 'even', low: 'low', high: 'high' },
  ...{ zero: 'zero', doubleZero: 'double zero', first: '1st', second: '2nd', third: '3rd', to: 'to', number: '#' },
} as const;
const WORDS = Object.keys(ENGLISH_WORDS) as (keyof typeof ENGLISH_WORDS)[];

interface SpotWords {
  /** Each spot by the name that members read, folded. */
  names: ReadonlyMap<string, Spot>;
  toEnglish(text: string): string;
}

export const spotWordsIn = perLanguage((t): SpotWords => {
  const reword = rewording(WORDS.flatMap((word) => meaning(t(`roulette.typed.${word}`), ENGLISH_WORDS[word])));
  return {
    names: new Map(SPOTS.map((spot) => [folded(spotName(t, spot)).replace(/[‐-―]/g, '-'), spot])),
    // Many languages write an ordinal as a bare digit, or after its noun.
    toEnglish: (text) =>
      reword(text)
        .replace(/^([123]) ?(column|dozen)$/, '$2 $1')
        .replace(/^(column|dozen) ([123])(?:st|nd|rd)$/, '$1 $2'),
  };
});
