import { type Card, isRed, rankText, type Suit, suitOf } from '../games/shared/cards.ts';
import { Path2D, type Pen } from './canvas.ts';
import { type Box, centreOf, diamond, inset, type Point, rectangle, shape, text } from './shapes.ts';
import { spriteCache } from './sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from './theme.ts';

export interface CardOptions {
  /** The width left in view, from the left edge, when the next card overlaps this one. */
  strip?: number;
  isDimmed?: boolean;
  /** A word across the foot of the card, such as WILD. */
  banner?: string;
}

const FACES = {
  bright: { paper: PALETTE.cream, red: PALETTE.red, rule: '#E6D3A3' },
  dimmed: { paper: '#C4BEA8', red: '#951F1B', rule: '#ADA58C' },
};
const LATTICE = '#9A4350';
const SMALLEST_RANK = 44;
/** Smaller cards have no room for a ruled border. */
const NARROWEST_WITH_BORDER = 105;
/** On smaller cards the lattice is too fine for a phone to show, but would still make the JPEG larger. */
const NARROWEST_WITH_LATTICE = 80;

const cornerRadius = (box: Box): number => box.width * 0.09;
const bannerHeight = (box: Box): number => Math.max(34, box.height * 0.2);

/** A face is cached without its rank, which would make thirteen times as many. */
const stamp = spriteCache(240);

/** Draws one rank above one suit, because no more can be read on a phone. */
export function drawCard(pen: Pen, card: Card, box: Box, options: CardOptions = {}): void {
  const { strip = box.width, isDimmed = false, banner = '' } = options;
  const face = isDimmed ? FACES.dimmed : FACES.bright;
  const colour = isRed(card) ? face.red : PALETTE.ink;
  const height = box.height - (banner ? bannerHeight(box) : 0);
  stamp(pen, `${suitOf(card)} ${isDimmed} ${strip} ${banner}`, box, (sprite, place) => {
    drawBlank(sprite, place, face.paper);
    if (strip >= NARROWEST_WITH_BORDER)
      rectangle(sprite, inset(place, 7), cornerRadius(place) - 4, { stroke: face.rule, lineWidth: 1.5 });
    if (banner) drawBanner(sprite, banner, place, strip);
    const centre = { x: place.x + strip / 2, y: place.y + height * 0.73 };
    drawSuit(sprite, suitOf(card), centre, Math.min(height * 0.36, strip * 0.72), colour);
  });

  const font = FONT.number(Math.round(Math.max(SMALLEST_RANK, Math.min(height * 0.45, strip * 0.8))));
  const at = { x: box.x + strip / 2, y: box.y + height * 0.28 };
  text(pen, rankText(card), at, { font, colour, maxWidth: strip * 0.84 });
}

export function drawCardBack(pen: Pen, box: Box): void {
  stamp(pen, 'back', box, paintBack);
}

function paintBack(pen: Pen, box: Box): void {
  drawBlank(pen, box, PALETTE.cream);
  const field = inset(box, Math.max(4, box.width * 0.06));
  rectangle(pen, field, cornerRadius(box) / 2, { fill: PALETTE.claret });
  if (box.width >= NARROWEST_WITH_LATTICE) drawLattice(pen, field);
  const centre = centreOf(box);
  const size = box.width / 2;
  diamond(pen, centre, size, size * 1.4, { fill: PALETTE.claret, stroke: PALETTE.brass, lineWidth: 2.5 });
  diamond(pen, centre, size * 0.4, size * 0.56, { fill: PALETTE.brass });
}

function drawBlank(pen: Pen, box: Box, paper: string): void {
  rectangle(pen, inset(box, -1.25), cornerRadius(box) + 1, { fill: '#23352A' });
  rectangle(pen, box, cornerRadius(box), { fill: paper });
}

function drawBanner(pen: Pen, word: string, box: Box, strip: number): void {
  const height = bannerHeight(box);
  const band = { x: box.x + 1, y: box.y + box.height - height - 1, width: box.width - 2, height };
  rectangle(pen, band, [0, 0, cornerRadius(box), cornerRadius(box)], { fill: PALETTE.claret });
  const font = FONT.name(Math.max(SMALLEST_TEXT, Math.round(height * 0.8)));
  text(pen, word, { x: box.x + strip / 2, y: centreOf(band).y }, { font, colour: PALETTE.cream, maxWidth: strip - 6 });
}

function drawLattice(pen: Pen, { x, y, width, height }: Box): void {
  const lean = height * 0.7;
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  shape(pen, { stroke: LATTICE, lineWidth: 1.2 }, () => {
    for (let from = x - lean; from < x + width; from += 16) {
      pen.moveTo(from, y);
      pen.lineTo(from + lean, y + height);
      pen.moveTo(from + lean, y);
      pen.lineTo(from, y + height);
    }
  });
  pen.restore();
}

const STEM = 'M-4 14C-4 32-8 42-18 50H18C8 42 4 32 4 14Z';
const leaf = (x: number, y: number): string => `M${x - 23} ${y}a23 23 0 1 0 46 0a23 23 0 1 0-46 0Z`;

/** Each outline is 100 units high, and centred on the origin. */
const OUTLINES: Record<Suit, Path2D> = {
  c: new Path2D(`${leaf(0, -27)}${leaf(-26, 11)}${leaf(26, 11)}M0-20L-20 12L0 19L20 12Z${STEM}`),
  d: new Path2D('M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z'),
  h: new Path2D('M0 48C-14 26-48 6-48-21C-48-52-8-56 0-24C8-56 48-52 48-21C48 6 14 26 0 48Z'),
  s: new Path2D(`M0-50C-12-28-45-12-45 12C-45 37-12 41 0 17C12 41 45 37 45 12C45-12 12-28 0-50Z${STEM}`),
};

export function drawSuit(pen: Pen, suit: Suit, centre: Point, height: number, colour: string): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(height / 100, height / 100);
  pen.fillStyle = colour;
  pen.fill(OUTLINES[suit]);
  pen.restore();
}
