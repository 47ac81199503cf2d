import type { ResultView, Statistics } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, cachedLayer, drawCanvas, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { drawNumbers, drawPlay, type Felt } from './felt.ts';
import { drawCallHeader, drawHotAndCold, drawResultHeader, type NamedSeat } from './header.ts';
import { FELT_BOTTOM, GRID } from './layout.ts';
import { drawMarquee, drawMarqueeBoard } from './marquee.ts';

/** It holds all that the table's picture shows and nothing else, so that equal scenes give equal pictures. */
export interface TableScene {
  header: { result: ResultView } | { call: string; seats: NamedSeat[] };
  felt: Felt;
  marquee: Pocket[];
  statistics: Statistics;
}

const TABLE_HEIGHT = 1000;
const MARGIN = 22;
/** The panel's felt is the table's without the header, but with room for the marker's crown. */
const PANEL_TOP = GRID.y - 52;
const PANEL_HEIGHT = FELT_BOTTOM - PANEL_TOP + 46;

const drawTableBackdrop = translatedLayer(TABLE_HEIGHT, (pen, t) => {
  drawTableTop(pen, TABLE_HEIGHT, { x: MARGIN, y: MARGIN, width: 956, height: 774 });
  drawNumbers(pen);
  drawMarqueeBoard(pen, t);
});

const drawPanelBackdrop = cachedLayer(PANEL_HEIGHT, (pen) => {
  drawTableTop(pen, PANEL_HEIGHT, { x: MARGIN, y: MARGIN, width: 956, height: PANEL_HEIGHT - 2 * MARGIN });
  pen.translate(0, -PANEL_TOP);
  drawNumbers(pen);
});

export function drawTable({ header, felt, marquee, statistics }: TableScene, t: Translator): Canvas {
  return drawCanvas(TABLE_HEIGHT, (pen) => {
    drawTableBackdrop(pen, t);
    if ('result' in header) drawResultHeader(pen, t, header.result);
    else drawCallHeader(pen, t, header.call, header.seats);
    drawHotAndCold(pen, t, statistics);
    drawPlay(pen, t, felt);
    drawMarquee(pen, t, marquee, statistics);
  });
}

export function drawPanelFelt(felt: Felt, t: Translator): Canvas {
  return drawCanvas(PANEL_HEIGHT, (pen) => {
    drawPanelBackdrop(pen);
    pen.translate(0, -PANEL_TOP);
    drawPlay(pen, t, felt);
  });
}
