import type { BlackjackConfig } from '../../games/blackjack/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { cachedLayer, type Pen, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import {
  type Box,
  circle,
  diamond,
  ORIGIN,
  placed,
  polar,
  polygon,
  rectangle,
  shape,
  TURN,
  text,
  widthOf,
} from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';

export const TABLE_HEIGHT = 750;
export const PANEL_HEIGHT = 400;
export const BOARD: Box = { x: 684, y: 28, width: 280, height: 128 };
const MARGIN = { side: 22, end: 14 };

/** The ribbon is an arc of a circle far above the table. */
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
    placed(pen, { x: 106, y: 92 }, 0, () => drawDealer(pen));
    text(
      pen,
      t('blackjack.picture.dealer'),
      { x: 186, y: 64 },
      { font: FONT.title(44), colour: PALETTE.cream, align: 'left' },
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
  const letters = [...words].map((letter) => ({ letter, width: widthOf(pen, letter, font) + LETTER_SPACING }));
  const half = letters.reduce((sum, letter) => sum + letter.width, 0) / 2;
  let distance = -half;
  for (const { letter, width: advance } of letters) {
    along(distance + advance / 2, () => text(pen, letter, ORIGIN, { font, colour: PALETTE.brass }));
    distance += advance;
  }
  for (const end of [-half - 22, half + 22]) along(end, () => diamond(pen, ORIGIN, 14, 22, { fill: PALETTE.brass }));
}

/** Draws a croupier in a green eyeshade, centred on the origin. */
function drawDealer(pen: Pen): void {
  const [skin, hair, claret] = ['#CE9A6C', '#211915', '#7C2230'];
  const oval = (x: number, y: number, across: number, down: number, fill: string): void =>
    shape(pen, { fill }, () => pen.ellipse(x, y, across, down, 0, 0, TURN));
  const figure = (fill: string, ...corners: [number, number][]): void =>
    polygon(
      pen,
      corners.map(([x, y]) => ({ x, y })),
      { fill },
    );

  pen.save();
  circle(pen, ORIGIN, 64, { fill: '#C9BB8E' });
  pen.clip();
  oval(0, 70, 54, 32, PALETTE.cream);
  oval(0, 72, 40, 35, claret);
  figure(PALETTE.cream, [-15, 36], [15, 36], [0, 74]);
  oval(0, 32, 10, 11, skin);
  oval(0, -20, 28, 26, hair);
  oval(0, 0, 26, 33, skin);
  for (const side of [-1, 1]) {
    oval(side * 26, 2, 5, 7, skin);
    oval(side * 10, -1, 3, 3, hair);
    oval(side * 8, 15, 9, 3.6, hair);
    figure(PALETTE.ink, [0, 46], [side * 15, 38], [side * 15, 54]);
  }
  oval(0, 23, 5, 1.4, '#7A3428');
  oval(0, -25, 28, 8, PALETTE.brassLight);
  figure(PALETTE.zero, [-27, -23], [0, -27], [27, -23], [35, -8], [0, -13], [-35, -8]);
  pen.restore();
  circle(pen, ORIGIN, 64, { stroke: PALETTE.brass, lineWidth: 4 });
}
