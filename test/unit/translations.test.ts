import { readdirSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, it } from 'vitest';
import { createCatalogue, LANGUAGES, languageFor, messagesIn, withFallback } from '../../src/i18n/catalogue.ts';
import { CURRENCY_ARGUMENTS, createTranslator } from '../../src/i18n/translator.ts';
import { FONT } from '../../src/render/theme.ts';
import { LOCALES } from '../../src/sandbox/locales.ts';
import { language as setting } from '../../src/settings/language.ts';
import { familiesOf, lackingIn } from '../support/drawn-words.ts';

const [ENGLISH, ...OTHERS] = LANGUAGES;

const elementsIn = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsIn(value)),
  ]);
const elementsOf = (message) => elementsIn(parse(message, { ignoreTag: true }));

/** A translation may turn a number into a plural, or choose by a string. It must keep the cases that English has. */
function argumentsOf(elements) {
  const named = elements.filter(
    ({ type, value }) => type !== TYPE.literal && value && !CURRENCY_ARGUMENTS.includes(value),
  );
  const kindOf = ({ type }) => (type === TYPE.argument || type === TYPE.select ? 'text' : 'number');
  const cases = named.flatMap(({ type, value, options }) =>
    type === TYPE.select ? Object.keys(options).map((name) => `${value}=${name}`) : [],
  );
  return { names: [...new Set(named.map((element) => `${element.value}: ${kindOf(element)}`))].sort().join(), cases };
}

const SOURCE = new Map(
  Object.entries(ENGLISH.messages).map(([key, message]) => [key, argumentsOf(elementsOf(message))]),
);
const commandsIn = (message) => [...new Set(message.match(/(?<=`)\/[a-z]+/g))].sort().join();

function faultIn(key, message, formatLocale) {
  if (!message) return 'is missing';
  if (!SOURCE.has(key)) return 'is not in the English';
  let elements;
  try {
    elements = elementsOf(message);
  } catch (error) {
    return `does not parse: ${error.message}`;
  }
  const [own, source] = [argumentsOf(elements), SOURCE.get(key)];
  if (own.names !== source.names) return `has the arguments ${own.names}`;
  const lost = source.cases.find((one) => !own.cases.includes(one));
  if (lost) return `lacks the case ${lost}`;
  for (const { options, pluralType } of elements.filter(({ type }) => type === TYPE.plural)) {
    const unknown = Object.keys(options).find(
      (name) => !name.startsWith('=') && !categoriesOf(formatLocale, pluralType).includes(name),
    );
    if (unknown) return `has the plural category ${unknown}`;
  }
  return commandsIn(message) === commandsIn(ENGLISH.messages[key]) ? undefined : 'names other commands';
}

const categories = new Map();
function categoriesOf(locale, type) {
  if (!categories.has(locale + type))
    categories.set(locale + type, new Intl.PluralRules(locale, { type }).resolvedOptions().pluralCategories);
  return categories.get(locale + type);
}

it.each(OTHERS)(
  '$id has every message, each of which parses and has the arguments of the English',
  ({ id, formatLocale }) => {
    const messages = messagesIn(id);
    const faults = [...new Set([...SOURCE.keys(), ...Object.keys(messages)])].flatMap((key) => {
      const fault = faultIn(key, messages[key], formatLocale);
      return fault ? `${key} ${fault}` : [];
    });
    expect(faults).toEqual([]);
  },
);

it.each([
  ['members.break.days', '', 'is missing'],
  ['members.break.gone', 'Weg', 'is not in the English'],
  ['members.break.days', '{count, plural, one {# Tag}', 'does not parse'],
  ['members.break.days', '{anzahl, number} Tage', 'has the arguments'],
  ['members.break.days', '{count} Tage', 'has the arguments'],
  ['members.break.days', '{count, plural, few {# Tage} other {# Tage}}', 'has the plural category few'],
  ['poker.buttons.bet', '{size, select, halb {{to, number}} other {{to, number}}}', 'lacks the case size=half'],
  ['flip.help', '`/werfen 100` wirft eine Münze.', 'names other commands'],
])('finds that %s as %j %s', (key, message, fault) => expect(faultIn(key, message, 'de')).toContain(fault));

it.each(OTHERS)('$id calls a button in bold by its label', ({ messages }) => {
  const labelOf = (message) => message.replace(/^\{.*other \{([^{}#]*?):? ?#?\}\}$/, '$1');
  const buttons = Object.keys(ENGLISH.messages).filter((key) => /\.buttons?(\.|$)/.test(key));
  const labelsFor = (english) =>
    buttons.filter((key) => labelOf(ENGLISH.messages[key]) === english).map((key) => labelOf(messages[key]));
  const strays = Object.entries(ENGLISH.messages).flatMap(([key, source]) =>
    [...source.matchAll(/\*\*([^*]+)\*\*/g)]
      .map(([, label]) => labelsFor(label))
      .filter((labels) => labels.length > 0 && !labels.some((label) => messages[key].includes(`**${label}**`)))
      .map((labels) => `${key} lacks ${labels.join(' or ')}`),
  );
  expect(strays).toEqual([]);
});

it.each(LANGUAGES)('pictures have a glyph for every letter, number and date of $id, in every font', (language) => {
  const t = createTranslator(language);
  const drawn = Object.entries(language.messages).filter(([key]) =>
    /\.(picture|podium|compact|hands|spots|title)\b/.test(key),
  );
  const dates = Array.from({ length: 12 }, (_, month) =>
    new Date(2027, month).toLocaleString(t.formatLocale, { dateStyle: 'medium' }),
  );
  const words = [...drawn.map(([, message]) => message), ...dates, t.signed(-1_234_567.5)]
    .join('')
    .replaceAll('\n', '');
  for (const font of Object.values(FONT)) {
    const families = familiesOf(font(30));
    expect(lackingIn(families, words)).toEqual([]);
    // DejaVu would draw a letter too, but in another style.
    expect(
      lackingIn(
        families.filter((family) => family !== 'DejaVu'),
        words.replace(/\P{L}/gu, ''),
      ),
    ).toEqual([]);
  }
});

it('lists every folder of messages, under locales that Discord has', () => {
  expect(LANGUAGES.map(({ id }) => id).sort()).toEqual(readdirSync('locales').sort());
  const locales = LANGUAGES.flatMap(({ discordLocales }) => discordLocales);
  expect(LOCALES.filter((locale) => locales.includes(locale)).sort()).toEqual(locales.sort());
});

it.each([
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['pt-BR', 'pt-BR'],
  ['uk', 'en'],
  [null, 'en'],
])('gives the locale %s the language %s', (locale, id) => {
  expect([createCatalogue().translatorFor(locale).language, languageFor(locale).id]).toEqual([id, id]);
});

describe('a language that lacks a message', () => {
  const own = { 'members.break.hours': '{count, number} ч', 'members.break.minutes': '' };
  const t = createTranslator({ id: 'ru', formatLocale: 'ru', discordLocales: ['ru'], ...withFallback(own) });

  it("shows the English one, with English's plurals and its own numbers", () => {
    expect(['hours', 'minutes', 'days'].map((unit) => t(`members.break.${unit}`, { count: 1021 }))).toEqual([
      '1\u00a0021 ч',
      '1\u00a0021 minutes',
      '1\u00a0021 days',
    ]);
  });
});

it('takes casino.language by its id, a Discord locale or its name', () => {
  const typed = ['Auto', 'pt-br', 'es-419', 'German', 'deutsch', 'Francais', 'Русский', 'klingon', ''];
  expect(typed.map((one) => setting.parse(one))).toEqual([
    'auto',
    'pt-BR',
    'es',
    'de',
    'de',
    'fr',
    'ru',
    undefined,
    undefined,
  ]);
});
