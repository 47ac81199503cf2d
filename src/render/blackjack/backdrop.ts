import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { cachedLayer, type Pen, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { drawCroupier } from '../portraits.ts';
import { type Box, diamond, ORIGIN, placed, polar, rectangle, shape, TURN, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';

export const TABLE_HEIGHT = 750;
export const PANEL_HEIGHT = 400;
export const BOARD: Box = { x: 684, y: 28, width: 280, height: 128 };
const MARGIN = { side: 22, end: 14 };

/** The ribbon is an arc of a circle far above the table. */
/** The room at each end of the ribbon, for its diamond. */
const RIBBON_END = 36;
const RIBBON = { centre: { x: 500, y: -2598 }, radius: 2808, width: 50, reach: 0.121 };
export const RIBBON_MIDDLE = polar(TURN / 2, RIBBON.radius, RIBBON.centre);
const LETTER_SPACING = 5;

const bedOf = (height: number): Box => ({ x: MARGIN.side, y: MARGIN.end, width: 956, height: height - 2 * MARGIN.end });

export const drawPanelBackdrop = cachedLayer(PANEL_HEIGHT, (pen) =>
  drawTableTop(pen, PANEL_HEIGHT, bedOf(PANEL_HEIGHT)),
);

/** The ribbon says what a blackjack pays. Two rows of seats leave no room for it. */
export const BACKDROPS = { '3:2': backdropFor('3:2'), '6:5': backdropFor('6:5'), crowded: backdropFor(null) };

function backdropFor(naturalPays: BlackjackConfig['naturalPays'] | null): (pen: Pen, t: Translator) => void {
  return translatedLayer(TABLE_HEIGHT, (pen, t) => {
    drawTableTop(pen, TABLE_HEIGHT, bedOf(TABLE_HEIGHT));
    drawCroupier(pen, { x: 106, y: 92 }, 64);
    text(
      pen,
      t('blackjack.picture.dealer'),
      { x: 186, y: 64 },
      { font: FONT.title(44), colour: PALETTE.cream, align: 'left', maxWidth: 174 },
    );
    rectangle(pen, BOARD, 14, { fill: PALETTE.ink, stroke: PALETTE.brass, lineWidth: 2.5 });
    if (naturalPays) drawRibbon(pen, t, naturalPays);
  });
}

export function drawRibbon(pen: Pen, t: Translator, naturalPays: BlackjackConfig['naturalPays']): void {
  const [win = 0, per = 0] = naturalPays.split(':').map(Number);
  const words = t('blackjack.picture.ribbon', { win, per });
  const { centre, radius, width, reach } = RIBBON;
  const [from, to] = [TURN / 4 - reach, TURN / 4 + reach];
  shape(pen, { fill: PALETTE.vignette, stroke: PALETTE.brassDark }, () => {
    pen.arc(centre.x, centre.y, radius + width / 2, from, to);
    pen.arc(centre.x, centre.y, radius - width / 2, to, from, true);
    pen.closePath();
  });
  const along = (distance: number, draw: () => void): void =>
    placed(pen, polar(TURN / 2 - distance / radius, radius, centre), -distance / radius, draw);

  const font = FONT.number(34);
  const letters = [...words].map((letter) => ({ letter, width: widthOf(letter, font) + LETTER_SPACING }));
  const length = letters.reduce((sum, letter) => sum + letter.width, 0);
  // A longer wording is narrowed, so that it and the diamonds stay on the ribbon.
  const squeeze = Math.min(1, (2 * (reach * radius - RIBBON_END)) / length);
  const half = (length * squeeze) / 2;
  let distance = -half;
  for (const { letter, width: natural } of letters) {
    const advance = natural * squeeze;
    along(distance + advance / 2, () => text(pen, letter, ORIGIN, { font, colour: PALETTE.brass, maxWidth: advance }));
    distance += advance;
  }
  for (const end of [-half - 22, half + 22]) along(end, () => diamond(pen, ORIGIN, 14, 22, { fill: PALETTE.brass }));
}
