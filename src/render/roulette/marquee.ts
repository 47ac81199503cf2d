import type { Statistics } from '../../games/roulette/views.ts';
import { type Colour, colourOf, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { boxAround, centreOf, line, type Point, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { paintOf } from './wheel.ts';

const BOARD = { x: 22, y: 674, width: 956, height: 70 };
/** Red numbers stand high and black ones low, so that colour is not all that tells them apart. */
const ROW_Y: Record<Colour, number> = { red: 696, green: 709, black: 722 };
const COLOURS = ['red', 'green', 'black'] as const;
const LINE_Y = { upper: 692, lower: 725 };
/** Where each colour's name begins, and where its share of the spins ends. */
const SHARES: Record<Colour, { name: Point; share: Point }> = {
  red: { name: { x: 752, y: LINE_Y.upper }, share: { x: 894, y: LINE_Y.upper } },
  black: { name: { x: 752, y: LINE_Y.lower }, share: { x: 894, y: LINE_Y.lower } },
  green: { name: { x: 912, y: LINE_Y.upper }, share: { x: 970, y: LINE_Y.lower } },
};
const NEWEST_X = 132;
const stamp = spriteCache(80);

/** Draws the part of the marquee, the board of recent numbers, that does not change from spin to spin. */
export function drawMarqueeBoard(pen: Pen, t: Translator): void {
  rectangle(pen, BOARD, 14, { fill: PALETTE.parchment });
  rectangle(pen, { ...BOARD, width: 80 }, [14, 0, 0, 14], { fill: PALETTE.walnutDark });
  rectangle(pen, { ...BOARD, x: 102, width: 60 }, 0, { fill: PALETTE.brass });
  rectangle(pen, BOARD, 14, { stroke: PALETTE.brass, lineWidth: 2.5 });
  const title = { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.brassLight, maxWidth: 70 };
  text(pen, t('roulette.picture.last'), { x: 63, y: ROW_Y.green }, title);
  for (const x of [744, 903]) line(pen, { x, y: BOARD.y + 8 }, { x, y: BOARD.y + BOARD.height - 8 }, PALETTE.brassDark);
  for (const colour of COLOURS) {
    const label = t(`roulette.picture.${colour === 'green' ? 'zero' : colour}`);
    const maxWidth = colour === 'green' ? 60 : 72;
    const style = { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.walnutDark, align: 'left', maxWidth } as const;
    text(pen, label, SHARES[colour].name, style);
  }
}

export function drawMarquee(pen: Pen, t: Translator, pockets: Pocket[], { percent, spins }: Statistics): void {
  for (const [age, pocket] of pockets.entries()) {
    const at = { x: age === 0 ? NEWEST_X : 138 + age * 52.3, y: ROW_Y[colourOf(pocket)] };
    stamp(pen, pocket, boxAround(at, age === 0 ? 54 : 49, 37), (tile, box) => {
      rectangle(tile, box, 7, { fill: paintOf(pocket) });
      text(tile, pocket, centreOf(box), { font: FONT.number(age === 0 ? 33 : SMALLEST_TEXT), colour: PALETTE.cream });
    });
  }
  if (spins === 0) {
    const style = { font: FONT.label(32), colour: PALETTE.brassDark };
    text(pen, t('roulette.picture.noSpins'), { x: 452, y: ROW_Y.green }, style);
  }

  for (const colour of COLOURS) {
    const share = spins === 0 ? '–' : t('roulette.picture.share', { percent: percent[colour] });
    const style = { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.ink, align: 'right', maxWidth: 64 } as const;
    text(pen, share, SHARES[colour].share, style);
  }
}
