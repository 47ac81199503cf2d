import { describe, expect, it } from 'vitest';
import { parseBet } from '../../src/commands/baccarat/controls.ts';
import { meansNoLimit } from '../../src/commands/member/limits.ts';
import { readStart } from '../../src/commands/tournament/start-time.ts';
import { BET_IDS } from '../../src/games/baccarat/bets.ts';
import { spotName } from '../../src/games/roulette/names.ts';
import { parseSpot, parseSpots } from '../../src/games/roulette/parse-spots.ts';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { parseAmount, parseChips, parseRaise } from '../../src/games/shared/amount.ts';
import { parseDuration } from '../../src/games/shared/duration.ts';
import { folded } from '../../src/games/shared/typed-text.ts';
import { spellings } from '../../src/games/shared/vocabulary.ts';
import { LANGUAGES, translatorOfLanguage } from '../../src/i18n/catalogue.ts';

const ALL = LANGUAGES.map(translatorOfLanguage);
/** Such as `de`, or `en es` for a member who reads English in a Spanish server. */
const speaking = (ids) => ids.split(' ').map((id) => ALL.find(({ language }) => language === id));
const casesOf = (table) => Object.entries(table).map(([ids, examples]) => [ids, examples, speaking(ids)]);
const readAll = (examples, read) => Object.fromEntries(Object.keys(examples).map((typed) => [typed, read(typed)]));

const amountOf = (read) => read.why ?? read.chips ?? (read.percent ? `${read.percent}%` : read.kind);
const spotOf = (read) => read.why ?? read.id;
/** It is a Friday, at noon. */
const NOW = Date.parse('2027-03-26T12:00Z');
async function startOf(typed, languages) {
  const { startsAt, problem } = await readStart(typed, NOW, 'UTC', languages);
  return problem ?? new Date(startsAt).toISOString().slice(5, 16).replace('T', ' ');
}

it.each(
  casesOf({
    es: {
      ...{ Todo: 'most', 'la mitad': '50%', minimo: 'least', '5 mil': 5000, '2,5 mil': 2500, '1.000': 1000 },
      ...{ '2 millones de fichas': 2e6, '1 millon': 1e6, '3 mil millones': 3e9, '1.500 mil': 'ambiguous' },
      ...{ '1,5': 'fraction', '2 mil 500': 'unreadable', 'medio bote': 'noPot', alles: 'unreadable' },
    },
    'pt-BR': { tudo: 'most', metade: '50%', '10 mil': 10_000, '1,5 mi': 1.5e6, '2 bi': 2e9, '1.000,50': 'unreadable' },
    de: {
      ...{ alles: 'most', 'die Hälfte': '50%', '1,5k': 1500, '1,5 Mio.': 1.5e6, '12.500 Chips': 12_500 },
      ...{ '1 Milliarde': 1e9, '1 Billion': 1e12, '12,5 %': '12.5%', '1.500k': 'ambiguous' },
    },
    fr: {
      tapis: 'most',
      moitie: '50%',
      '1\u202f000': 1000,
      '12 500 jetons': 12_500,
      '5 mille': 5000,
      '1k5': 'unreadable',
    },
    ru: {
      ...{ ВСЁ: 'most', все: 'most', 'ва-банк': 'most', половина: '50%', '1,5к': 1500, '5 тыс.': 5000 },
      ...{ '2кк': 2e6, '1\u00a0000 фишек': 1000, '3 млн': 3e6, полбанка: 'noPot' },
    },
    en: { '5 mil': 5e6, todo: 'unreadable' },
    'en es': { todo: 'most', all: 'most', '5k': 5000, '5 mil': 'ambiguous' },
    'es ru': { '5 mil': 5000, '5 тыс': 5000 },
    'de fr': { alles: 'most', tout: 'most', half: '50%' },
  }),
)('reads amounts in %s', (_, examples, languages) => {
  expect(readAll(examples, (typed) => amountOf(parseAmount(typed, '', languages)))).toEqual(examples);
});

it.each(
  casesOf({
    es: { bote: '100%', 'la mitad del bote': '50%', '3/4 de bote': '75%' },
    de: { 'halber Pot': '50%', '60% vom Pot': '60%' },
    fr: { 'demi-pot': '50%', 'la moitié du pot': '50%' },
    ru: { банк: '100%', 'пол банка': '50%', 'ва-банк': 'most', '2 банка': 'notARaise' },
  }),
)('reads raises in %s', (_, examples, languages) => {
  expect(readAll(examples, (typed) => amountOf(parseRaise(typed, '', languages)))).toEqual(examples);
});

it.each(
  casesOf({
    es: {
      ...{ rojo: 'red', 'segunda docena': 'dozen2', '3a columna': 'column3', '2 docena': 'dozen2', 'doble cero': '00' },
      ...{ '19 a 36': 'high', 'caballo 17-20': '17-20', 'número 17': '17', 'caballo 17-21': 'noSuchShape' },
    },
    'pt-BR': {
      vermelho: 'red',
      impar: 'odd',
      'duzia 3': 'dozen3',
      'linha 13': '13-14-15-16-17-18',
      'rua 40': 'notOnWheel',
    },
    de: {
      ...{ '2. Dutzend': 'dozen2', '2.Kolonne': 'column2', ungerade: 'odd', gerade: 'even', 'Strasse 16': '16-17-18' },
      ...{ '13 bis 18': '13-14-15-16-17-18', '12. Dutzend': 'unreadable', '1.7': 'unreadable' },
    },
    fr: { noir: 'black', passe: 'high', '1ere douzaine': 'dozen1', 'carre 17': '17-18-20-21', '1 à 18': 'low' },
    ru: { черное: 'black', нечёт: 'odd', чет: 'even', 'вторая дюжина': 'dozen2', 'сплит 17-20': '17-20', зеро: '0' },
    en: { rojo: 'unreadable' },
    'en ru': { красное: 'red', red: 'red' },
  }),
)('reads spots in %s', (_, examples, languages) => {
  expect(readAll(examples, (typed) => spotOf(parseSpot(typed, languages)))).toEqual(examples);
});

it.each(
  casesOf({
    es: { '3 días': 72, 'una semana': 168, '1 día y 2 horas': 26, 'media hora': 0.5, '1y': 8760, '2 y': 17_520 },
    'pt-BR': { '1,5 horas': 1.5, 'um mês': 720 },
    de: { '2 Std.': 2, 'eine Woche': 168, '1j': 8760, '1 Tag und 30 Min.': 24.5 },
    fr: { '1j': 24, 'un an': 8760, 'an hour': 1 },
    ru: { '2ч': 2, неделя: 168, '5 дней': 120, полчаса: 0.5, '1ч 30м': 1.5, '30 секунд': NaN },
  }),
)('reads durations in %s', (_, examples, languages) => {
  expect(readAll(examples, (typed) => parseDuration(typed, languages) / 3_600_000)).toEqual(examples);
});

it.each(
  casesOf({
    es: {
      ...{
        'en 2 horas': '03-26 14:00',
        'mañana a las 20:00': '03-27 20:00',
        'manana a las 9 de la mañana': '03-27 09:00',
      },
      ...{
        'el sábado a las 8 de la noche': '03-27 20:00',
        'pasado mañana 20h': '03-28 20:00',
        '5/4 20:00': '04-05 20:00',
      },
      ...{ '5 de abril a las 20:30': '04-05 20:30', 'esta noche a las 9': '03-26 21:00', 'mañana a las 8': 'bareHour' },
      ...{ 'mañana a las 12 de la noche': 'unreadable', mañana: 'noTimeOfDay', 'hoy 9:00': 'past' },
    },
    'pt-BR': {
      ...{ 'daqui a 30 min': '03-26 12:30', '20h': '03-26 20:00', '2h': '03-26 14:00', 'em 20h': '03-27 08:00' },
      ...{
        'segunda-feira às 20h30': '03-29 20:30',
        'amanhã ao meio-dia': '03-27 12:00',
        'dia 5 de abril 20h': '04-05 20:00',
      },
    },
    de: {
      ...{ 'in einer Stunde': '03-26 13:00', 'am Montag um 20.30 Uhr': '03-29 20:30', '5.4. 20:00': '04-05 20:00' },
      ...{
        '05.04.2027 um 20 Uhr': '04-05 20:00',
        '5. April 20 Uhr': '04-05 20:00',
        'morgen 8 Uhr abends': '03-27 20:00',
      },
      ...{
        'heute Abend um 8': '03-26 20:00',
        'heute Abend 8 Uhr': '03-26 20:00',
        'tomorrow 12:30 am': '03-27 00:30',
        '20 Uhr CET': '03-26 19:00',
      },
      ...{
        '12:30 am CET': '03-26 23:30',
        '12:30 am monday': '03-29 00:30',
        'friday 8pm': '03-26 20:00',
        'Montag morgen 8 Uhr': 'unreadable',
      },
    },
    fr: {
      ...{
        'dans 1 h': '03-26 13:00',
        '20 h 30': '03-26 20:30',
        'demain à 20h': '03-27 20:00',
        'le 5 avril à 20h': '04-05 20:00',
      },
      ...{
        'ce soir à 21h': '03-26 21:00',
        'ce soir à 9h': '03-26 21:00',
        'mardi 8h du soir': '03-30 20:00',
        '1h30': '03-26 13:30',
      },
    },
    ru: {
      ...{ 'через час': '03-26 13:00', 'через 2 дня': '03-28 12:00', 'в субботу в 8 вечера': '03-27 20:00' },
      ...{ '5 апреля в 20:00': '04-05 20:00', 'завтра в 3 часа дня': '03-27 15:00', '05.04 20:00': '04-05 20:00' },
    },
    en: { '20h': '03-27 08:00', '5/4 20:00': '05-04 20:00' },
    'en de': { 'morgen 20 Uhr': '03-27 20:00', '5.4.2027 20 Uhr': '04-05 20:00' },
  }),
)('reads starts in %s', async (_, examples, languages) => {
  const read = await Promise.all(Object.keys(examples).map(async (typed) => [typed, await startOf(typed, languages)]));
  expect(Object.fromEntries(read)).toEqual(examples);
});

/** What each parser makes of the text, without those that refuse it. */
async function readingsOf(typed, languages) {
  const [raise, spot] = [parseRaise(typed, '', languages), parseSpot(typed, languages)];
  const [start, duration] = [await startOf(typed, languages), parseDuration(typed, languages)];
  // `30m` is also thirty million, which a translation need not be.
  const all = {
    amount: raise.why || (/\d/.test(typed) && duration) ? undefined : amountOf(raise),
    spot: spot.id,
    bet: parseBet(typed, languages),
    duration: /\d/.test(typed) ? duration : undefined,
    start: /\d/.test(start) && !duration ? start : undefined,
    noLimit: meansNoLimit(typed, languages) || undefined,
  };
  return Object.fromEntries(Object.entries(all).filter(([, reading]) => reading !== undefined));
}

/** The messages whose code spans show what a member may type. */
const ADVICE =
  /\.(bad[A-Z]\w+|unknownBet|noFunds|tooLong|range|buyInOutOfRange|repeatNeedsStart|startPassed|pays)(\.|$)/;
const spansIn = (message) => [...message.matchAll(/`([^`/{]+)`/g)].map(([, span]) => span);
/** Descriptions and forms cannot have code spans. */
const UNMARKED =
  /\.command\.(amount|bet|buyIn)$|\.(amount|amountOption|duration|price|options\.start|forms\.\w+\.help)$|Example$/;

describe.each(LANGUAGES.map((language, index) => [language.id, language.messages, ALL[index]]))(
  'in %s',
  (_, messages, t) => {
    const english = LANGUAGES[0].messages;

    it('every spot and bet can be typed as it is named, and as English names it', () => {
      for (const namer of [t, ALL[0]]) {
        expect(parseSpots(SPOTS.map((spot) => spotName(namer, spot)).join(), [t])).toEqual(SPOTS);
        expect(BET_IDS.map((id) => parseBet(namer(`baccarat.bets.${id}`), [t]))).toEqual(BET_IDS);
      }
    });

    it('every number can be typed as it is written', () => {
      const numbers = [7, 1000, 12_345, 1_234_567, 9_876_543_210];
      expect(numbers.map((number) => parseChips(t.number(number), '', [t]))).toEqual(numbers);
    });

    it('no spelling has two meanings', () => {
      for (const group of [
        'typed.amounts.',
        'typed.durations.',
        'typed.starts.',
        'roulette.typed.',
        'baccarat.typed.',
      ]) {
        const lists = Object.entries(messages).filter(
          ([key]) => key.startsWith(group) && !/\.(suggested|in)$/.test(key),
        );
        const all = lists.flatMap(([, message]) => [...new Set(spellings(message))]);
        expect(all.filter((spelling, index) => all.indexOf(spelling) < index)).toEqual([]);
      }
    });

    it('every example means what the English one does', async () => {
      const examples = new Map();
      for (const key of Object.keys(english).filter((one) => ADVICE.test(one) && !one.endsWith('.bareHour'))) {
        const spans = spansIn(messages[key]);
        for (const [index, source] of spansIn(english[key]).entries()) {
          const meant = await readingsOf(source, []);
          expect(await readingsOf(spans[index], [t]), `${key}: ${spans[index]}`).toMatchObject(meant);
          if (Object.keys(meant).length > 0 && /[a-z]/.test(source)) examples.set(source, folded(spans[index]));
        }
      }
      expect(examples.size).toBeGreaterThan(25);

      const unmarked = Object.keys(english).filter((key) => UNMARKED.test(key));
      const lacking = unmarked.flatMap((key) =>
        [...examples]
          .filter(([source]) => new RegExp(`(^|: |, |as |or |")${source}($|[,.;"]| or | removes)`).test(english[key]))
          .filter(([, own]) => !folded(messages[key]).includes(own))
          .map(([, own]) => `${key} lacks ${own}`),
      );
      expect(lacking).toEqual([]);
    });

    it('every start that is suggested can be read', async () => {
      for (const start of t('typed.starts.suggested').split(', '))
        expect(await startOf(start, [t]), start).toMatch(/\d/);
    });
  },
);
