import fc from 'fast-check';
import { expect, it } from 'vitest';
import { settledInBrief } from '../../src/commands/roulette/wording.ts';
import { shortName, textWidth } from '../../src/commands/wording.ts';
import { decodeControl, encodeControl } from '../../src/discord/custom-id.ts';
import { code, plain } from '../../src/discord/markdown.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { graphemes, isVisible, shortened } from '../../src/platform/text.ts';
import { bet, pureTable } from '../support/roulette.ts';

it.each([
  ['**bold** _it_ ~~no~~ ||spoil|| `code`', '\\*\\*bold\\*\\* \\_it\\_ \\~\\~no\\~\\~ \\|\\|spoil\\|\\| \\`code\\`'],
  ['[x](https://a.example)', '\\[x\\](https:\u200b//a.\u200bexample)'],
  ['<@1> <#2> <t:3> @here', '\\<@\u200b1\\> \\<\\#2\\> \\<t:3\\> @\u200bhere'],
  ['one\n# two\u202e\0', 'one \\# two'],
  ['ends\\', 'ends\\\\'],
  ["Zoë O'Neil 2.5 🎲", "Zoë O'Neil 2.5 🎲"],
  ['שרה 7', '\u2068שרה 7\u2069'],
  ['\u2069علي*\u2067', '\u2068علي\\*\u2069'],
])('shows %j as text', (typed, shown) => expect(plain(typed)).toBe(shown));

it('knows which names cannot be seen', () => {
  const unseen = [
    '',
    '\u3164',
    '\u115f\u1160',
    '\uffa0',
    '\u2800',
    '\u200b \u00ad',
    '\u{e0041}',
    '\u{1d159}',
    '\u0301',
  ];
  expect(unseen.filter(isVisible)).toEqual([]);
  expect(['.', '🎲', '\u3164x', '한', '⠓'].every(isVisible)).toBe(true);
});

it("keeps a seat's public line short, with its largest wins first", () => {
  const table = pureTable();
  table.act('ann', bet('black, odd, 17, 1, 2, red', 100));
  table.spin('17');
  expect(settledInBrief(ENGLISH, table.view().lastResult.seats[0].bets, 2)).toBe(
    'Straight 17 paid 3,500, Black paid 100, 1 more won; 3 bets lost',
  );
});

it.each([
  ['Marguerite', 'Marguerite'],
  ['Anastasia Wolkonskaya', 'Anastasia W…'],
  ['WWWWWWWWWWWW', 'WWWWWW…'],
  ['山田太郎山田太郎山田', '山田太郎山田…'],
  ['*'.repeat(32), `${'\\*'.repeat(12)}…`],
])('cuts the name %s by its width, and then escapes it', (name, shown) => expect(shortName(name)).toBe(shown));

it('measures text as it is shown', () => {
  expect(textWidth(`**${plain('*_a.gg')}**`)).toBe(6);
});

it('shortens between graphemes', () => {
  expect(shortened('ab👩‍👩‍👧cd', 9)).toBe('ab…');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 9 }), (words, longest) => {
      const short = shortened(words, longest);
      return short.length <= longest && short.isWellFormed();
    }),
  );
});

it('reads the custom ids that are out on messages, and no others', () => {
  for (const id of [
    'play:roulette:0123456789abcdef:panel:w.00.2:14:bet:inside',
    'play:roulette:ab:table:::join:',
    'page:casino:settings:1',
  ]) {
    expect(encodeControl(decodeControl(id))).toBe(id);
  }
  expect(decodeControl('play:roulette:ab:table::0:ready:').moment).toBe(0);
  expect(
    ['', 'play', 'play:roulette:a\0:table:::join:', 'play:roulette:ab:floor:::join:', 'page:rules::-1'].map(
      decodeControl,
    ),
  ).toEqual(Array(5).fill(null));
});

it("keeps a member's text inside its code span", () => {
  expect(code('Cup` <@1> `')).toBe("`Cup' <@1> '`");
});

it('splits text into the graphemes that the segmenter finds', () => {
  const segmenter = new Intl.Segmenter('en');
  const isSimple = /[\0-\u036f\p{P}\p{Sm}\p{Extended_Pictographic}]/u;
  const letters = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point)).filter((one) =>
    isSimple.test(one),
  );
  const texts = [...letters.map((one) => `🎲${one}${one}a`), '\r\n', '👩‍👩‍👧', '🇫🇷', '⚪\ufe0f', '👍🏽'];
  expect(texts.filter((text) => graphemes(text).length !== [...segmenter.segment(text)].length)).toEqual([]);
});
