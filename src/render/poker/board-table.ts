import { type Chips, total } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { cachedLayer, LAYOUT_WIDTH, type Pen, type Sketch, sketch } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { type Box, boxAround, centreOf, inset, type Point, rectangle, shape, TURN, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { drawAvatar, drawBet, drawCaption, drawDealerButton, drawSpread, drawTag, shortAmount } from './pieces.ts';
import type { BoardScene, SeatScene } from './scene.ts';

const OVAL_HEIGHT = 750;
export const BOARD_CARD: Box = { x: 66, y: 285, width: 116, height: 180 };
export const BOARD_PITCH = 124;

const RAIL: Box = { x: 6, y: 44, width: 988, height: 656 };
const CORNER = 190;

export const POTS: Box = { x: 694, y: BOARD_CARD.y, width: 240, height: BOARD_CARD.height };
/** Large rounded shapes cost more to draw than to copy. */
const stamp = spriteCache(8);

/** Draws the oval table of hold'em and Omaha. Name plates lie on the rail, and the board and pots in the middle. */
export function drawBoardTable({ seats, board, mainPot, sidePots, call }: BoardScene, t: Translator): Sketch {
  return sketch(OVAL_HEIGHT, (pen) => {
    drawOval(pen);
    if (mainPot > 0) {
      drawUndealt(pen, board.length);
      drawSpread(pen, t, board, BOARD_CARD, BOARD_PITCH);
      drawPots(pen, t, mainPot, sidePots);
    } else text(pen, call, centreOf(RAIL), { font: FONT.title(48), colour: PALETTE.cream, maxWidth: 840 });
    drawPlaces(pen, t, seats);
  });
}

/** Marks the places of the board's cards that are yet to come. */
export function drawUndealt(pen: Pen, dealt: number): void {
  for (let place = dealt; place < 5; place += 1) {
    const box = { ...BOARD_CARD, x: BOARD_CARD.x + place * BOARD_PITCH };
    stamp(pen, 'undealt', box, (sprite, at) =>
      rectangle(sprite, inset(at, 1), 11, { fill: PALETTE.vignette, stroke: '#4E8068' }),
    );
  }
}

export function drawPots(pen: Pen, t: Translator, mainPot: Chips, sidePots: Chips[]): void {
  rectangle(pen, POTS, 16, { fill: PALETTE.inset });
  const { x, y } = centreOf(POTS);
  function drawPot(top: number, label: string, amount: Chips): void {
    const maxWidth = POTS.width - 24;
    text(pen, label, { x, y: top + 22 }, { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary, maxWidth });
    const figure = shortAmount(t, amount);
    text(pen, figure, { x, y: top + 60 }, { font: FONT.number(46), colour: PALETTE.brassLight, maxWidth });
  }

  if (sidePots.length > 0) {
    drawPot(POTS.y + 2, t('poker.picture.mainPot'), mainPot);
    drawPot(y - 2, t('poker.picture.sidePots', { count: sidePots.length }), total(sidePots));
  } else {
    stamp(pen, 'heap', { x: x - 37, y: POTS.y + 10, width: 74, height: 72 }, drawHeap);
    drawPot(y - 4, t('poker.picture.pot'), mainPot);
  }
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

/** This layer has the room, the rail and the baize. */
const drawOval = cachedLayer(OVAL_HEIGHT, (pen) => {
  rectangle(pen, { x: 0, y: 0, width: LAYOUT_WIDTH, height: OVAL_HEIGHT }, 0, { fill: '#22150F' });
  for (let x = 0; x < LAYOUT_WIDTH; x += 40) {
    rectangle(pen, { x, y: 0, width: 20, height: OVAL_HEIGHT }, 0, { fill: '#281912' });
  }
  drawRail(pen, RAIL, CORNER);
});

/** Draws the rail, and the baize within it. */
export function drawRail(pen: Pen, rail: Box, corner: number): void {
  function trace(depth: number): void {
    const { x, y, width, height } = inset(rail, depth);
    pen.roundRect(x, y, width, height, corner - depth);
  }

  shape(pen, { fill: PALETTE.walnut, stroke: '#120B07', lineWidth: 4 }, () => trace(0));
  shape(pen, { stroke: PALETTE.walnutLight, lineWidth: 5 }, () => trace(11));
  shape(pen, { fill: PALETTE.walnutDark }, () => trace(32));

  const [{ x, y }, size] = [centreOf(rail), Math.max(rail.width, rail.height) / RAIL.width];
  const vignette = pen.createRadialGradient(x, y, 200 * size, x, y, 540 * size);
  vignette.addColorStop(0, PALETTE.baize);
  vignette.addColorStop(1, PALETTE.vignette);
  shape(pen, {}, () => trace(38));
  pen.fillStyle = vignette;
  pen.fill();
  shape(pen, { stroke: PALETTE.brass, lineWidth: 3 }, () => trace(38));
  shape(pen, { stroke: '#22694C' }, () => trace(60));
}

interface Place {
  plate: Box;
  cards: Point;
  /** The bet goes here, or a tag that must not cover the cards. */
  bet: Point;
}

export const PLATE = { width: 310, height: 88 };
/** Each column gives the plate's left edge and the middle of the cards. Each side gives the plate, cards and bet. */
const COLUMNS = { left: [14, 232], centre: [345, 562], right: [676, 838] } as const;
const SIDES = { top: [18, 168, 252], bottom: [634, 574, 495] } as const;

function placeAt(side: keyof typeof SIDES, column: keyof typeof COLUMNS): Place {
  const [[plateX, x], [plateY, cardsY, betY]] = [COLUMNS[column], SIDES[side]];
  return { plate: { x: plateX, y: plateY, ...PLATE }, cards: { x, y: cardsY }, bet: { x, y: betY } };
}

/** The places run clockwise from the bottom. */
const PLACES = [
  placeAt('bottom', 'centre'),
  placeAt('bottom', 'left'),
  placeAt('top', 'left'),
  placeAt('top', 'centre'),
  placeAt('top', 'right'),
  placeAt('bottom', 'right'),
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

export function drawOpenSeat(pen: Pen, t: Translator, index: number, plate: Box): void {
  stamp(pen, 'open', plate, (sprite, box) => {
    sprite.setLineDash([10, 8]);
    rectangle(sprite, box, 44, { fill: '#1D140F', stroke: '#9C8A5E', lineWidth: 2.5 });
  });
  const { y } = centreOf(plate);
  drawChip(pen, { x: plate.x + 54, y, size: 46 }, index);
  text(
    pen,
    t('poker.picture.openSeat'),
    { x: plate.x + 96, y },
    { font: FONT.label(34), colour: '#C9BB8E', align: 'left', maxWidth: 176 },
  );
}

export function drawPlate(pen: Pen, t: Translator, seat: SeatScene, plate: Box): void {
  const look = LOOKS[seat.standing];
  stamp(pen, seat.standing, inset(plate, -7), (sprite, halo) => {
    if (look.fill !== PALETTE.ink) rectangle(sprite, halo, 51, { fill: PALETTE.brassLight });
    rectangle(sprite, inset(halo, 7), 44, { ...look, lineWidth: 2.5 });
  });
  drawAvatar(pen, t, seat, { x: plate.x + 52, y: plate.y + 42 }, 48);
  if (seat.isDealer) drawDealerButton(pen, t, { x: plate.x + 12, y: plate.y + 8 }, 24);

  const [x, y, font] = [plate.x + 114, plate.y + 64, FONT.name(34)];
  text(pen, fittedName(seat.player, font, 176), { x, y: plate.y + 25 }, { font, colour: look.name, align: 'left' });
  const indent = typeof seat.caption === 'number' ? 42 : 0;
  if (indent > 0) drawChip(pen, { x: x + 17, y: y - 1, size: 35 }, seat.index);
  drawCaption(pen, t, seat.caption, { x: x + indent, y }, look.caption, 178 - indent);
}

/** A tag lies across cards that are face down, and beside those that can be read. */
function drawPlay(pen: Pen, t: Translator, { index, cards, tag, bet }: SeatScene, place: Place): void {
  const isShown = cards.some((face) => face !== null);
  const pitch = cards.length > 2 ? (isShown ? 48 : 20) : isShown ? 68 : 44;
  const spread = boxAround(place.cards, CARD.width + (cards.length - 1) * pitch, CARD.height);
  drawSpread(pen, t, cards, { ...spread, ...CARD }, pitch);
  if (tag) drawTag(pen, tag, isShown ? place.bet : place.cards);
  if (bet > 0 && !isShown) drawBet(pen, t, index, bet, place.bet);
}
