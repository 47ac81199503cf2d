import type { Pen } from '../canvas.ts';
import { drawCard, drawCardBack } from '../cards.ts';
import { type Box, boxAround, centreOf, type Point, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import type { HandScene, Tag, Tone } from './scene.ts';

const TONES: Record<Tone, { fill?: string; stroke?: string; colour: string }> = {
  bright: { fill: PALETTE.brassLight, stroke: PALETTE.ink, colour: PALETTE.ink },
  dark: { fill: PALETTE.ink, stroke: PALETTE.brass, colour: PALETTE.cream },
  alarm: { fill: PALETTE.red, stroke: PALETTE.cream, colour: PALETTE.cream },
  quiet: { colour: PALETTE.secondary },
};

const NARROWEST_STRIP = 48;
const CARD_GAP = 6;
const [WIDEST_TAG, TAG_HEIGHT] = [260, 38];

/** Most tags and totals come up again and again, and copying one is cheaper than drawing it. */
const stamp = spriteCache(300);

export function drawTag(pen: Pen, { words, tone }: Tag, at: Point, widest: number): void {
  const font = FONT.name(SMALLEST_TEXT);
  const width = Math.min(widest, WIDEST_TAG, widthOf(words, font) + 24);
  const draw = (on: Pen, box: Box): void => {
    rectangle(on, box, 7, TONES[tone]);
    text(on, words, centreOf(box), { font, colour: TONES[tone].colour, maxWidth: width - 14 });
  };
  // A tag with an amount in it seldom comes up twice, and would only crowd the others out of the cache.
  if (/\d/.test(words)) draw(pen, boxAround(at, width, TAG_HEIGHT));
  else stamp(pen, `tag ${tone} ${words}`, boxAround(at, width, TAG_HEIGHT), draw);
}

const isFigure = ({ words }: Tag): boolean => words.length <= 2;

export const widthOfTotal = (total: Tag): number => (isFigure(total) ? 66 : 112);

export function drawTotal(pen: Pen, total: Tag, at: Point, width = widthOfTotal(total)): void {
  const { words, tone } = total;
  stamp(pen, `total ${tone} ${words}`, boxAround(at, width, 44), (sprite, box) => {
    const font = isFigure(total) ? FONT.number(36) : FONT.name(SMALLEST_TEXT);
    rectangle(sprite, box, 22, TONES[tone]);
    text(sprite, words, centreOf(box), { font, colour: TONES[tone].colour, maxWidth: width - 12 });
  });
}

export const fitsOneRow = (count: number, width: number): boolean => count * NARROWEST_STRIP + 16 <= width;

/** Cards lie side by side if they fit, or else overlap. If too little of each would show, they go in two small rows. */
export function drawCards(
  pen: Pen,
  { cards, isDimmed }: HandScene,
  area: Box,
  size: { width: number; height: number },
): void {
  const perRow = fitsOneRow(cards.length, area.width) ? cards.length : Math.ceil(cards.length / 2);
  const isStacked = perRow < cards.length;
  const height = isStacked ? area.height / 2 - 1 : size.height;
  const width = isStacked
    ? Math.min(62, Math.floor(area.width / perRow) - 2)
    : Math.min(size.width, area.width - (perRow - 1) * NARROWEST_STRIP);
  const pitch = Math.min(
    width + (isStacked ? 2 : CARD_GAP),
    Math.floor((area.width - width) / Math.max(1, perRow - 1)),
  );
  const first = boxAround(centreOf(area), width + (perRow - 1) * pitch, isStacked ? area.height : height);

  for (const [index, card] of cards.entries()) {
    const box = {
      x: first.x + (index % perRow) * pitch,
      y: first.y + (index < perRow ? 0 : height + 2),
      width,
      height,
    };
    const strip = index < cards.length - 1 ? Math.min(pitch, width) : width;
    if (card) drawCard(pen, card, box, { strip, isDimmed });
    else drawCardBack(pen, box);
  }
}
