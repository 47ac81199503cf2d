import { openSync } from 'fontkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { tablePicture } from '../../src/commands/roulette/pictures.ts';
import { ROLLING_MS } from '../../src/games/roulette/rules.ts';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { POCKETS, WHEEL } from '../../src/games/roulette/wheel.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { drawCanvas } from '../../src/render/canvas.ts';
import { arrangeChips } from '../../src/render/chips.ts';
import { fittedName, hasGlyph } from '../../src/render/names.ts';
import { chipRoom, numeralAt } from '../../src/render/roulette/layout.ts';
import { SPIN_MS, spinAt } from '../../src/render/roulette/spin-gif.ts';
import { createSpins } from '../../src/render/roulette/spins.ts';
import { POCKET_ANGLE, RADIUS } from '../../src/render/roulette/wheel.ts';
import { centreOf, text } from '../../src/render/shapes.ts';
import { FONT } from '../../src/render/theme.ts';
import { bet, pureTable } from '../support/roulette.ts';

const pen = drawCanvas(10, () => {}).getContext('2d');

describe('text', () => {
  it('claims only glyphs that the fallback font has', () => {
    const font = openSync('assets/fonts/DejaVuSansCondensed-Bold.ttf');
    const claimed = [...Array(0x10000).keys()].filter(hasGlyph);
    expect(claimed.length).toBeGreaterThan(1000);
    expect(claimed.filter((codePoint) => !font.hasGlyphForCodePoint(codePoint))).toEqual([]);
  });

  it.each(Object.keys(FONT))('leaves ink in the %s font', (font) => {
    const canvas = drawCanvas(100, (on) => text(on, '17', { x: 50, y: 50 }, { font: FONT[font](40), colour: 'white' }));
    expect(canvas.getContext('2d').getImageData(0, 0, 80, 80).data.some(Boolean)).toBe(true);
  });

  const fitted = (name, width = 900) => fittedName(pen, { name, username: 'fallback' }, FONT.name(32), width);

  it.each(['Marguerite', 'Łukasz Żółć', 'Nguyễn', 'Александра', 'Σοφία', 'محمد'])('draws the name %s', (name) => {
    expect(fitted(name)).toBe(name);
  });

  it.each(['山田太郎', 'Dana 🎲', 'सीता', '\u3164', 'Z\u0301\u0302\u0303\u0304'])(
    'draws the username instead of %s',
    (name) => {
      expect(fitted(name)).toBe('fallback');
    },
  );

  it('cuts a long name to its room', () => {
    const cut = fitted('Wilhelmina Featherstonehaugh', 150);
    expect(cut).toMatch(/^Wilhelm.*…$/);
    expect(pen.measureText(cut).width).toBeLessThanOrEqual(150);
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

describe('the spin', () => {
  it.each(POCKETS)('ends with the ball at rest in %s, on top', (pocket) => {
    const pocketUnderBall = ({ rotor, ball }) => WHEEL.at(Math.round((ball.angle - rotor) / POCKET_ANGLE) % 38);
    for (const progress of [0.85, 0.9, 1]) expect(pocketUnderBall(spinAt(pocket, progress))).toBe(pocket);
    expect(spinAt(pocket, 1).ball).toEqual({ angle: expect.closeTo(0), radius: expect.closeTo(RADIUS.pocket) });
  });

  it('starts with the ball on the track, running against the wheel', () => {
    const [first, next] = [spinAt('17', 0), spinAt('17', 0.02)];
    expect(first.ball.radius).toBe(RADIUS.track);
    expect((next.rotor - first.rotor) * (next.ball.angle - first.ball.angle)).toBeLessThan(0);
  });

  it('is a GIF under 2 MB that plays once, ends before the result, and is made once', async () => {
    const spins = createSpins();
    onTestFinished(spins.stop);
    const spin = await spins.get('00');
    expect(spin.bytes.toString('latin1', 0, 6)).toBe('GIF89a');
    expect(spin.bytes.length).toBeLessThan(2_000_000);
    expect(spin.bytes.includes('NETSCAPE')).toBe(false);
    expect(SPIN_MS).toBeLessThan(ROLLING_MS);
    expect(await spins.get('00')).toBe(spin);
  });
});
