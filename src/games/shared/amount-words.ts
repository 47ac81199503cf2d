import type { Translator } from '../../i18n/translator.ts';
import { meaning, perLanguage, spellings } from './vocabulary.ts';

/** The English words that a typed amount or number may hold, in lower case. They work for every member. */
export const AMOUNT_WORDS = {
  most: ['all', 'max', 'all in', 'all-in', 'allin'],
  least: ['min'],
  /** Percentages that have a name. */
  shares: new Map([
    ['half', 50],
    ['1/2', 50],
    ['½', 50],
    ['1/4', 25],
    ['¼', 25],
    ['3/4', 75],
    ['¾', 75],
  ]),
  /** They stand alone or follow a share. */
  pot: ['of the pot', 'the pot', 'full pot', 'of pot', 'pot'],
  /** The power of ten by which each multiplies the number before it. */
  scales: new Map(
    Object.entries({
      ...{ k: 3, thousand: 3 },
      ...{ m: 6, kk: 6, mil: 6, million: 6 },
      ...{ b: 9, kkk: 9, bn: 9, bil: 9, billion: 9, trillion: 12 },
    }),
  ),
  /** These name the play money in every server, whatever else it is called there. */
  money: ['chips', 'chip', '🪙'],
  /** A word of a server's own name for its money, with its singular or plural. */
  formsOf: (name: string): string[] => [
    name,
    name.replace(/ies$/, 'y'),
    /^.{3,}s$/.test(name) ? name.slice(0, -1) : `${name}s`,
  ],
  /** They may stand before a number that names something, as in "no. 17". */
  numberSigns: ['#', '№', 'numbers', 'number', 'num', 'nos', 'no', 'nr', 'nº', 'n°'],
};

export type AmountWords = typeof AMOUNT_WORDS;

/** A language's words together with the English ones. Where they differ, as on `mil`, the language's own count. */
export const amountWordsIn = perLanguage(
  (t: Translator): AmountWords => ({
    ...AMOUNT_WORDS,
    most: [...AMOUNT_WORDS.most, ...spellings(t('typed.amounts.all'))],
    least: [...AMOUNT_WORDS.least, ...spellings(t('typed.amounts.least'))],
    shares: new Map([...AMOUNT_WORDS.shares, ...meaning(t('typed.amounts.half'), 50)]),
    pot: [...AMOUNT_WORDS.pot, ...spellings(t('typed.amounts.pot'))],
    scales: new Map([
      ...AMOUNT_WORDS.scales,
      ...meaning(t('typed.amounts.thousand'), 3),
      ...meaning(t('typed.amounts.million'), 6),
      ...meaning(t('typed.amounts.billion'), 9),
      ...meaning(t('typed.amounts.trillion'), 12),
    ]),
    money: [...AMOUNT_WORDS.money, ...spellings(t('typed.amounts.money'))],
  }),
);
