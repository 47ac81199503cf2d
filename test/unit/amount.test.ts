import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAmount, resolveAmount } from '../../src/games/shared/amount.ts';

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
    }),
  )('reads %s', (typed, chips) => expect(chipsOf(typed)).toBe(chips));

  it.each(
    Object.entries({
      notPositive: ['0', '-5', '−5', '$-5', '0k', '0%', '-10%'],
      fraction: ['1.5', '0.001', '1,00', '10.50', '1.0001k', '1234,567'],
      unreadable: [
        '',
        '1e30',
        'NaN',
        'Infinity',
        'lots',
        '0x10',
        '10²',
        '1,000.000',
        '1 00',
        '100abc',
        '5kk',
        'k',
        '%',
        'constructor',
      ],
      ambiguous: ['1,500k', '1.500m'],
      tooLarge: ['9007199254740992', '99999999999m'],
      overAll: ['101%'],
    }).flatMap(([why, inputs]) => inputs.map((typed) => [typed, why])),
  )('refuses "%s" as %s', (typed, why) => expect(parseAmount(typed)).toEqual({ refused: 'badAmount', typed, why }));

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
