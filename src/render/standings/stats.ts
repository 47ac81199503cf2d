import type { Translator } from '../../i18n/translator.ts';
import type { Canvas, Pen } from '../canvas.ts';
import { rectangle, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { colourOfNet, FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { drawBlank, drawBoard, FOOT, type Heading, LEFT, TOP, WIDTH } from './board.ts';
import { CHART_HEIGHT, type Chart, drawChart } from './chart.ts';
import { brief, briefSigned } from './figures.ts';

type Column = 'rounds' | 'staked' | 'net' | 'biggestWin';

export type GameRow = { title: string } & Record<Column, number>;

export interface StatsScene {
  heading: Heading;
  chart: Chart;
  games: GameRow[];
}

const ROUNDS_EDGE = 366;
const RIGHT_EDGES: [Column, number][] = [
  ['rounds', ROUNDS_EDGE],
  ['staked', 548],
  ['net', 748],
  ['biggestWin', 926],
];
const [ROW_HEIGHT, PITCH] = [60, 68];
const HEADS_Y = TOP + CHART_HEIGHT + 42;
const ROWS_TOP = HEADS_Y + 28;

export function drawStats({ heading, chart, games }: StatsScene, t: Translator): Canvas {
  return drawBoard(ROWS_TOP + games.length * PITCH + FOOT - (PITCH - ROW_HEIGHT), heading, (pen) => {
    drawChart(pen, chart, t);
    if (games.length === 0) return drawBlank(pen, t('standings.stats.picture.noRounds'), HEADS_Y + 4);
    const style = {
      font: FONT.label(SMALLEST_TEXT),
      colour: PALETTE.secondary,
      align: 'right',
      maxWidth: 160,
    } as const;
    for (const [column, x] of RIGHT_EDGES)
      text(pen, t(`standings.stats.picture.columns.${column}`), { x, y: HEADS_Y }, style);
    for (const [index, game] of games.entries()) drawRow(pen, game, ROWS_TOP + index * PITCH, t);
  });
}

function drawRow(pen: Pen, game: GameRow, top: number, t: Translator): void {
  const y = top + ROW_HEIGHT / 2;
  rectangle(pen, { x: LEFT, y: top, width: WIDTH, height: ROW_HEIGHT }, 14, { fill: PALETTE.inset });
  const maxWidth = ROUNDS_EDGE - LEFT - 34 - widthOf(brief(t, game.rounds), FONT.number(34));
  text(pen, game.title, { x: LEFT + 20, y }, { font: FONT.name(36), colour: PALETTE.cream, align: 'left', maxWidth });
  for (const [column, x] of RIGHT_EDGES) {
    const [words, colour] =
      column === 'net' ? [briefSigned(t, game.net), colourOfNet(game.net)] : [brief(t, game[column]), PALETTE.cream];
    text(pen, words, { x, y }, { font: FONT.number(34), colour, align: 'right', maxWidth: 168 });
  }
}
