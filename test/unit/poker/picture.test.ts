import { expect, it, vi } from 'vitest';
import { samplePoker } from '../../../scripts/sample-poker.ts';
import { handPicture, tablePicture } from '../../../src/commands/poker/pictures.ts';
import { PORTRAIT_COUNT } from '../../../src/games/poker/config.ts';
import { DECK } from '../../../src/games/shared/cards.ts';
import { ENGLISH, LANGUAGES } from '../../../src/i18n/catalogue.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { drawCanvas } from '../../../src/render/canvas.ts';
import { drawCard } from '../../../src/render/cards.ts';
import { tableScene } from '../../../src/render/poker/build-scene.ts';
import { shortAmount } from '../../../src/render/poker/pieces.ts';
import { drawPortrait } from '../../../src/render/portraits.ts';
import { spriteCache } from '../../../src/render/sprites.ts';
import { dealtHand } from '../../support/poker.ts';
import { framesOf } from '../../support/poker-frames.ts';

const BOX = { x: 10, y: 10, width: 70, height: 120 };

const pixelsOf = (draw) =>
  Buffer.from(drawCanvas(140, draw).getContext('2d').getImageData(0, 0, 112, 112).data).toString('base64');
const pattern = (values) => values.map((value) => values.indexOf(value));

it('draws every card, plain, dimmed, overlapped and wild, unlike any other', () => {
  const looks = [{}, { isDimmed: true }, { strip: 48 }, { banner: 'WILD' }];
  const all = DECK.flatMap((card) => looks.map((look) => pixelsOf((pen) => drawCard(pen, card, BOX, look))));
  expect(new Set(all).size).toBe(52 * looks.length);
});

it('has a portrait of its own for each look that the rules give out', () => {
  const portraits = [...Array(PORTRAIT_COUNT).keys()];
  const all = portraits.map((portrait) => pixelsOf((pen) => drawPortrait(pen, portrait, { x: 70, y: 70 }, 56)));
  expect(pattern(all)).toEqual(portraits);
});

it('draws a sprite once, and keeps only those last used', () => {
  const stamp = spriteCache(2);
  const draw = vi.fn();
  drawCanvas(140, (pen) => {
    for (const key of 'abacba') stamp(pen, key, BOX, () => draw(key));
  });
  expect(draw.mock.calls.join('')).toBe('abcba');
});

it('draws a sprite inside a sprite as sharply as one by itself', () => {
  const card = (pen, box) => drawCard(pen, 'Ks', box);
  expect(pixelsOf((pen) => spriteCache(1)(pen, 'outer', BOX, card))).toBe(pixelsOf((pen) => card(pen, BOX)));
});

it.each(Object.entries(samplePoker()))('sends the full table %s in at most 150 KB', async (_, view) => {
  expect(tableScene(ENGLISH, view).seats.filter(({ cards }) => cards.length > 0)).toHaveLength(6);
  expect((await tablePicture(ENGLISH, view).draw()).bytes.length).toBeLessThanOrEqual(150_000);
});

it('is a new picture exactly when something in it has changed', async () => {
  const table = dealtHand({ variant: 'draw5', stacks: { a: 2000, b: 2000 } });
  const moves = [
    ['a', { type: 'moreTime' }],
    ['b', { type: 'checkFold', isOn: false }],
    ['b', { type: 'selectCard', position: 0, isOn: true }],
    ['a', { type: 'raise', to: 100 }],
  ];
  const frames = moves.map(([id, action]) => table.act(id, action) ?? framesOf(table));
  for (const [pictures, expected] of [
    [frames.map((frame) => frame.table.picture), [0, 0, 0, 3]],
    [frames.map((frame) => frame.panel('b').picture), [0, 0, 2, 2]],
  ]) {
    const images = await Promise.all(pictures.map(async ({ draw }) => (await draw()).bytes.toString('base64')));
    expect([pattern(pictures.map(({ key }) => key)), pattern(images)]).toEqual([expected, expected]);
  }
});

it('lays a showdown out with the best five first, spares dimmed and wild cards marked', () => {
  const cards = { a: '4cKs9dJh2hKd9c', b: '3c5d7h8sTcQdAh' };
  const table = dealtHand({ variant: 'stud7', isWild: true, stacks: { a: 2000, b: 2000 }, cards });
  table.callDown();
  const winner = tableScene(ENGLISH, table.view()).seats.find(({ standing }) => standing === 'won');
  const marked = winner.cards.map(({ card, isWild, isDimmed }) => `${card}${isWild ? '*' : ''}${isDimmed ? '-' : ''}`);
  expect(marked.join(' ')).toBe('Ks Kd 2h* 9d 9c 4c- Jh-');
  expect([winner.caption, winner.tag.words]).toEqual(['Full house', 'WINS 200']);
});

it.each(['yourHand', 'wild', 'marks.keep'])("draws the word %s in each reader's own language", async (key) => {
  const table = dealtHand({ variant: 'draw5', isWild: true, stacks: { a: 2000, b: 2000 }, cards: { a: '2cKs9dJh4h' } });
  const messages = { ...LANGUAGES[0].messages, [`poker.picture.${key}`]: 'Otra' };
  const other = createTranslator({ ...LANGUAGES[0], id: key, messages });
  const pictures = [ENGLISH, other, ENGLISH].map((t) => handPicture(t, table.seat('a')));
  const images = await Promise.all(pictures.map(async ({ draw }) => (await draw()).bytes.toString('base64')));
  expect(pattern(pictures.map((picture) => picture.key))).toEqual([0, 1, 0]);
  expect(pattern(images)).toEqual([0, 1, 0]);
});

it.each([
  [999_999, '999,999'],
  [1_000_000, '1M'],
  [1_255_000, '1.26M'],
  [999_500_000, '1B'],
  [12_340_000_000_000, '12.3T'],
])('draws the amount %i as %s', (amount, drawn) => {
  expect(shortAmount(ENGLISH, amount)).toBe(drawn);
});
