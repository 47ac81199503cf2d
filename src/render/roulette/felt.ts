import { oddsName, spotName } from '../../games/roulette/names.ts';
import { type HouseEdge, oddsOf } from '../../games/roulette/odds.ts';
import { OUTSIDE_SPOTS, type Spot, spotById } from '../../games/roulette/spots.ts';
import type { Bet, SeatResult } from '../../games/roulette/views.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { type ChipStack, drawStacks } from '../chips.ts';
import {
  boxAround,
  centreOf,
  circle,
  ORIGIN,
  type Paint,
  type Point,
  placed,
  polygon,
  rectangle,
  shape,
  TURN,
  text,
} from '../shapes.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { cellOf, chipRoom, numeralAt, outsideBox } from './layout.ts';
import { COLOUR_PAINT, paintOf } from './wheel.ts';

export interface FeltChip extends ChipStack {
  spot: Spot;
}

export interface Felt {
  houseEdge: HouseEdge;
  chips: FeltChip[];
  winner?: Pocket;
}

const RULING: Paint = { stroke: PALETTE.line, lineWidth: 2 };

export function stakedChips(seats: { index: number; stacks: Bet[] }[]): FeltChip[] {
  return seats.flatMap(({ index, stacks }) => stacks.map((stack) => ({ seat: index, spot: spotById(stack.spot) })));
}

/** After a spin only the winning chips are shown, as if the others had been raked away. */
export function winningChips(seats: SeatResult[]): FeltChip[] {
  return seats.flatMap(({ index, bets }) =>
    bets.filter((bet) => bet.winnings !== null).map(({ spot }) => ({ seat: index, spot, isPaid: true })),
  );
}

/** Draws the part of the felt that never changes. */
export function drawNumbers(pen: Pen): void {
  for (const pocket of POCKETS) {
    drawCell(pen, pocket, RULING);
    const { x, y } = numeralAt(pocket);
    const isZero = Number(pocket) === 0;
    shape(pen, { fill: paintOf(pocket) }, () => pen.ellipse(x, y, isZero ? 26 : 29, isZero ? 31 : 30, 0, 0, TURN));
    drawNumeral(pen, pocket);
  }
  for (const spot of OUTSIDE_SPOTS) rectangle(pen, outsideBox(spot), 0, RULING);
}

export function drawPlay(pen: Pen, t: Translator, { houseEdge, chips, winner }: Felt): void {
  for (const spot of OUTSIDE_SPOTS) {
    const hasWon = winner !== undefined && spot.pockets.includes(winner);
    if (hasWon) rectangle(pen, outsideBox(spot), 0, { ...RULING, fill: PALETTE.winning });
    const hasChips = chips.some((chip) => chip.spot.id === spot.id);
    drawOutsideLabel(pen, t, spot, houseEdge, hasChips);
  }
  if (winner !== undefined) drawMarker(pen, winner);

  const piles = [...new Set(chips.map((chip) => chip.spot.id))].map((id) => ({
    room: chipRoom(spotById(id)),
    stacks: chips.filter((chip) => chip.spot.id === id),
  }));
  // Chips that share a spot are smaller, so they are drawn last and a full-sized neighbour cannot hide one.
  piles.sort((a, b) => a.stacks.length - b.stacks.length || a.room.y - b.room.y);
  for (const { room, stacks } of piles) drawStacks(pen, room, stacks);
}

function drawCell(pen: Pen, pocket: Pocket, paint: Paint): void {
  const { x, y, width, height } = cellOf(pocket);
  const point = Number(pocket) === 0 ? 14 : 0;
  const corners = [
    { x: x + point, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x: x + point, y: y + height },
    { x, y: y + height / 2 },
  ];
  polygon(pen, corners, paint);
}

function drawNumeral(pen: Pen, pocket: Pocket): void {
  text(pen, pocket, numeralAt(pocket), { font: FONT.number(Number(pocket) === 0 ? 32 : 36), colour: PALETTE.cream });
}

function drawOutsideLabel(pen: Pen, t: Translator, spot: Spot, houseEdge: HouseEdge, hasChips: boolean): void {
  const box = outsideBox(spot);
  const { x } = centreOf(box);
  const colour = PALETTE.cream;
  if (spot.kind === 'dozen') {
    const words = t('roulette.picture.dozen', { nth: Number(spot.id.at(-1)) });
    text(pen, words, { x: hasChips ? box.x + 78 : x, y: box.y + 46 }, { font: FONT.number(38), colour, maxWidth: 144 });
  } else if (spot.kind === 'column') {
    const odds = oddsName(t, oddsOf(spot, houseEdge));
    const rows = odds.length <= 3 ? [odds] : odds.split(/(?=:)/);
    const font = rows.length === 1 ? FONT.number(32) : FONT.name(SMALLEST_TEXT);
    for (const [index, row] of rows.entries()) {
      text(pen, row, { x, y: box.y + (rows.length === 1 ? 46 : 24 + index * 30) }, { font, colour, maxWidth: 58 });
    }
  } else {
    const at = { x, y: box.y + 25 };
    const fill = spot.kind === 'red' || spot.kind === 'black' ? COLOUR_PAINT[spot.kind] : undefined;
    if (fill) rectangle(pen, boxAround(at, 108, 36), 18, { fill });
    text(pen, spotName(t, spot), at, { font: FONT.label(32), colour, maxWidth: fill ? 96 : box.width - 12 });
  }
}

const CROWN_TIPS = [
  { x: -23, y: -57 },
  { x: 0, y: -64 },
  { x: 23, y: -57 },
] as const;

/** Marks the winning number with a crowned brass ring, which leaves the number readable. */
function drawMarker(pen: Pen, pocket: Pocket): void {
  drawCell(pen, pocket, { ...RULING, fill: PALETTE.brassLight });
  drawCrownedRing(pen, pocket, numeralAt(pocket));
  drawNumeral(pen, pocket);
}

export function drawCrownedRing(pen: Pen, pocket: Pocket, at: Point): void {
  const brass = { fill: PALETTE.brass, stroke: PALETTE.ink, lineWidth: 2.5 };
  placed(pen, at, 0, () => {
    const [left, middle, right] = CROWN_TIPS;
    polygon(
      pen,
      [{ x: -19, y: -24 }, left, { x: -9, y: -45 }, middle, { x: 9, y: -45 }, right, { x: 19, y: -24 }],
      brass,
    );
    for (const tip of CROWN_TIPS) circle(pen, tip, 4.5, { ...brass, fill: PALETTE.brassLight, lineWidth: 2 });
    circle(pen, ORIGIN, 34, brass);
    circle(pen, ORIGIN, 28, { fill: paintOf(pocket) });
  });
}
