import type { Translator } from '../../i18n/translator.ts';
import { type Pen, type Sketch, sketch, translatedLayer } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { centreOf, rectangle, text } from '../shapes.ts';
import { brief, briefSigned } from '../standings/figures.ts';
import { widthOf } from '../text-size.ts';
import { colourOfNet, FONT, PALETTE } from '../theme.ts';
import { drawAreas, drawEmptyAreas } from './areas.ts';
import { drawEmptyTrays, drawHands } from './hands.ts';
import { drawEmptyRoad, drawRoad } from './road.ts';
import type { FeltScene, TableScene } from './scene.ts';

const TABLE_HEIGHT = 750;
/** A panel has the felt alone, without the road and the list of seats. */
const PANEL_HEIGHT = 544;
const BED = { x: 22, y: 20, width: 956, height: 504 };
const SEAT_LIST = { x: 594, y: 535, width: 384, height: 206 };

function drawEmptyFelt(pen: Pen, t: Translator, height: number): void {
  drawTableTop(pen, height, BED);
  drawEmptyTrays(pen);
  drawEmptyAreas(pen, t);
}

const drawPanelBackdrop = translatedLayer(PANEL_HEIGHT, (pen, t) => drawEmptyFelt(pen, t, PANEL_HEIGHT));

const drawTableBackdrop = translatedLayer(TABLE_HEIGHT, (pen, t) => {
  drawEmptyFelt(pen, t, TABLE_HEIGHT);
  drawEmptyRoad(pen, t);
  rectangle(pen, SEAT_LIST, 14, { fill: PALETTE.ink, stroke: PALETTE.brass, lineWidth: 2.5 });
});

export function drawPanel(felt: FeltScene, t: Translator): Sketch {
  return sketch(PANEL_HEIGHT, (pen) => {
    drawPanelBackdrop(pen, t);
    drawHands(pen, t, felt);
    drawAreas(pen, t, felt.areas);
  });
}

export function drawTable(scene: TableScene, t: Translator): Sketch {
  return sketch(TABLE_HEIGHT, (pen) => {
    drawTableBackdrop(pen, t);
    drawHands(pen, t, scene.felt);
    drawAreas(pen, t, scene.felt.areas);
    drawRoad(pen, t, scene.road);
    drawSeats(pen, t, scene);
  });
}

function drawSeats(pen: Pen, t: Translator, { felt, seats }: TableScene): void {
  if (seats.length === 0) {
    const style = { font: FONT.title(46), colour: PALETTE.cream, maxWidth: SEAT_LIST.width - 30 };
    text(pen, t('betting.picture.resting'), centreOf(SEAT_LIST), style);
  }
  const isResult = felt.winner !== null;
  const font = FONT.name(32);
  for (const [line, { index, player, amount }] of seats.entries()) {
    const y = 556 + line * 32.8;
    const figure = isResult ? briefSigned(t, amount) : amount > 0 ? brief(t, amount) : '';
    drawChip(pen, { x: 622, y, size: 29 }, index);
    text(pen, figure, { x: 964, y }, { font, colour: isResult ? colourOfNet(amount) : PALETTE.cream, align: 'right' });
    const name = fittedName(player, font, 306 - widthOf(figure, font));
    text(pen, name, { x: 646, y }, { font, colour: amount < 0 ? PALETTE.secondary : PALETTE.cream, align: 'left' });
  }
}
