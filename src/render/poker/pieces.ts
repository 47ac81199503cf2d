import type { Chips } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawCard, drawCardBack } from '../cards.ts';
import { drawChip } from '../chips.ts';
import { drawableName } from '../names.ts';
import { drawPortrait } from '../portraits.ts';
import { type Box, boxAround, centreOf, circle, type Point, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import type { Face, SeatScene, Tag } from './scene.ts';

// Both kinds of table, and the private hand, are drawn from these pieces.

const TONES = {
  bright: { fill: PALETTE.brassLight, stroke: PALETTE.ink, colour: PALETTE.ink },
  alarm: { fill: PALETTE.red, stroke: PALETTE.ink, colour: PALETTE.cream },
  quiet: { fill: PALETTE.inset, stroke: '#4E8068', colour: PALETTE.secondary },
};
const TAG_HEIGHT = 40;
const TAG_FONT = FONT.name(SMALLEST_TEXT);
const WIDEST_TAG = 176;

const stamp = spriteCache(16);

const LARGE_UNITS = [
  ['trillions', 1e12],
  ['billions', 1e9],
  ['millions', 1e6],
] as const;

/**
 * A picture has room for six digits, so larger amounts are rounded, as in 1.25M. The message's text has the exact
 * figure. The units are messages because `Intl` abbreviates them differently from one version of Node to another.
 */
export function shortAmount(t: Translator, amount: Chips): string {
  const rounded = amount < 1e6 ? amount : Number(amount.toPrecision(3));
  const [unit, size = 1] = LARGE_UNITS.find(([, least]) => rounded >= least) ?? [];
  return unit ? t(`poker.picture.${unit}`, { count: rounded / size }) : t.number(amount);
}

export function drawFace(pen: Pen, t: Translator, face: Face | null, box: Box, strip?: number): void {
  if (face) {
    const banner = face.isWild ? t('poker.picture.wild') : '';
    drawCard(pen, face.card, box, { strip, isDimmed: face.isDimmed, banner });
  } else drawCardBack(pen, box);
}

/** Draws cards from `first` rightwards, each `pitch` after the last. */
export function drawSpread(pen: Pen, t: Translator, faces: (Face | null)[], first: Box, pitch: number): void {
  for (const [index, face] of faces.entries()) {
    const isCovered = pitch < first.width && index < faces.length - 1;
    drawFace(pen, t, face, { ...first, x: first.x + index * pitch }, isCovered ? pitch : undefined);
  }
}

export function drawTag(pen: Pen, { words, tone }: Tag, at: Point, align: 'right' | 'center' = 'center'): void {
  const width = Math.min(WIDEST_TAG, widthOf(words, TAG_FONT) + 22);
  const centre = { x: align === 'right' ? at.x - width / 2 : at.x, y: at.y };
  rectangle(pen, boxAround(centre, width, TAG_HEIGHT), 7, TONES[tone]);
  text(pen, words, centre, { font: TAG_FONT, colour: TONES[tone].colour, maxWidth: width - 14 });
}

/** Draws a house player's portrait and label, or a member's initial. */
export function drawAvatar(
  pen: Pen,
  t: Translator,
  { player, portrait, standing }: SeatScene,
  centre: Point,
  radius: number,
): void {
  if (portrait === null) {
    stamp(pen, 'member', boxAround(centre, 2 * radius, 2 * radius), (sprite, box) =>
      circle(sprite, centreOf(box), radius, { fill: PALETTE.walnut, stroke: PALETTE.cream, lineWidth: 3 }),
    );
    const initial = /[\p{L}\p{N}]\p{M}*/u.exec(drawableName(player))?.[0] ?? '';
    const font = `${FONT.title(Math.round(radius * 1.1))}, "DejaVu"`;
    text(pen, initial.toUpperCase(), centre, { font, colour: PALETTE.cream, maxWidth: radius * 1.5 });
  } else drawPortrait(pen, portrait, centre, radius);
  if (standing === 'out') circle(pen, centre, radius + 2, { fill: '#19151270' });
  if (portrait === null) return;

  stamp(pen, `house ${t.language}`, boxAround({ x: centre.x, y: centre.y + radius + 3 }, 106, 34), (sprite, box) => {
    rectangle(sprite, box, 7, { fill: PALETTE.brass, stroke: PALETTE.ink });
    text(sprite, t('poker.picture.house'), centreOf(box), {
      font: TAG_FONT,
      colour: PALETTE.ink,
      maxWidth: box.width - 10,
    });
  });
}

export function drawDealerButton(pen: Pen, t: Translator, at: Point, radius: number): void {
  stamp(pen, `button ${t.language}`, boxAround(at, 2 * radius, 2 * radius), (sprite, box) => {
    const centre = centreOf(box);
    circle(sprite, centre, radius, { fill: PALETTE.cream, stroke: PALETTE.ink, lineWidth: 2.5 });
    circle(sprite, centre, radius - 4.5, { stroke: PALETTE.brassDark, lineWidth: 1.5 });
    text(sprite, t('poker.picture.dealerButton'), centre, { font: FONT.title(SMALLEST_TEXT), colour: PALETTE.ink });
  });
}

export function drawBet(pen: Pen, t: Translator, seat: number, amount: Chips, centre: Point): void {
  const [words, font] = [shortAmount(t, amount), FONT.number(34)];
  const maxWidth = Math.min(104, widthOf(words, font));
  const pill = boxAround(centre, maxWidth + 68, 48);
  rectangle(pen, pill, 24, { fill: PALETTE.inset });
  drawChip(pen, { x: pill.x + 24, y: centre.y - 1, size: 50 }, seat);
  text(pen, words, { x: pill.x + 55, y: centre.y }, { font, colour: PALETTE.cream, align: 'left', maxWidth });
}

/** Draws a stack or the name of a hand, from `at` rightwards. */
export function drawCaption(
  pen: Pen,
  t: Translator,
  caption: Chips | string,
  at: Point,
  colour: string,
  maxWidth: number,
): void {
  const [words, font] =
    typeof caption === 'number' ? [shortAmount(t, caption), FONT.number(34)] : [caption, FONT.label(SMALLEST_TEXT)];
  text(pen, words, at, { font, colour, align: 'left', maxWidth });
}
