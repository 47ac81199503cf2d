import { drawnText } from '../../text/poker/picture.ts';
import type { Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { type Box, boxAround, inset, type Point, rectangle, text } from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';
import { drawBet, drawCaption, drawDealerButton, drawSitter, drawSpread, drawTag } from './pieces.ts';
import type { SeatScene } from './scene.ts';

interface Place {
  plate: Box;
  cards: Point;
  bet: Point;
  tag: Point;
}

const at = (x: number, y: number): Point => ({ x, y });
const plateAt = (x: number, y: number): Box => ({ x, y, width: 310, height: 100 });

/** Clockwise from the bottom. */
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

export function drawPlaces(pen: Pen, seats: SeatScene[]): void {
  for (const [index, place] of PLACES.entries()) {
    const seat = seats.find((taken) => taken.index === index);
    if (!seat) drawOpenSeat(pen, index, place.plate);
    else {
      drawPlate(pen, seat, place.plate);
      drawPlay(pen, seat, place);
    }
  }
}

function drawOpenSeat(pen: Pen, index: number, plate: Box): void {
  pen.setLineDash([10, 8]);
  rectangle(pen, plate, 50, { fill: '#1D140F', stroke: '#9C8A5E', lineWidth: 2.5 });
  pen.setLineDash([]);
  const y = plate.y + 50;
  drawChip(pen, { x: plate.x + 54, y, size: 46 }, index);
  text(pen, drawnText.openSeat, { x: plate.x + 96, y }, { font: FONT.label(34), colour: '#C9BB8E', align: 'left' });
}

function drawPlate(pen: Pen, seat: SeatScene, plate: Box): void {
  const look = LOOKS[seat.standing];
  if (look.fill !== PALETTE.ink) rectangle(pen, inset(plate, -7), 57, { fill: PALETTE.brassLight });
  rectangle(pen, plate, 50, { ...look, lineWidth: 2.5 });
  drawSitter(pen, seat, { x: plate.x + 55, y: plate.y + 50 }, 56);
  if (seat.isDealer) drawDealerButton(pen, { x: plate.x + 14, y: plate.y + 6 }, 25);

  const [x, y, font] = [plate.x + 122, plate.y + 72, FONT.name(34)];
  text(
    pen,
    fittedName(pen, seat.player, font, 168),
    { x, y: plate.y + 30 },
    { font, colour: look.name, align: 'left' },
  );
  const indent = typeof seat.caption === 'number' ? 42 : 0;
  if (indent > 0) drawChip(pen, { x: x + 17, y: y - 1, size: 35 }, seat.index);
  drawCaption(pen, seat.caption, { x: x + indent, y }, look.caption, 170 - indent);
}

/** A tag lies across cards that are face down, and beside those that can be read. */
function drawPlay(pen: Pen, { index, cards, tag, bet }: SeatScene, place: Place): void {
  const isShown = cards.some((face) => face !== null);
  const pitch = cards.length > 2 ? (isShown ? 48 : 20) : isShown ? 68 : 44;
  const spread = boxAround(place.cards, CARD.width + (cards.length - 1) * pitch, CARD.height);
  drawSpread(pen, cards, { ...spread, ...CARD }, pitch);
  if (tag) drawTag(pen, tag, isShown ? place.tag : place.cards);
  if (bet > 0 && !isShown) drawBet(pen, index, bet, place.bet);
}
