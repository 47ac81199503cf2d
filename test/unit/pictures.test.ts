import turbo from '@julusian/jpeg-turbo';
import { openSync } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { sampleTable } from '../../scripts/sample-table.ts';
import { tablePicture, tableScene } from '../../src/commands/roulette/pictures.ts';
import { shuffledPack } from '../../src/fair/pack.ts';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { POCKETS } from '../../src/games/roulette/wheel.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { canvasOf, drawCanvas } from '../../src/render/canvas.ts';
import { arrangeChips } from '../../src/render/chips.ts';
import { sketchToJpeg, toJpeg } from '../../src/render/jpeg.ts';
import { fittedName, hasGlyphs } from '../../src/render/names.ts';
import { chipRoom, numeralAt } from '../../src/render/roulette/layout.ts';
import { drawTable, jpegQuality } from '../../src/render/roulette/table.ts';
import { centreOf, text } from '../../src/render/shapes.ts';
import { widthOf } from '../../src/render/text-size.ts';
import { FONT } from '../../src/render/theme.ts';
import { bet, pureTable } from '../support/roulette.ts';

const pen = drawCanvas(10, () => {}).getContext('2d');

describe('text', () => {
  it('claims only glyphs that the fallback font has', () => {
    const font = openSync('assets/fonts/DejaVuSansCondensed-Bold.ttf');
    const claimed = [...Array(0x10000).keys()].filter((codePoint) => hasGlyphs(String.fromCodePoint(codePoint)));
    expect(claimed.length).toBeGreaterThan(1000);
    expect(claimed.filter((codePoint) => !font.hasGlyphForCodePoint(codePoint))).toEqual([]);
  });

  it.each(Object.keys(FONT))('leaves ink in the %s font', (font) => {
    const canvas = drawCanvas(100, (on) => text(on, '17', { x: 50, y: 50 }, { font: FONT[font](40), colour: 'white' }));
    expect(canvas.getContext('2d').getImageData(0, 0, 80, 80).data.some(Boolean)).toBe(true);
  });

  const fitted = (name, width = 900) => fittedName({ name, username: 'fallback' }, FONT.name(32), width);

  it.each(['Marguerite', 'Łukasz Żółć', 'Nguyễn', 'Александра', 'Σοφία', 'محمد'])('draws the name %s', (name) => {
    expect(fitted(name)).toBe(name);
  });

  it.each(['山田太郎', 'Dana 🎲', 'सीता', '\u3164', 'Z\u0301\u0302\u0303\u0304'])(
    'draws the username instead of %s',
    (name) => {
      expect(fitted(name)).toBe('fallback');
    },
  );

  it.each(Object.keys(FONT))('knows how wide words are drawn in the %s font, to within their kerning', (font) => {
    pen.font = FONT[font](32);
    for (const words of ['1,250,000', 'Two pair, kings', 'Wilhelmina', 'Александра', 'Nguyễn', 'ههههه', 'Zoe\u0308']) {
      const share = pen.measureText(words).width / widthOf(words, FONT[font](32));
      expect(share, words).toSatisfy((drawn) => drawn > 0.93 && drawn < 1.02);
    }
  });

  it('cuts a long name to its room', () => {
    const cut = fitted('Wilhelmina Featherstonehaugh', 150);
    expect(cut).toMatch(/^Wilhelm.*…$/);
    pen.font = FONT.name(32);
    expect(pen.measureText(cut).width).toBeLessThanOrEqual(150);
  });

  it.each(['WWWWWWWWiiiiiiiiiiiiiiii', 'iiiiiiiiiiiiiiiiWWWWWWWW'])('keeps as much of %s as fits', (name) => {
    const cuts = [...name].map((_, last) => `${name.slice(0, last + 1)}…`);
    for (const width of [1, 60, 150, 220]) {
      const cut = fitted(name, width);
      pen.font = FONT.name(32);
      expect(cut).toBe(cuts.findLast((words) => pen.measureText(words).width <= width) ?? cuts[0]);
    }
  });
});

describe('the felt', () => {
  it('has a place of its own for each of the 161 spots', () => {
    const centres = SPOTS.map((spot) => centreOf(chipRoom(spot)));
    for (const [index, a] of centres.entries()) {
      const nearest = Math.min(...centres.toSpliced(index, 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
      expect(nearest, SPOTS[index].id).toBeGreaterThanOrEqual(22);
    }
  });

  it('never lets a chip cover a numeral, with one to six seats on any spot', () => {
    const numerals = POCKETS.map((pocket) => {
      pen.font = FONT.number(Number(pocket) === 0 ? 32 : 36);
      return { pocket, ...numeralAt(pocket), halfWidth: pen.measureText(pocket).width / 2, halfHeight: 13 };
    });
    const covers = (chip, { x, y, halfWidth, halfHeight }) =>
      Math.hypot(Math.max(0, Math.abs(chip.x - x) - halfWidth), Math.max(0, Math.abs(chip.y - y) - halfHeight)) <
      chip.size / 2;
    const covered = SPOTS.flatMap((spot) =>
      [1, 2, 3, 4, 5, 6].flatMap((seats) => {
        const chips = arrangeChips(chipRoom(spot), seats);
        return numerals
          .filter((numeral) => chips.some((chip) => covers(chip, numeral)))
          .map(({ pocket }) => `${seats} on ${spot.id} cover ${pocket}`);
      }),
    );
    expect(covered).toEqual([]);
  });

  it.each([9, 26, 60, 161])('fits in 150 KB at the first try, with %i spots for each of six seats', async (count) => {
    const chips = [0, 1, 2, 3, 4, 5].flatMap((seat) =>
      shuffledPack('01', `${seat}`, SPOTS.length)
        .slice(0, count)
        .map((index) => ({ seat, spot: SPOTS[index] })),
    );
    const scene = tableScene(ENGLISH, sampleTable().betting);
    scene.felt.chips = chips;
    const canvas = canvasOf(drawTable(scene, ENGLISH));
    const layout = { width: 800, height: 600, format: turbo.FORMAT_RGBA, subsampling: turbo.SAMP_420 };
    const firstTry = turbo.compressSync(canvas.data(), { ...layout, quality: jpegQuality(scene) ?? 85 });
    expect(firstTry.length).toBeLessThanOrEqual(150_000);
    const [whole, tiled] = [await toJpeg(canvas, 100), await sketchToJpeg(drawTable(scene, ENGLISH), 100)];
    expect(Math.max(whole.bytes.length, tiled.bytes.length)).toBeLessThanOrEqual(150_000);
  });

  it('is a new picture exactly when something in it has changed', async () => {
    const table = pureTable();
    const pictures = [bet('17'), { type: 'pickChip', chip: 50 }, bet('red')].map(
      (action) => table.act('ann', action) ?? tablePicture(ENGLISH, table.view()),
    );
    table.spin();
    pictures.push(tablePicture(ENGLISH, table.view()));
    const images = await Promise.all(pictures.map(async (picture) => (await picture.draw()).bytes.toString('base64')));
    const pattern = (values) => values.map((value) => values.indexOf(value));
    expect(pattern(pictures.map(({ key }) => key))).toEqual([0, 0, 2, 3]);
    expect(pattern(images)).toEqual([0, 0, 2, 3]);
  });
});
