import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { ENGLISH, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { createTranslator } from '../../src/i18n/translator.ts';

const ASCII = 'abcdefghijklmnopqrstuvwxyz';
const CYRILLIC = 'абцдефгхийклмнопярстувшжыз';

/** Every letter becomes a Cyrillic one, so lengths stay as they are and any English that is left stands out. */
const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[ASCII.indexOf(letter.toLowerCase())];
    return letter === letter.toLowerCase() ? other : other.toUpperCase();
  });

function translated(elements) {
  return elements.map((element) => {
    if (element.type === TYPE.literal) return { ...element, value: pseudo(element.value) };
    if (!element.options) return element;
    const options = Object.entries(element.options).map(([name, { value }]) => [name, { value: translated(value) }]);
    return { ...element, options: Object.fromEntries(options) };
  });
}

/** Russian's formats go with it, so that dates and the "and" of a list have no Latin letters either. */
const FORMATS = { id: 'pseudo', formatLocale: 'ru', discordLocales: ['ru'] };

/** Each message is disguised when it is first used. It keeps its own language's rules for plurals. */
function disguised({ messages, formatLocale }) {
  const get = (_, key) => messages[key] && printAST(translated(parse(messages[key], { ignoreTag: true })));
  return createTranslator({ ...FORMATS, formatLocale, messages: new Proxy({}, { get }) });
}

function longestOf(translators, formats) {
  function t(key, values) {
    // Lists of what members type are shown nowhere, and must agree with each other.
    const versions = (/(^|\.)typed\./.test(key) ? translators.slice(0, 1) : translators).map((one) => one(key, values));
    return versions.reduce((longest, words) => (words.length > longest.length ? words : longest));
  }
  const naming = (name) =>
    longestOf(
      translators.map((one) => one.naming(name)),
      formats,
    );
  return Object.assign(t, formats, { naming });
}

/**
 * Its `ru` words each message in every language, and gives the longest. So one walk formats every language's messages
 * with real arguments, and a screen that is within Discord's limits here is within them in each language.
 */
export function pseudoCatalogue() {
  const t = longestOf(LANGUAGES.map(disguised), createTranslator({ ...LANGUAGES[0], ...FORMATS }));
  return {
    fallback: ENGLISH,
    translatorFor: (locale) => (locale === 'ru' ? t : ENGLISH),
    translations: () => new Map([['ru', t]]),
  };
}
