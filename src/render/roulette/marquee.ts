import type { Statistics } from '../../games/roulette/views.ts';
import { type Colour, colourOf, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { type Box, boxAround, centreOf, line, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { COLOUR_PAINT, paintOf } from './wheel.ts';

const BOARD = { x: 22, y: 812, width: 956, height: 168 };
const ROW_Y: Record<Colour, number> = { red: 844, green: 896, black: 948 };
const COLOURS = ['red', 'green', 'black'] as const;
const barOf = (colour: Colour): Box => ({ x: 802, y: ROW_Y[colour] + 13, width: 162, height: 7 });
const NEWEST_X = 143;
const stamp = spriteCache(80);

/** Draws the part of the marquee, the board of recent numbers, that does not change from spin to spin. */
export function drawMarqueeBoard(pen: Pen, t: Translator): void {
  rectangle(pen, BOARD, 14, { fill: PALETTE.parchment });
  rectangle(pen, { ...BOARD, width: 89 }, [14, 0, 0, 14], { fill: PALETTE.walnutDark });
  rectangle(pen, { ...BOARD, x: 111, width: 65 }, 0, { fill: PALETTE.brass });
  rectangle(pen, BOARD, 14, { stroke: PALETTE.brass, lineWidth: 2.5 });
  text(
    pen,
    t('roulette.picture.last'),
    { x: 67, y: 874 },
    { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.brassLight },
  );
  text(pen, '12', { x: 67, y: 914 }, { font: FONT.number(40), colour: PALETTE.brassLight });
  for (const y of [870, 922]) line(pen, { x: 176, y }, { x: 780, y }, '#D6C7A0');
  line(pen, { x: 789, y: 824 }, { x: 789, y: 968 }, PALETTE.brassDark);
  for (const colour of COLOURS) {
    const label = t(colour === 'green' ? 'roulette.picture.zero' : `roulette.colours.${colour}`);
    text(
      pen,
      label,
      { x: 802, y: ROW_Y[colour] - 6 },
      { font: FONT.label(32), colour: PALETTE.walnutDark, align: 'left' },
    );
    rectangle(pen, barOf(colour), 3.5, { fill: '#D9CA9E' });
  }
}

export function drawMarquee(pen: Pen, t: Translator, pockets: Pocket[], { percent, spins }: Statistics): void {
  for (const [age, pocket] of pockets.entries()) {
    const at = { x: age === 0 ? NEWEST_X : 152 + age * 54.7, y: ROW_Y[colourOf(pocket)] };
    stamp(pen, pocket, boxAround(at, age === 0 ? 56 : 51, 42), (tile, box) => {
      rectangle(tile, box, 7, { fill: paintOf(pocket) });
      text(tile, pocket, centreOf(box), { font: FONT.number(age === 0 ? 34 : 31), colour: PALETTE.cream });
    });
  }
  if (spins === 0)
    text(pen, t('roulette.picture.noSpins'), { x: 478, y: 896 }, { font: FONT.label(32), colour: PALETTE.brassDark });

  for (const colour of COLOURS) {
    const y = ROW_Y[colour] - 6;
    const share = spins === 0 ? '–' : t('roulette.picture.share', { percent: percent[colour] });
    text(pen, share, { x: 965, y }, { font: FONT.name(32), colour: PALETTE.ink, align: 'right' });
    const bar = barOf(colour);
    rectangle(pen, { ...bar, width: (bar.width * percent[colour]) / 100 }, 3.5, { fill: COLOUR_PAINT[colour] });
  }
}
