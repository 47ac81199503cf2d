import { type Chips, total } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, cachedLayer, drawCanvas, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { type Box, boxAround, inset, type Point, rectangle, shape, TURN, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { drawAvatar, drawBet, drawCaption, drawDealerButton, drawSpread, drawTag, shortAmount } from './pieces.ts';
import type { BoardScene, SeatScene } from './scene.ts';

const OVAL_HEIGHT = 980;
const BOARD_CARD: Box = { x: 130, y: 352, width: 140, height: 196 };
const BOARD_PITCH = 150;

const RAIL: Box = { x: 6, y: 62, width: 988, height: 850 };
const CORNER = 340;

const POT = { y: 572, width: 290, height: 100 };
const stamp = spriteCache(1);

/** Draws the oval table of hold'em and Omaha. Name plates lie on the rail, bets inside it, and pots in the middle. */
export function drawBoardTable({ seats, board, mainPot, sidePots, call }: BoardScene, t: Translator): Canvas {
  return drawCanvas(OVAL_HEIGHT, (pen) => {
    drawOval(pen);
    drawSpread(pen, t, board, BOARD_CARD, BOARD_PITCH);
    if (sidePots.length > 0) {
      drawPot(pen, t, 200, t('poker.picture.mainPot'), mainPot);
      drawPot(pen, t, 510, t('poker.picture.sidePots', { count: sidePots.length }), total(sidePots));
    } else if (mainPot > 0) drawPot(pen, t, 355, t('poker.picture.pot'), mainPot);
    else text(pen, call, { x: 500, y: 618 }, { font: FONT.title(48), colour: PALETTE.cream, maxWidth: 760 });
    drawPlaces(pen, t, seats);
  });
}

function drawPot(pen: Pen, t: Translator, x: number, label: string, amount: Chips): void {
  rectangle(pen, { ...POT, x }, 16, { fill: PALETTE.inset });
  stamp(pen, 'heap', { x: x + 16, y: POT.y + 14, width: 74, height: 72 }, drawHeap);
  const style = { align: 'left', maxWidth: POT.width - 116 } as const;
  const left = x + 104;
  text(
    pen,
    label,
    { x: left, y: POT.y + 26 },
    { ...style, font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary },
  );
  const figure = shortAmount(t, amount);
  text(pen, figure, { x: left, y: POT.y + 66 }, { ...style, font: FONT.number(48), colour: PALETTE.brassLight });
}

function drawHeap(pen: Pen, { x, y }: Box): void {
  const stack = (centre: number, foot: number, count: number, fill: string): void => {
    const disc = (level: number, size: number): void =>
      pen.ellipse(centre, foot - level * 8, 21 * size, 10 * size, 0, 0, TURN);
    for (let level = 0; level < count; level += 1) shape(pen, { fill, stroke: PALETTE.ink }, () => disc(level, 1));
    shape(pen, { stroke: PALETTE.brassDark }, () => disc(count - 1, 0.55));
  };
  stack(x + 22, y + 50, 6, PALETTE.brass);
  stack(x + 51, y + 62, 4, PALETTE.cream);
}

/** This layer has the room, the rail, the baize and the places for the board. */
const drawOval = cachedLayer(OVAL_HEIGHT, (pen) => {
  rectangle(pen, { x: 0, y: 0, width: LAYOUT_WIDTH, height: OVAL_HEIGHT }, 0, { fill: '#22150F' });
  for (let x = 0; x < LAYOUT_WIDTH; x += 40) {
    rectangle(pen, { x, y: 0, width: 20, height: OVAL_HEIGHT }, 0, { fill: '#281912' });
  }
  shape(pen, { fill: PALETTE.walnut, stroke: '#120B07', lineWidth: 4 }, () => trace(pen, 0));
  shape(pen, { stroke: PALETTE.walnutLight, lineWidth: 5 }, () => trace(pen, 11));
  shape(pen, { fill: PALETTE.walnutDark }, () => trace(pen, 32));

  const vignette = pen.createRadialGradient(500, 487, 220, 500, 487, 560);
  vignette.addColorStop(0, PALETTE.baize);
  vignette.addColorStop(1, PALETTE.vignette);
  shape(pen, {}, () => trace(pen, 38));
  pen.fillStyle = vignette;
  pen.fill();
  shape(pen, { stroke: PALETTE.brass, lineWidth: 3 }, () => trace(pen, 38));
  shape(pen, { stroke: '#22694C' }, () => trace(pen, 60));

  for (let place = 0; place < 5; place += 1) {
    const box = { ...BOARD_CARD, x: BOARD_CARD.x + place * BOARD_PITCH };
    rectangle(pen, inset(box, 1), 13, { fill: PALETTE.vignette, stroke: '#4E8068' });
  }
});

function trace(pen: Pen, depth: number): void {
  const { x, y, width, height } = inset(RAIL, depth);
  pen.roundRect(x, y, width, height, CORNER - depth);
}

interface Place {
  plate: Box;
  cards: Point;
  bet: Point;
  tag: Point;
}

const at = (x: number, y: number): Point => ({ x, y });
const plateAt = (x: number, y: number): Box => ({ x, y, width: 310, height: 100 });

/** The places run clockwise from the bottom. */
const PLACES: Place[] = [
  { plate: plateAt(345, 850), cards: at(500, 790), bet: at(508, 704), tag: at(500, 712) },
  { plate: plateAt(14, 776), cards: at(190, 722), bet: at(346, 746), tag: at(226, 897) },
  { plate: plateAt(14, 118), cards: at(234, 277), bet: at(400, 314), tag: at(210, 88) },
  { plate: plateAt(345, 22), cards: at(562, 181), bet: at(540, 262), tag: at(562, 260) },
  { plate: plateAt(676, 118), cards: at(886, 277), bet: at(716, 308), tag: at(830, 88) },
  { plate: plateAt(676, 776), cards: at(850, 722), bet: at(690, 738), tag: at(888, 897) },
];

const LOOKS = {
  in: { fill: PALETTE.ink, stroke: PALETTE.brass, name: PALETTE.cream, caption: PALETTE.brassLight },
  out: { fill: PALETTE.ink, stroke: PALETTE.walnutLight, name: '#ABA48F', caption: '#ABA48F' },
  acting: { fill: PALETTE.cream, stroke: PALETTE.ink, name: PALETTE.ink, caption: PALETTE.ink },
  won: { fill: PALETTE.brassLight, stroke: PALETTE.ink, name: PALETTE.ink, caption: PALETTE.ink },
};
const CARD = { width: 66, height: 98 };

function drawPlaces(pen: Pen, t: Translator, seats: SeatScene[]): void {
  for (const [index, place] of PLACES.entries()) {
    const seat = seats.find((taken) => taken.index === index);
    if (!seat) drawOpenSeat(pen, t, index, place.plate);
    else {
      drawPlate(pen, t, seat, place.plate);
      drawPlay(pen, t, seat, place);
    }
  }
}

function drawOpenSeat(pen: Pen, t: Translator, index: number, plate: Box): void {
  pen.setLineDash([10, 8]);
  rectangle(pen, plate, 50, { fill: '#1D140F', stroke: '#9C8A5E', lineWidth: 2.5 });
  pen.setLineDash([]);
  const y = plate.y + 50;
  drawChip(pen, { x: plate.x + 54, y, size: 46 }, index);
  text(
    pen,
    t('poker.picture.openSeat'),
    { x: plate.x + 96, y },
    { font: FONT.label(34), colour: '#C9BB8E', align: 'left' },
  );
}

function drawPlate(pen: Pen, t: Translator, seat: SeatScene, plate: Box): void {
  const look = LOOKS[seat.standing];
  if (look.fill !== PALETTE.ink) rectangle(pen, inset(plate, -7), 57, { fill: PALETTE.brassLight });
  rectangle(pen, plate, 50, { ...look, lineWidth: 2.5 });
  drawAvatar(pen, t, seat, { x: plate.x + 55, y: plate.y + 50 }, 56);
  if (seat.isDealer) drawDealerButton(pen, t, { x: plate.x + 14, y: plate.y + 6 }, 25);

  const [x, y, font] = [plate.x + 122, plate.y + 72, FONT.name(34)];
  text(
    pen,
    fittedName(pen, seat.player, font, 168),
    { x, y: plate.y + 30 },
    { font, colour: look.name, align: 'left' },
  );
  const indent = typeof seat.caption === 'number' ? 42 : 0;
  if (indent > 0) drawChip(pen, { x: x + 17, y: y - 1, size: 35 }, seat.index);
  drawCaption(pen, t, seat.caption, { x: x + indent, y }, look.caption, 170 - indent);
}

/** A tag lies across cards that are face down, and beside those that can be read. */
function drawPlay(pen: Pen, t: Translator, { index, cards, tag, bet }: SeatScene, place: Place): void {
  const isShown = cards.some((face) => face !== null);
  const pitch = cards.length > 2 ? (isShown ? 48 : 20) : isShown ? 68 : 44;
  const spread = boxAround(place.cards, CARD.width + (cards.length - 1) * pitch, CARD.height);
  drawSpread(pen, t, cards, { ...spread, ...CARD }, pitch);
  if (tag) drawTag(pen, tag, isShown ? place.tag : place.cards);
  if (bet > 0 && !isShown) drawBet(pen, t, index, bet, place.bet);
}
