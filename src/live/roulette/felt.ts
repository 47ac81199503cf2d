// Draws what lies on the felt: the cursor, the chips, the marker and the rake.

import type { Chips } from '../../games/game.ts';
import type { HouseEdge } from '../../games/roulette/odds.ts';
import { OUTSIDE_SPOTS, type Spot } from '../../games/roulette/spots.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../../render/canvas.ts';
import { arrangeChips, drawAmountChip, drawChip, drawWinnings, type PlacedChip } from '../../render/chips.ts';
import { drawCrownedRing } from '../../render/roulette/felt.ts';
import { boxAround, line, ORIGIN, type Point, placed, rectangle } from '../../render/shapes.ts';
import { PALETTE } from '../../render/theme.ts';
import { chipText } from '../betting.ts';
import { along, mix, slowing, smooth } from '../easing.ts';
import type { Layout } from '../layout.ts';
import type { Progress } from '../timeline.ts';
import { drawCell, drawNumeral, drawOutsideName } from './cloth.ts';
import { chipsAt, GRIDS, LAST_ROW, numeralAt, outsideBox, ZERO_ROW } from './grid.ts';

export interface Cloth {
  pen: Pen;
  t: Translator;
  layout: Layout;
  houseEdge: HouseEdge;
}

export interface Stack {
  spot: Spot;
  seat: number;
  amount: Chips;
  /** The member's own stacks show their amounts, and the others' their marks. */
  isOwn: boolean;
}

export interface Payout {
  stacks: (Stack & { winnings: Chips | null })[];
  raked: Progress;
  paid: Progress;
  collected: Progress;
}

/** Where chips come from and go to: the croupier stands beyond the zeros, and the member beside the rack. */
const CROUPIER: Record<Layout, Point> = { tall: { x: 219, y: 40 }, wide: { x: 660, y: 110 } };
const MEMBER: Record<Layout, Point> = { tall: { x: 219, y: 680 }, wide: { x: 560, y: 760 } };
const OTHERS: Record<Layout, Point> = { tall: { x: -30, y: 200 }, wide: { x: 1060, y: 760 } };

/** Lights the numbers that a spot covers, and its own box if it has one. */
export function drawCovered(cloth: Cloth, spot: Spot): void {
  const lit = { fill: PALETTE.winning, stroke: PALETTE.brassLight, lineWidth: spot.area === 'inside' ? 2.5 : 1 };
  for (const pocket of spot.pockets) drawCell(cloth.pen, GRIDS[cloth.layout], pocket, lit);
  for (const pocket of spot.pockets) drawNumeral(cloth.pen, cloth.layout, pocket);
  if (spot.area === 'outside') drawLitBox(cloth, spot, 2.5);
}

function drawLitBox({ pen, t, layout, houseEdge }: Cloth, spot: Spot, lineWidth: number): void {
  rectangle(pen, outsideBox(GRIDS[layout], spot), 0, { fill: PALETTE.winning, stroke: PALETTE.brassLight, lineWidth });
  drawOutsideName(pen, t, layout, spot, houseEdge);
}

/** The marker is lowered onto the number. */
export function drawMarker(cloth: Cloth, pocket: Pocket, lowered: number): void {
  const { pen, layout } = cloth;
  const grid = GRIDS[layout];
  for (const spot of OUTSIDE_SPOTS) if (spot.pockets.includes(pocket)) drawLitBox(cloth, spot, 1);
  drawCell(pen, grid, pocket, { fill: PALETTE.brassLight });
  const size = (grid.chipSize / 50) * mix(2.4, 1, slowing(lowered));
  placed(pen, numeralAt(grid, pocket), 0, () => {
    pen.globalAlpha = lowered;
    pen.scale(size, size);
    drawCrownedRing(pen, pocket, ORIGIN);
  });
  drawNumeral(pen, layout, pocket, lowered < 1);
}

export function drawGhost({ pen, t, layout }: Cloth, spot: Spot, seat: number, chip: Chips, isOnStack: boolean): void {
  const grid = GRIDS[layout];
  const { x, y } = chipsAt(grid, spot);
  const at = { x, y: y - (isOnStack ? grid.chipSize * 0.22 : 0), size: grid.chipSize * 1.15 };
  drawAmountChip(pen, at, seat, t('live.chip.adding', { amount: chipText(t, chip) }), true);
}

/** Stacks that share a spot lie side by side, with the member's own on top. */
function laidOut<Laid extends Stack>(layout: Layout, stacks: Laid[]): (Laid & { at: PlacedChip })[] {
  const { chipSize } = GRIDS[layout];
  return stacks
    .map((stack) => {
      const pile = stacks.filter(({ spot }) => spot.id === stack.spot.id);
      // On a phone the numerals are to the left and right of the inside bets, so those spread up and down.
      const [across, down] = layout === 'tall' && stack.spot.area === 'inside' ? [1.3, 1.65] : [1.65, 1.4];
      const room = boxAround(chipsAt(GRIDS[layout], stack.spot), chipSize * across, chipSize * down);
      const at = arrangeChips(room, pile.length)[pile.indexOf(stack)] as PlacedChip;
      return { ...stack, at: { ...at, size: Math.min(chipSize, at.size) } };
    })
    .sort((a, b) => Number(a.isOwn) - Number(b.isOwn));
}

function drawStack({ pen, t }: Cloth, { seat, amount, isOwn }: Stack, at: PlacedChip): void {
  if (isOwn) drawAmountChip(pen, at, seat, chipText(t, amount));
  else drawChip(pen, at, seat);
}

/** `landed` says how far the latest chip of a stack has dropped onto it. */
export function drawBets(cloth: Cloth, stacks: Stack[], landed: (stack: Stack) => number): void {
  for (const stack of laidOut(cloth.layout, stacks)) {
    drawStack(cloth, stack, { ...stack.at, y: stack.at.y - stack.at.size * 0.5 * (1 - slowing(landed(stack))) });
  }
}

/** The rake draws the losing chips off past the zeros, winnings slide in beside the others, and then both are taken up. */
export function drawPayout(cloth: Cloth, { stacks, raked, paid, collected }: Payout): void {
  const { pen, layout } = cloth;
  const grid = GRIDS[layout];
  const rakeRow = mix(LAST_ROW + 0.4, ZERO_ROW - 0.6, smooth(raked()));
  const head = grid.at(rakeRow - 0.42, 0);
  const laid = laidOut(layout, stacks);
  pen.save();
  pen.globalAlpha = Math.min(1, (1 - raked()) * 6);
  for (const stack of laid.filter(({ winnings }) => winnings === null)) {
    const { x, y } = stack.at;
    const pushed = layout === 'tall' ? { y: Math.min(y, head.y) } : { x: Math.min(x, head.x) };
    drawStack(cloth, stack, { ...stack.at, ...pushed });
  }
  if (raked() > 0 && laid.some(({ winnings }) => winnings === null)) drawRake(cloth, rakeRow);
  pen.restore();

  for (const stack of collected() < 1 ? laid.filter(({ winnings }) => winnings !== null) : []) {
    const { at } = stack;
    const taken = (from: Point): PlacedChip => ({
      ...along(from, (stack.isOwn ? MEMBER : OTHERS)[layout], smooth(collected())),
      size: at.size,
    });
    const beside = { x: at.x + at.size * 0.55, y: at.y + at.size * 0.12 };
    if (paid() > 0) drawWinnings(pen, taken(along(CROUPIER[layout], beside, slowing(paid()))));
    drawStack(cloth, stack, taken(at));
  }
}

function drawRake({ pen, layout }: Cloth, row: number): void {
  const { at, evens, chipSize } = GRIDS[layout];
  const middle = (evens + 3) / 2;
  pen.lineCap = 'round';
  for (const [colour, width] of [
    [PALETTE.ink, 0.34],
    [PALETTE.brass, 0.24],
  ] as const) {
    line(pen, at(row, middle), at(Math.max(row - 5, ZERO_ROW - 1.5), middle), colour, chipSize * width * 0.7);
    line(pen, at(row, evens), at(row, 3), colour, chipSize * width);
  }
}
