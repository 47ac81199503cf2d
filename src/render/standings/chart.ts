import type { Translator } from '../../i18n/translator.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time.ts';
import type { Pen } from '../canvas.ts';
import { circle, line, rectangle, shape, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { LEFT, RIGHT, TOP, WIDTH } from './board.ts';
import { compact, inUtc } from './figures.ts';

export interface Chart {
  /** Oldest first. Each holds until the next, and the last until `now`. */
  readings: { at: number; chips: number }[];
  now: number;
}

export const CHART_HEIGHT = 400;
const LABEL = { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary };

/** Two to six round figures, evenly spaced, that take in `low` and `high`. */
export function ticksFor(low: number, high: number): number[] {
  // Around a large figure, steps any finer would all have the same label.
  const rough = Math.max(1, (high - low || high) / 4, high / 1000);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.max(0, Math.ceil(low / step) - 1);
  const last = low === high ? Math.floor(high / step) + 1 : Math.ceil(high / step);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** Fills the top of a board. Money changes in steps, so the line does too. */
export function drawChart(pen: Pen, { readings, now }: Chart, t: Translator): void {
  rectangle(pen, { x: LEFT, y: TOP, width: WIDTH, height: CHART_HEIGHT }, 18, { fill: PALETTE.inset });
  const figures = readings.length > 0 ? readings.map((reading) => reading.chips) : [0];
  const ticks = ticksFor(Math.min(...figures), Math.max(...figures));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const label = (tick: number): string => (high < 100_000 ? t.number(tick) : compact(t, tick));
  const left = LEFT + 34 + Math.max(...ticks.map((tick) => widthOf(label(tick), LABEL.font)));
  const [right, top, bottom] = [RIGHT - 32, TOP + 36, TOP + CHART_HEIGHT - 66];
  const start = Math.min(readings[0]?.at ?? now, now - MINUTE_MS);
  const xOf = (at: number): number => left + (right - left) * Math.min(1, (at - start) / (now - start));
  const yOf = (figure: number): number => bottom - ((bottom - top) * (figure - low)) / (high - low);

  for (const tick of ticks) {
    line(pen, { x: left, y: yOf(tick) }, { x: right, y: yOf(tick) }, PALETTE.baize);
    text(pen, label(tick), { x: left - 14, y: yOf(tick) }, { ...LABEL, align: 'right' });
  }
  const unit = now - start <= DAY_MS ? 'time' : now - start < 300 * DAY_MS ? 'day' : 'month';
  const [y, middle] = [bottom + 36, inUtc(t, (start + now) / 2, unit)];
  text(pen, inUtc(t, start, unit), { x: left, y }, { ...LABEL, align: 'left' });
  if (middle !== inUtc(t, start, unit)) text(pen, middle, { x: (left + right) / 2, y }, LABEL);
  text(pen, t('standings.chart.now'), { x: right, y }, { ...LABEL, align: 'right' });

  const corners = cornersOf(figures, (index) => (index === 0 ? left : Math.round(xOf(readings[index]?.at ?? now))));
  const end = { x: right, y: yOf(figures.at(-1) ?? 0) };
  const trace = (): void => {
    for (const { x, figure } of corners) pen.lineTo(x, yOf(figure));
    pen.lineTo(end.x, end.y);
  };
  shape(pen, { fill: `${PALETTE.brass}38` }, () => {
    pen.moveTo(left, bottom);
    trace();
    pen.lineTo(right, bottom);
  });
  shape(pen, { stroke: PALETTE.brassLight, lineWidth: 5 }, trace);
  circle(pen, end, 10, { fill: PALETTE.cream, stroke: PALETTE.ink, lineWidth: 3 });
}

/** The line's corners. Changes that fall on one pixel column become one stroke that reaches their extremes. */
function cornersOf(figures: number[], xAt: (index: number) => number): { x: number; figure: number }[] {
  const columns = new Map<number, number[]>();
  for (const [index, figure] of figures.entries()) {
    const column = columns.get(xAt(index)) ?? [figures[index - 1] ?? figure];
    column.push(figure);
    columns.set(xAt(index), column);
  }
  return [...columns].flatMap(([x, column]) => {
    const path = column.length > 2 ? [column[0], Math.min(...column), Math.max(...column), column.at(-1)] : column;
    return path.map((figure = 0) => ({ x, figure }));
  });
}
