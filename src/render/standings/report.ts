import type { Translator } from '../../i18n/translator.ts';
import type { Canvas, Pen } from '../canvas.ts';
import { line, rectangle, text } from '../shapes.ts';
import { colourOfNet, FONT, PALETTE } from '../theme.ts';
import { drawBlank, drawBoard, FOOT, type Heading, LEFT, RIGHT, TOP } from './board.ts';
import { CHART_HEIGHT, type Chart, drawChart } from './chart.ts';
import { briefSigned } from './figures.ts';

export interface ReportScene {
  heading: Heading;
  chart: Chart;
  /** What each added to the supply; none is zero. */
  flows: { label: string; chips: number }[];
}

const [BARS_LEFT, BARS_WIDTH, BAR_HEIGHT, PITCH] = [310, 430, 30, 50];
const LABEL_WIDTH = BARS_LEFT - LEFT - 16;
const BARS_TOP = TOP + CHART_HEIGHT + 20;

export function drawReport({ heading, chart, flows }: ReportScene, t: Translator): Canvas {
  return drawBoard(BARS_TOP + Math.max(1, flows.length) * PITCH + FOOT - 8, heading, (pen) => {
    drawChart(pen, chart, t);
    if (flows.length > 0) drawBars(pen, flows, t);
    else drawBlank(pen, t('standings.report.picture.noFlows'), BARS_TOP + PITCH / 2);
  });
}

/** What was removed lies to the left of a common line, and what was added to the right. */
function drawBars(pen: Pen, flows: ReportScene['flows'], t: Translator): void {
  const amounts = flows.map(({ chips }) => chips);
  const [least, most] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const scale = BARS_WIDTH / (most - least);
  const zero = BARS_LEFT - least * scale;
  for (const [index, { label, chips }] of flows.entries()) {
    const [y, width, colour] = [
      BARS_TOP + (index + 0.5) * PITCH,
      Math.max(5, Math.abs(chips) * scale),
      colourOfNet(chips),
    ];
    const bar = { x: chips < 0 ? zero - width : zero, y: y - BAR_HEIGHT / 2, width, height: BAR_HEIGHT };
    rectangle(pen, bar, chips < 0 ? [6, 0, 0, 6] : [0, 6, 6, 0], { fill: chips < 0 ? colour : PALETTE.brass });
    text(
      pen,
      label,
      { x: LEFT + 6, y },
      { font: FONT.label(34), colour: PALETTE.cream, align: 'left', maxWidth: LABEL_WIDTH },
    );
    text(
      pen,
      briefSigned(t, chips),
      { x: RIGHT - 6, y },
      { font: FONT.number(34), colour, align: 'right', maxWidth: RIGHT - 18 - BARS_LEFT - BARS_WIDTH },
    );
  }
  line(pen, { x: zero, y: BARS_TOP }, { x: zero, y: BARS_TOP + flows.length * PITCH }, PALETTE.secondary);
}
