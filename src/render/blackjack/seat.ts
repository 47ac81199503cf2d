import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { type Box, boxAround, centreOf, circle, rectangle, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';
import { drawCards, drawTag, drawTotal, fitsOneRow, widthOfTotal } from './pieces.ts';
import type { HandScene, SeatScene } from './scene.ts';

// A seat is drawn from the top of its row, which is y = 0.
export const ROW_HEIGHT = 282;
const Y = { tag: 21, cards: 97, total: 175, plate: 220, sideBets: 261 };
const CARD = { width: 78, height: 102 };
/** A hand in two rows of cards also takes the room of its tag. */
const TWO_ROWS = { y: 77, height: 146 };
const CHIP = 42;
const NAME_FONT = FONT.name(32);

export function drawSeat(pen: Pen, t: Translator, { seat, places }: Placed, left: number, placeWidth: number): void {
  const { hands, sideBets } = seat;
  const width = places * placeWidth;
  const x = left + width / 2;
  if (hands.length > 1) {
    const panel = { x: left + 2, y: 0, width: width - 4, height: (sideBets ? ROW_HEIGHT : Y.sideBets - 10) - 2 };
    rectangle(pen, panel, 16, { fill: '#0B3A2A', stroke: PALETTE.brass });
  }
  if (places < hands.length) drawCollapsed(pen, t, seat, x, placeWidth);
  else
    for (const [at, hand] of hands.entries())
      drawHand(pen, hand, seat.index, left + (at + 0.5) * placeWidth, placeWidth);

  const inPlay = hands.findIndex((hand) => hand.isInPlay);
  const note =
    places > 1 && inPlay >= 0
      ? ` · ${t('blackjack.picture.handInPlay', { number: inPlay + 1, count: hands.length })}`
      : '';
  const room = places > 1 ? width - 20 : Math.min(width - 20, 280);
  const name = fittedName(seat.player, NAME_FONT, room - (note ? 190 : 16));
  drawPlate(pen, name + note, x, room, seat.isDeciding);
  if (sideBets) drawTag(pen, sideBets, { x, y: Y.sideBets }, width - 14);
}

export function drawPlate(pen: Pen, words: string, x: number, width: number, isLit: boolean): void {
  const plate = boxAround({ x, y: Y.plate }, width, 40);
  rectangle(pen, plate, 8, { fill: isLit ? PALETTE.cream : '#08291E' });
  text(pen, words, centreOf(plate), { font: NAME_FONT, colour: isLit ? PALETTE.ink : PALETTE.cream });
}

/** `seat` is null for the dealer's hand, which has no chips. */
export function drawHand(pen: Pen, hand: HandScene, seat: number | null, x: number, width: number): void {
  drawTop(pen, hand, x, width);
  const { cards, total, amount } = hand;
  const font = FONT.name(32);
  if (cards.length === 0) {
    circle(pen, { x, y: Y.cards }, 51, { stroke: PALETTE.brass, lineWidth: 3 });
    if (amount === null || seat === null) return;
    for (const y of [4, -4]) drawChip(pen, { x, y: Y.cards + y, size: 72 }, seat);
    text(pen, amount, { x, y: Y.total }, { font: FONT.number(38), colour: PALETTE.cream, maxWidth: width - 20 });
    return;
  }
  const pill = total ? widthOfTotal(total) : 0;
  const maxWidth = amount === null ? 0 : Math.min(widthOf(amount, font), width - pill - CHIP - 24);
  const left = x - (pill + (amount === null ? 0 : CHIP + 12 + maxWidth)) / 2;
  if (total) drawTotal(pen, total, { x: left + pill / 2, y: Y.total });
  if (amount === null || seat === null) return;
  drawChip(pen, { x: left + pill + 8 + CHIP / 2, y: Y.total - 1, size: CHIP }, seat);
  text(
    pen,
    amount,
    { x: left + pill + CHIP + 12, y: Y.total },
    { font, colour: PALETTE.cream, align: 'left', maxWidth },
  );
}

function drawTop(pen: Pen, hand: HandScene, x: number, width: number): void {
  const room = width - 22;
  const isOneRow = fitsOneRow(hand.cards.length, room);
  if (hand.tag && isOneRow) drawTag(pen, hand.tag, { x, y: Y.tag }, width - 14);
  const area = isOneRow
    ? boxAround({ x, y: Y.cards }, room, CARD.height)
    : boxAround({ x, y: TWO_ROWS.y }, room, TWO_ROWS.height);
  if (hand.isInPlay) rectangle(pen, trayFor(hand, area), 13, { fill: PALETTE.brass, stroke: PALETTE.brassLight });
  drawCards(pen, hand, area, CARD);
}

function trayFor({ cards }: HandScene, area: Box): Box {
  return boxAround(centreOf(area), Math.min(area.width, cards.length * (CARD.width + 6)) + 12, area.height + 10);
}

/** Draws the hand in play above the totals of all hands. If none is in play, it draws a line for each hand. */
function drawCollapsed(pen: Pen, t: Translator, { hands }: SeatScene, x: number, width: number): void {
  const inPlay = hands.find((hand) => hand.isInPlay);
  if (inPlay) drawTop(pen, inPlay, x, width);
  const pitch = (width - 16) / 4;
  for (const [at, { total, tag }] of hands.entries()) {
    if (!total) continue;
    const points = { ...total, words: t.number(total.points) };
    const offset = at - (hands.length - 1) / 2;
    if (inPlay) {
      drawTotal(pen, points, { x: x + offset * pitch, y: Y.total }, Math.min(66, pitch - 2));
      continue;
    }
    const y = Y.cards + 3 + offset * 48;
    drawTotal(pen, points, { x: x - 74, y }, 60);
    if (tag) drawTag(pen, tag, { x: x + 34, y }, 142);
  }
}

export const HANDS_PER_ROW = 4;

/** A seat that has fewer places than hands shows the finished ones as totals. */
export interface Placed {
  seat: SeatScene;
  places: number;
}

export const placesIn = (row: Placed[]): number => row.reduce((sum, { places }) => sum + places, 0);

/**
 * Puts the seats in order into at most two rows, and never breaks a seat between them. If they do not fit, split seats
 * are collapsed to one place, starting with those that have finished.
 */
export function arrange(seats: SeatScene[]): Placed[][] {
  const placed = seats.map((seat) => ({ seat, places: seat.hands.length }));
  const splits = placed
    .filter(({ places }) => places > 1)
    .sort((a, b) => Number(a.seat.isDeciding) - Number(b.seat.isDeciding) || b.places - a.places);
  for (const split of splits) {
    if (inRows(placed)) break;
    split.places = 1;
  }
  return inRows(placed) ?? [];
}

function inRows(placed: Placed[]): Placed[][] | undefined {
  if (placesIn(placed) <= HANDS_PER_ROW) return [placed];
  const widest = (rows: Placed[][]): number => Math.max(...rows.map(placesIn));
  return placed
    .map((_, cut) => [placed.slice(0, cut), placed.slice(cut)])
    .filter((rows) => widest(rows) <= HANDS_PER_ROW)
    .sort((a, b) => widest(a) - widest(b))[0];
}
