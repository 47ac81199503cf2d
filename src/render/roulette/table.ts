import type { Statistics } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import { cachedLayer, type Sketch, sketch, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { drawNumbers, drawPlay, type Felt } from './felt.ts';
import { drawCallHeader, drawHotAndCold, drawResultHeader, type SpinOutcome } from './header.ts';
import { FELT_BOTTOM, GRID } from './layout.ts';
import { drawMarquee, drawMarqueeBoard } from './marquee.ts';

/** It holds all that the table's picture shows and nothing else, so that equal scenes give equal pictures. */
export interface TableScene {
  header: { result: SpinOutcome } | { call: string };
  felt: Felt;
  marquee: Pocket[];
  statistics: Statistics;
}

const TABLE_HEIGHT = 750;
const MARGIN = 22;
/** The panel's felt is the table's without the header, but with room for the marker's crown. */
const PANEL_TOP = GRID.y - 48;
const PANEL_HEIGHT = FELT_BOTTOM - PANEL_TOP + 40;

const drawTableBackdrop = translatedLayer(TABLE_HEIGHT, (pen, t) => {
  drawTableTop(pen, TABLE_HEIGHT, { x: MARGIN, y: 12, width: 956, height: FELT_BOTTOM - 4 });
  drawNumbers(pen);
  drawMarqueeBoard(pen, t);
});

const drawPanelBackdrop = cachedLayer(PANEL_HEIGHT, (pen) => {
  drawTableTop(pen, PANEL_HEIGHT, { x: MARGIN, y: MARGIN, width: 956, height: PANEL_HEIGHT - 2 * MARGIN });
  pen.translate(0, -PANEL_TOP);
  drawNumbers(pen);
});

export function drawTable({ header, felt, marquee, statistics }: TableScene, t: Translator): Sketch {
  return sketch(TABLE_HEIGHT, (pen) => {
    drawTableBackdrop(pen, t);
    if ('result' in header) drawResultHeader(pen, t, header.result);
    else drawCallHeader(pen, header.call);
    drawHotAndCold(pen, t, statistics);
    drawPlay(pen, t, felt);
    drawMarquee(pen, t, marquee, statistics);
  });
}

/** Each chip adds to the JPEG. These qualities fit the limit at the first try, where there are over so many chips. */
const CROWDED_QUALITIES = [
  { chips: 360, quality: 67 },
  { chips: 160, quality: 73 },
  { chips: 56, quality: 79 },
];

/** It is undefined where the usual quality fits. */
export const jpegQuality = ({ felt }: TableScene): number | undefined =>
  CROWDED_QUALITIES.find(({ chips }) => felt.chips.length > chips)?.quality;

export function drawPanelFelt(felt: Felt, t: Translator): Sketch {
  return sketch(PANEL_HEIGHT, (pen) => {
    drawPanelBackdrop(pen);
    pen.translate(0, -PANEL_TOP);
    drawPlay(pen, t, felt);
  });
}
