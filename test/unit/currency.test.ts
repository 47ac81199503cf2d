import { expect, it } from 'vitest';
import { money } from '../../src/commands/wording.ts';
import { translatorOf } from '../../src/discord/voice.ts';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { currency } from '../../src/settings/currency.ts';

const COIN = '<:gold_coin:123456789012345678>';
const inServer = (name) => translatorOf(createCatalogue(), { locale: 'en-US', currency: name });

it.each([COIN, `<a:${'x'.repeat(32)}:1234567890123456789>`, `${COIN} doubloons`, '🪙', 'Gold pieces'])(
  'takes %s',
  (typed) => {
    expect(currency.parse(` ${typed} `)).toBe(typed);
  },
);

it.each(['', 'x'.repeat(21), COIN + COIN, `${COIN}${'x'.repeat(20)}`, 'two\nlines'])('refuses %j', (typed) => {
  expect(currency.parse(typed)).toBeUndefined();
});

it.each([
  ['chips', 1, '1 chip'],
  ['chips', 2000, '2,000 chips'],
  [COIN, 1, `1 ${COIN}`],
  [`*big* ${COIN} <@1>`, 5, `5 \\*big\\* ${COIN} \\<@\u200b1\\>`],
])('writes %s with %i as %s', (name, amount, words) => {
  expect(money(inServer(name), amount)).toBe(words);
});

it('names the currency for one server only', () => {
  expect([COIN, 'chips'].map((name) => inServer(name)('tables.wallet', { wallet: 5 }))).toEqual([
    `Wallet: 5 ${COIN}`,
    'Wallet: 5',
  ]);
});

/** These are labels, forms and commands' descriptions, where no emoji can show. */
const SHOWS_NO_EMOJI = [
  /\.(description|label|title|amountHelp)$|\.(buttons|menus|alt)\./,
  /^\w+\.command\.(amount|buyIn)$/,
  /^(free-chips\.income\.amount|members\.balance\.member|members\.data\.delete)$/,
];
/** These speak of the pieces on the felt. */
const MEANS_THE_PIECES = [
  /^(baccarat|betting|roulette)\.panel\.chip$/,
  /^blackjack\.(panel\.(firstBetHint|readyWithoutBet)|refused\.needsMainBet)$/,
  /^(betting\.refused\.nothingPlaced|roulette\.(rules\.introduction|settings\.bettingSeconds))$/,
  /^live(\.hints\.(chip|place)|-(baccarat|blackjack)\.howToBet|-roulette\.(felt|terms\.minChip))$/,
];

it('calls the money chips in no message of a server that has renamed it', () => {
  const t = inServer(COIN);
  const sayChips = Object.entries(LANGUAGES[0].messages).flatMap(([key, message]) => {
    // A message that chooses by the currency is written out, and any other is read whole, with all its branches.
    const words = message.includes('hasOwnCurrency')
      ? t(key, { amount: 2, wallet: 2, rank: 2, figure: 2, size: 2 })
      : message;
    return /(?<!\{|\*\*Add )\bchips?\b/i.test(words) ? key : [];
  });
  const isAllowed = (key) => [...SHOWS_NO_EMOJI, ...MEANS_THE_PIECES].some((pattern) => pattern.test(key));
  expect(sayChips.filter((key) => !isAllowed(key))).toEqual(['general.defaultCurrency', 'typed.amounts.money']);
});
