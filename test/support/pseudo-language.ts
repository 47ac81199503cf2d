import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { LANGUAGES } from '../../src/i18n/catalogue.ts';

const ASCII = 'abcdefghijklmnopqrstuvwxyz';
const CYRILLIC = 'абцдефгхийклмнопярстувшжыз';

/** Every letter becomes a Cyrillic one, so lengths stay as they are and any English that is left stands out. */
export const pseudo = (text) =>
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
export const PSEUDO_LANGUAGE = {
  id: 'pseudo',
  formatLocale: 'ru',
  discordLocales: ['ru'],
  messages: Object.fromEntries(
    Object.entries(LANGUAGES[0].messages).map(([key, message]) => [
      key,
      printAST(translated(parse(message, { ignoreTag: true }))),
    ]),
  ),
};
