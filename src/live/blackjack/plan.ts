// Where everything lies on the felt, in the units of house-table.tsx.
import { total } from '../../games/game.ts';
import type { PlacedChip } from '../../render/chips.ts';
import { type Box, boxAround, centreOf, type Point } from '../../render/shapes.ts';
import type { Layout } from '../layout.ts';

export interface Plan {
  dealer: { cards: Box; name: Point };
  /** The top left corner of the board, and the middle of the ribbon. */
  board: Point;
  ribbon: Point;
  /** All of a chair's room, with its plate at the foot. */
  place(chair: number): Box;
  sideSpot(at: number): Box;
}

/**
 * A phone has the chair `front` large and nearest to the thumb. A wide screen has the six in their order, and gives more
 * room to those that have split. `hands` counts each chair's.
 */
export const planFor = (layout: Layout, front: number, sideBets: number, hands: number[]): Plan =>
  layout === 'tall' ? tallPlan(front, sideBets) : widePlan(front, sideBets, hands);

function tallPlan(front: number, sideBets: number): Plan {
  const rows = Math.ceil(sideBets / 3);
  const sidesY = 1392 - rows * 112;
  return {
    dealer: { cards: { x: 270, y: 20, width: 400, height: 136 }, name: { x: 24, y: 56 } },
    board: { x: 680, y: 24 },
    ribbon: { x: 487.5, y: 208 },
    place(chair) {
      if (chair === front) return { x: 16, y: 812, width: 943, height: sidesY - 816 };
      const at = chair - Number(chair > front);
      const [x, y] = at < 3 ? [12 + at * 319, 242] : [172 + (at - 3) * 319, 526];
      return { x, y, width: 313, height: 276 };
    },
    sideSpot(at) {
      const row = Math.floor(at / 3);
      const inRow = Math.min(3, sideBets - row * 3);
      return boxAround({ x: 487.5 + ((at % 3) - (inRow - 1) / 2) * 319, y: sidesY + 60 + row * 112 }, 309, 102);
    },
  };
}

/** By the number of hands: the width that shows all of the member's own, and another chair's share of the rest. */
const OWN_WIDTHS = [329, 329, 530, 620, 690];
const SHARES = [1, 1, 1.5, 1.8, 1.8];

function widePlan(front: number, sideBets: number, hands: number[]): Plan {
  const ownWidth = OWN_WIDTHS[hands[front] ?? 0] ?? 0;
  const shares = hands.map((count, chair) => (chair === front ? 0 : (SHARES[count] ?? 1)));
  const widths = shares.map((share) => (share * (1974 - ownWidth)) / total(shares) || ownWidth);
  const pitch = Math.min(330, 1320 / Math.max(1, sideBets));
  return {
    dealer: { cards: { x: 800, y: 44, width: 533, height: 136 }, name: { x: 560, y: 80 } },
    board: { x: 1480, y: 52 },
    ribbon: { x: 1066.5, y: 218 },
    place(chair) {
      const [x, width] = [82 + total(widths.slice(0, chair)), (widths[chair] ?? 0) - 5];
      // A chair that reaches the side bets' spots must stay below them, and one that reaches the curve above it.
      const [isClear, isAtCurve] = [x + width < 410 || x > 1723, x < 230 || x + width > 1903];
      const [y, foot] = [isClear ? 262 : 338, isAtCurve ? 628 : 712];
      return { x, y, width, height: foot - y };
    },
    sideSpot: (at) => boxAround({ x: 1066.5 + (at - (sideBets - 1) / 2) * pitch, y: 293 }, pitch - 10, 78),
  };
}

/** A watcher's next chair is also their betting spot. Its plate only seats them, and the rest bets. */
export function sharedPlace(place: Box): { spot: Box; chair: Box } {
  const spot = { ...place, height: place.height - 100 };
  return { spot, chair: { ...place, y: place.y + spot.height, height: 100 } };
}

export interface Fan {
  /** `strip` is the width that the next card leaves in view. */
  cards: { box: Box; strip: number }[];
  /** It holds all of the cards. */
  bounds: Box;
}

const CARD_SHAPE = 0.74;
const CARD_GAP = 6;
/** Cards are made smaller before they overlap by more than this leaves. */
const LEAST_STRIP_SHARE = 0.55;
const NARROWEST_CARD = 54;

/** Lays cards in a row in the middle of an area, overlapping if they must. */
export function fan(area: Box, count: number): Fan {
  const fitting = area.width / (1 + (count - 1) * LEAST_STRIP_SHARE);
  const width = Math.floor(Math.min(area.height * CARD_SHAPE, Math.max(NARROWEST_CARD, fitting)));
  const height = Math.floor(Math.min(area.height, width / (CARD_SHAPE * 0.85)));
  const pitch = Math.min(width + CARD_GAP, Math.floor((area.width - width) / Math.max(1, count - 1)));
  const bounds = boxAround(centreOf(area), width + (count - 1) * pitch, height);
  const cards = Array.from({ length: count }, (_, at) => ({
    box: { x: bounds.x + at * pitch, y: bounds.y, width, height },
    strip: at < count - 1 ? Math.min(pitch, width) : width,
  }));
  return { cards, bounds };
}

export interface HandPlace {
  /** It is null for a hand that shows only its total. */
  cards: Box | null;
  tag: Box | null;
  total: Box;
  chip: PlacedChip;
  /** A crowded hand has no room for its chip, and the most crowded none for its amount. */
  hasChip: boolean;
  amount: Box | null;
}

export interface SeatPlace {
  plate: Box;
  clock: Box;
  /** The line about side bets and insurance, and the chip at its start. */
  note: Box;
  noteChip: PlacedChip;
  /** The betting circle, which the hands replace. */
  circle: PlacedChip;
  hands: HandPlace[];
}

const ROW = { plate: 46, clock: 8, note: 42, caption: 48, tag: 42 };
const WIDEST_PLATE = 420;
/** Only a phone's front chair is wider than this. */
const LARGE_PLACE = 900;
const [LOWEST_CARD, NARROWEST_HAND] = [78, 150];
/** A hand that is this wide has room for its chip, and for a total in words. */
const ROOMY_HAND = 254;

/** If the hands do not all fit, only the one at `focus` shows its cards, above a row of all their totals. */
export function seatPlace(box: Box, hands: number, focus: number, hasNote: boolean): SeatPlace {
  const { x } = centreOf(box);
  const foot = box.y + box.height - ROW.clock - 5;
  const plate = boxAround({ x, y: foot - ROW.plate / 2 }, Math.min(WIDEST_PLATE, box.width - 16), ROW.plate);
  const note = { x: plate.x + 42, y: plate.y - ROW.note, width: plate.width - 42, height: ROW.note - 4 };
  const area = { ...box, height: plate.y - 4 - (hasNote ? ROW.note : 0) - box.y };
  const isLarge = box.width > LARGE_PLACE;
  const size = Math.min(isLarge ? 280 : 200, box.width * 0.55, area.height - 24);
  const highest = isLarge ? 210 : 150;
  return {
    plate,
    clock: { x: plate.x + 12, y: foot + 5, width: plate.width - 24, height: ROW.clock },
    note,
    noteChip: { x: plate.x + 19, y: centreOf(note).y - 1, size: 36 },
    circle: { x, y: area.y + area.height - size / 2 - (isLarge ? Math.min(60, area.height - size - 8) : 12), size },
    hands: inGrid(area, hands, highest) ?? collapsed(area, hands, focus, highest),
  };
}

function inGrid(area: Box, count: number, highest: number): HandPlace[] | undefined {
  const [grid] = [count, 2, 1]
    .filter((columns) => columns > 0 && columns <= count)
    .map((columns) => ({ columns, width: area.width / columns, height: area.height / Math.ceil(count / columns) }))
    .filter(({ width, height }) => width >= NARROWEST_HAND && height - ROW.caption >= LOWEST_CARD)
    .sort((a, b) => roomForCards(b) - roomForCards(a));
  return (
    grid &&
    Array.from({ length: count }, (_, at) => {
      const { columns, width, height } = grid;
      return handPlace(
        {
          x: area.x + (at % columns) * width,
          y: area.y + Math.floor(at / columns) * height,
          width,
          height,
        },
        highest,
      );
    })
  );
}

/** The height at which three cards would fit. */
const roomForCards = ({ width, height }: { width: number; height: number }): number =>
  Math.min(height - ROW.caption, width / (1 + 2 * LEAST_STRIP_SHARE) / CARD_SHAPE);

function handPlace(cell: Box, highest: number): HandPlace {
  const { x } = centreOf(cell);
  const hasTag = cell.height - ROW.caption - ROW.tag >= LOWEST_CARD + 8;
  const height = Math.min(highest, cell.height - ROW.caption - (hasTag ? ROW.tag : 0) - 8);
  const y = cell.y + cell.height - ROW.caption / 2;
  const cards = { x: cell.x + 8, y: y - ROW.caption / 2 - 4 - height, width: cell.width - 16, height };
  const hasChip = cell.width >= ROOMY_HAND;
  return {
    cards,
    tag: hasTag ? boxAround({ x, y: cards.y - 4 - ROW.tag / 2 }, cell.width - 8, ROW.tag - 4) : null,
    total: boxAround({ x: x - (hasChip ? 75 : 44), y }, hasChip ? 100 : 58, 44),
    chip: { x, y: y - 1, size: 40 },
    hasChip,
    amount: {
      x: x + (hasChip ? 26 : -10),
      y: y - 20,
      width: Math.min(120, cell.width / 2 + (hasChip ? -28 : 6)),
      height: 40,
    },
  };
}

function collapsed(area: Box, count: number, focus: number, highest: number): HandPlace[] {
  const pitch = Math.min(68, area.width / count);
  const whole = handPlace(area, highest);
  return Array.from({ length: count }, (_, at) => {
    const middle = { x: centreOf(area).x + (at - (count - 1) / 2) * pitch, y: centreOf(whole.total).y };
    const [cards, tag] = at === focus ? [whole.cards, whole.tag] : [null, null];
    return {
      cards,
      tag,
      total: boxAround(middle, pitch - 6, 44),
      chip: { ...middle, size: 40 },
      hasChip: false,
      amount: null,
    };
  });
}
