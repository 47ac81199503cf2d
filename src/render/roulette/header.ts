import { spotName } from '../../games/roulette/names.ts';
import type { ResultView, Statistics } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { boxAround, centreOf, diamond, line, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { paintOf } from './wheel.ts';

export type SpinOutcome = Pick<ResultView, 'pocket' | 'colour' | 'groups'>;

/** The middle of the header, and of each of its two lines. */
const Y = { middle: 60, upper: 40, lower: 82 };
/** The result's words stand higher, because the marker's crown reaches into the header from the top row. */
const RESULT_Y = { colour: 36, groups: 69 };
const stamp = spriteCache(80);

export function drawResultHeader(pen: Pen, t: Translator, { pocket, colour, groups }: SpinOutcome): void {
  const centre = { x: 104, y: Y.middle };
  diamond(pen, centre, 136, 88, { fill: paintOf(pocket), stroke: PALETTE.brass, lineWidth: 3 });
  text(pen, pocket, centre, { font: FONT.title(46), colour: PALETTE.cream });
  const title = { font: FONT.title(34), colour: PALETTE.cream, align: 'left' } as const;
  text(pen, t(`roulette.colours.${colour}`), { x: 184, y: RESULT_Y.colour }, title);

  const labels = groups.length > 0 ? groups.map((spot) => spotName(t, spot)) : [t('roulette.outsideBetsLose')];
  const label = { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.brassLight, align: 'left', maxWidth: 482 } as const;
  text(pen, labels.join(' · '), { x: 184, y: RESULT_Y.groups }, label);
}

/** Draws the croupier's call. */
export function drawCallHeader(pen: Pen, call: string): void {
  text(
    pen,
    call,
    { x: 48, y: Y.middle },
    { font: FONT.title(56), colour: PALETTE.cream, align: 'left', maxWidth: 616 },
  );
}

export function drawHotAndCold(pen: Pen, t: Translator, { hot, cold }: Pick<Statistics, 'hot' | 'cold'>): void {
  line(pen, { x: 678, y: 26 }, { x: 678, y: 96 }, PALETTE.winning);
  drawThreePockets(pen, t('roulette.picture.hot'), hot, Y.upper, PALETTE.brassLight);
  drawThreePockets(pen, t('roulette.picture.cold'), cold, Y.lower, PALETTE.frost);
}

function drawThreePockets(pen: Pen, label: string, pockets: Pocket[], y: number, colour: string): void {
  text(pen, label, { x: 692, y }, { font: FONT.name(32), colour, align: 'left', maxWidth: 78 });
  for (let index = 0; index < 3; index += 1) {
    const pocket = pockets[index];
    stamp(pen, `${pocket} ${colour}`, boxAround({ x: 804 + index * 64, y }, 58, 37), (tile, box) => {
      const paint = pocket ? { fill: paintOf(pocket), stroke: colour } : { stroke: PALETTE.winning, lineWidth: 3 };
      rectangle(tile, box, 18, paint);
      if (pocket) text(tile, pocket, centreOf(box), { font: FONT.number(SMALLEST_TEXT), colour: PALETTE.cream });
    });
  }
}
