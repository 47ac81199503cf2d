import turbo from '@julusian/jpeg-turbo';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SUBJECTS } from '../../bench/frames/scenes.ts';
import { canvasOf, createCanvas, rowsOf, sketch } from '../../src/render/canvas.ts';
import { sketchToJpeg, toJpeg } from '../../src/render/jpeg.ts';
import { marksOf, paintMarks } from '../../src/render/marks.ts';
import { circle, line, placed, rectangle, text } from '../../src/render/shapes.ts';
import { FONT } from '../../src/render/theme.ts';
import { watchWords } from '../support/drawn-words.ts';

const SKETCHED = SUBJECTS.filter(({ prepare }) => 'draw' in prepare(0)());

const decoded = async (image) => turbo.decompressSync((await image).bytes, { format: turbo.FORMAT_GRAY }).data;

/** A backdrop of a colour that no other test uses, so that none of its tiles is known yet. */
const on = (fill, height, draw) =>
  sketch(height, (pen) => {
    rectangle(pen, { x: 0, y: 0, width: 1000, height }, 0, { fill });
    draw(pen);
  });

/** Whether any mark leaves ink outside the edges that it claims. */
function strays(drawing) {
  const canvas = createCanvas(800, rowsOf(drawing.layoutHeight));
  const pen = canvas.getContext('2d');
  for (const mark of marksOf(drawing)) {
    const { ink } = mark;
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, canvas.width, canvas.height);
    pen.rect(ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top);
    pen.clip('evenodd');
    paintMarks(pen, [mark], { left: 0, top: 0, right: canvas.width, bottom: canvas.height });
    pen.restore();
  }
  const pixels = canvas.data();
  return !pixels.equals(Buffer.alloc(pixels.length));
}

describe('a picture that is encoded in tiles', () => {
  it('is how every table and panel of the four shared games is sent', () => {
    const games = new Set(SKETCHED.map(({ name }) => name.split(',')[0]));
    expect([...games].sort()).toEqual(['Baccarat', 'Blackjack', 'Poker', 'Roulette']);
  });

  it.each([20, 290, 750])('has the very pixels of one encoded whole, at a height of %i', async (height) => {
    const boxes = on('#123456', height, (pen) => {
      for (let step = 0; step < 25; step += 1)
        rectangle(pen, { x: step * 40, y: step * 30, width: 115, height: 45 }, 0, { fill: `#F${step % 10}8` });
    });
    expect((await decoded(sketchToJpeg(boxes))).equals(await decoded(toJpeg(canvasOf(boxes))))).toBe(true);
  });

  it.each(SKETCHED)('shows nothing of the scene before it: $name', async ({ prepare, quality }) => {
    await sketchToJpeg(prepare(1)(), quality);
    const next = prepare(2)();
    const [tiled, whole] = [await decoded(sketchToJpeg(next, quality)), await decoded(toJpeg(canvasOf(next), quality))];
    // A curve is smoothed a little differently where a tile cuts it.
    let changed = 0;
    for (let at = 0; at < whole.length; at += 1) if (Math.abs(tiled[at] - whole[at]) > 48) changed += 1;
    expect([tiled.length, strays(next)]).toEqual([whole.length, false]);
    expect(changed).toBeLessThan(30);
  });

  it('encodes only the tiles that a change reaches', async () => {
    const withWord = (word) =>
      on('#234567', 750, (pen) => text(pen, word, { x: 200, y: 310 }, { font: FONT.number(30), colour: '#FFF' }));
    await sketchToJpeg(withWord('100'));
    const encoder = vi.spyOn(turbo, 'compressSync');
    onTestFinished(() => encoder.mockRestore());
    await sketchToJpeg(withWord('250'));
    await sketchToJpeg(withWord('100'));
    expect(encoder).toHaveBeenCalledTimes(3);
  });

  it('is not made from tiles of another quality', async () => {
    const drawing = SKETCHED[0].prepare(3)();
    const [fine, coarse] = [await sketchToJpeg(drawing, 80), await sketchToJpeg(drawing, 30)];
    expect(coarse.bytes.length).toBeLessThan(fine.bytes.length * 0.7);
  });
});

describe('a mark', () => {
  const NAMES = [
    'Åsa',
    'Nguyễn Ẫ',
    'Йорк щ',
    'محمد ع',
    'שלום',
    '\u0301\u0302Z\u0323',
    'ƒjord',
    '♠ 1,200',
    'W'.repeat(30),
  ];

  it.each(Object.keys(FONT))('keeps any name within its edges, in the %s font', (font) => {
    const names = sketch(300, (pen) => {
      pen.scale(1.7, 1.7);
      for (const name of NAMES) {
        for (const align of ['left', 'center', 'right'])
          text(pen, name, { x: 300, y: 80.3 }, { font: FONT[font](44), colour: '#FFF', align, maxWidth: 250 });
      }
    });
    expect(strays(names)).toBe(false);
  });

  it('has another digest if anything about it differs, and otherwise the same', () => {
    const [at, box] = [
      { x: 50, y: 50 },
      { x: 10, y: 10, width: 40, height: 40 },
    ];
    const words =
      (change, said = 'A', place = at) =>
      (pen) =>
        text(pen, said, place, { font: FONT.name(30), colour: '#FFF', ...change });
    const [one, other] = [createCanvas(4, 4), createCanvas(4, 4)];
    const drawings = [
      ...[{}, { font: FONT.name(31) }, { colour: '#000' }, { align: 'left' }, { maxWidth: 9 }].map((change) =>
        words(change),
      ),
      words({}, 'K'),
      words({}, 'A', { x: 51, y: 50 }),
      (pen) => placed(pen, { x: 0, y: 1 }, 0, () => words({})(pen)),
      (pen) => [pen.scale(2, 2), words({})(pen)],
      ...[{ fill: '#FFF' }, { fill: '#000' }, { stroke: '#FFF' }, { stroke: '#FFF', lineWidth: 3 }].map(
        (paint) => (pen) => rectangle(pen, box, 4, paint),
      ),
      (pen) => rectangle(pen, box, [4, 0, 0, 4], { fill: '#FFF' }),
      ...[20, 21].map((radius) => (pen) => circle(pen, at, radius, { fill: '#FFF' })),
      ...[60, 61].map((y) => (pen) => line(pen, at, { x: 60, y }, '#FFF')),
      ...[one, other].map((image) => (pen) => pen.drawImage(image, 0, 0, 5, 5)),
    ];
    const ids = () => drawings.map((draw) => JSON.stringify(marksOf(sketch(100, draw))[0].look));
    expect(new Set(ids()).size).toBe(drawings.length);
    expect(ids()).toEqual(ids());
  });

  it.each([
    ['a turn', (pen) => pen.rotate(1), /cannot be turned/],
    ['a stretch', (pen) => pen.scale(1, 2), /cannot be stretched/],
    ['a clip', (pen) => pen.clip(), /clip is not a function/],
    ['a style of its own', (pen) => Object.assign(pen, { globalAlpha: 0.5 }), /globalAlpha/],
  ])('is refused with %s, which would not be noted', (_, draw, message) => {
    expect(() => marksOf(sketch(100, draw))).toThrow(message);
  });
});

it("lets the pictures' check tell words that run off a picture from words across two tiles", async () => {
  const drawing = watchWords();
  onTestFinished(drawing.stop);
  const style = { font: FONT.name(40), colour: '#FFF' };
  await sketchToJpeg(
    on('#345678', 100, (pen) => {
      text(pen, 'Middle', { x: 500, y: 50 }, style);
      text(pen, 'Edge', { x: 990, y: 50 }, style);
    }),
  );
  expect(drawing.take()).toEqual({ texts: ['Middle', 'Edge'], faults: ['“Edge” is cut off'] });
});
