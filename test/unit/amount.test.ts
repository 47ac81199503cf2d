import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAmount, parseChips, parseCount, parseRaise, resolveAmount } from '../../src/games/shared/amount.ts';
import { decimal } from '../../src/games/shared/settings.ts';

const chipsOf = (typed) => resolveAmount(parseAmount(typed), { wallet: 1999, least: 10, most: 700 });

describe('amounts', () => {
  it.each(
    Object.entries({
      ...{
        500: 500,
        '1,000': 1000,
        '1 000': 1000,
        '1.000': 1000,
        '1\u202f000': 1000,
        "1'000": 1000,
        '1.234.567': 1_234_567,
      },
      ...{
        $500: 500,
        '$ 1,500': 1500,
        '2k': 2000,
        '2.5K': 2500,
        '2,5k': 2500,
        '.5k': 500,
        '1 m': 1e6,
        '1.1k': 1100,
        '５００': 500,
      },
      ...{ '50%': 999, '12.5 %': 249, '100%': 1999, half: 999, ' ALL ': 700, Max: 700, min: 10 },
      ...{ '1b': 1e9, '1kk': 1e6, '1.5KK': 1.5e6, '1kkk': 1e9, '3 million': 3e6, '8.2b': 8.2e9, '1,00,000': 1e5 },
      ...{ '2e3': 2000, '1.1E+3': 1100, '5000e-1': 500, '9.007199254740991e15': Number.MAX_SAFE_INTEGER },
      ...{ 'all in': 700, 'All-In': 700, allin: 700, '1/2': 999, '٥٠٪': 999, '١٫٥k': 1500, '1️⃣0️⃣': 10 },
      ...{ 'all chips': 700, 'half 🪙': 999, '50% chips': 999 },
      ...{ '100 chips': 100, '1 Chip': 1, 'chips 100': 100, '100$': 100, '2k €': 2000, $1kchips: 1000, '🪙5': 5 },
    }),
  )('reads %s', (typed, chips) => expect(chipsOf(typed)).toBe(chips));

  it.each(
    Object.entries({
      notPositive: ['0', '-5', '−5', '$-5', '-$5', '-5 chips', '0e5', '0k', '0%', '-10%'],
      fraction: ['1.5', '0.001', '1,00', '10.50', '1.0001k', '1234,567', '1e-3', '1.2345e3', '1.5 chips', '١٫٥٠٠'],
      unreadable: [
        '',
        'NaN',
        'Infinity',
        'lots',
        '0x10',
        '10²',
        '1,000.000',
        '1 00',
        '100abc',
        '5km',
        '2e3k',
        '1٠5',
        '१২',
        '2e',
        '100 apples',
        '50¢',
        '1$00',
        '1/3',
        'chips',
        `${'0'.repeat(100)}1`,
        'k',
        '%',
        'constructor',
      ],
      ambiguous: ['1,500k', '1.500m', '1.500b', '1,500e3', '1.000e0'],
      tooLarge: ['9007199254740992', '99999999999m', '1e30', '1e99999999999'],
      overAll: ['101%'],
      noPot: ['pot', 'half pot'],
    }).flatMap(([why, inputs]) => inputs.map((typed) => [typed, why])),
  )('refuses "%s" as %s', (typed, why) => expect(parseAmount(typed)).toEqual({ refused: 'badAmount', typed, why }));

  const GEM = '<a:Gem:812345678901234567>';

  it.each([
    ['Gold Coins', ['200 gold coins', '200 gold coin', '200 coins', 'GOLD 200', '200 chips']],
    ['🍪 cookies', ['🍪200', '200🍪', '200 🍪 cookies', '🍪 200 cookies', '.2k cookie']],
    [GEM, [`200 ${GEM}`, `${GEM}200`, '200 :gem:', '200 gems']],
    [`${GEM} bucks`, [`${GEM} 200 bucks`, '200bucks']],
    ['❤️', ['200❤', '❤️ 200']],
    ['Rubies', ['200 rubies', '200 ruby']],
    ['Area 51', ['200 area 51', 'Area 51 200']],
    ['all', ['200 all', 'all 200']],
    ['<:100:812345678901234567>', ['200<:100:812345678901234567>', ':100:200']],
    ['R$', ['R$200', '200 r$']],
    ['kr.', ['200kr', 'kr. 200', '0.2kkr']],
    ['рублей', ['200 РУБЛЕЙ']],
    ['c++ (*)', ['200 c++ (*)']],
    ['2', ['200']],
    ['b2', ['b2 200', '200 b2']],
  ])('reads the currency %s on either side', (currency, inputs) => {
    expect(inputs.map((typed) => parseChips(typed, currency))).toEqual(inputs.map(() => 200));
  });

  it('does not guess where the name of the money could be part of the number', () => {
    expect(parseAmount('5k', 'K').why).toBe('ambiguous');
    expect(parseAmount('5b', '💰 B').why).toBe('ambiguous');
    expect(parseAmount('Area 51', 'Area 51').why).toBe('unreadable');
    expect(parseAmount('−5', '−').why).toBe('notPositive');
    expect(parseAmount('b2200', 'b2').why).toBe('unreadable');
    expect(parseAmount('200 gems', 'coins').why).toBe('unreadable');
    expect(parseChips('5 million', 'Million Bucks')).toBe(5e6);
    expect([parseCount('30'), parseCount('30 chips')]).toEqual([30, undefined]);
  });

  it('reads a share of the pot in a raise', () => {
    const typed = ['Pot', 'the pot', 'half-pot', 'half the pot', '3/4 pot', '60% of the pot', 'half'];
    expect(typed.map((one) => parseRaise(one).percent)).toEqual([100, 100, 50, 50, 75, 60, 50]);
    expect(['2 pot', '0% pot', 'jackpot', '150%'].map((one) => parseRaise(one).why)).toEqual(
      Array(4).fill('notARaise'),
    );
    expect(parseRaise('5 pot', 'pot')).toEqual({ kind: 'chips', chips: 5 });
  });

  it('reads the digits of every script that Intl can write', () => {
    const written = Intl.supportedValuesOf('numberingSystem')
      .map((numberingSystem) => (1_234_567_890).toLocaleString('en', { numberingSystem }))
      .filter((text) => /^\p{Nd}/u.test(text));
    expect(written.length).toBeGreaterThan(50);
    expect(written.filter((text) => parseChips(text) !== 1_234_567_890)).toEqual([]);
  });

  it('reads a setting with decimals in any script', () => {
    expect(['0,5', '٠٫٥', '१.५'].map((typed) => decimal(0, 2, []).parse(typed))).toEqual([0.5, 0.5, 1.5]);
  });

  it('reads any whole number back exactly, however a locale groups it', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }), locale, (chips, where) => {
        expect(chipsOf(chips.toLocaleString(where))).toBe(chips);
      }),
    );
  });

  it('gives a refusal or whole chips for any text', () => {
    const likely = fc.string({ unit: fc.constantFrom(...'0159.,km%$- e') });
    fc.assert(
      fc.property(
        fc.oneof(likely, fc.string({ unit: 'binary' })),
        (typed) => 'refused' in parseAmount(typed) || Number.isSafeInteger(chipsOf(typed)),
      ),
      { numRuns: 5000 },
    );
  });
});
