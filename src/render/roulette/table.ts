import type { ResultView, Statistics } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { type Canvas, cachedLayer, drawCanvas } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { drawNumbers, drawPlay, type Felt } from './felt.ts';
import { drawCallHeader, drawHotAndCold, drawResultHeader, type NamedSeat } from './header.ts';
import { FELT_BOTTOM, GRID } from './layout.ts';
import { drawMarquee, drawMarqueeBoard } from './marquee.ts';

/** Everything that the table's picture shows and nothing else, so equal scenes mean equal pictures. */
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

const drawTableBackdrop = cachedLayer(TABLE_HEIGHT, (pen) => {
  drawTableTop(pen, TABLE_HEIGHT, { x: MARGIN, y: MARGIN, width: 956, height: 774 });
  drawNumbers(pen);
  drawMarqueeBoard(pen);
});

const drawPanelBackdrop = cachedLayer(PANEL_HEIGHT, (pen) => {
  drawTableTop(pen, PANEL_HEIGHT, { x: MARGIN, y: MARGIN, width: 956, height: PANEL_HEIGHT - 2 * MARGIN });
  pen.translate(0, -PANEL_TOP);
  drawNumbers(pen);
});

export function drawTable({ header, felt, marquee, statistics }: TableScene): Canvas {
  return drawCanvas(TABLE_HEIGHT, (pen) => {
    drawTableBackdrop(pen);
    if ('result' in header) drawResultHeader(pen, header.result);
    else drawCallHeader(pen, header.call, header.seats);
    drawHotAndCold(pen, statistics);
    drawPlay(pen, felt);
    drawMarquee(pen, marquee, statistics);
  });
}

export function drawPanelFelt(felt: Felt): Canvas {
  return drawCanvas(PANEL_HEIGHT, (pen) => {
    drawPanelBackdrop(pen);
    pen.translate(0, -PANEL_TOP);
    drawPlay(pen, felt);
  });
}
