import { SIDES, type Side, totalOf } from '../../games/baccarat/coup.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawCard, drawCardBack } from '../cards.ts';
import { drawCrown } from '../furniture.ts';
import { type Box, boxAround, centreOf, circle, inset, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE } from '../theme.ts';
import type { FeltScene } from './scene.ts';

export const SIDE_COLOURS: Record<Side, string> = { player: PALETTE.blue, banker: PALETTE.claret };

export const TRAYS: Record<Side, Box> = {
  player: { x: 44, y: 34, width: 440, height: 238 },
  banker: { x: 516, y: 34, width: 440, height: 238 },
};
const PADDING = 14;
const CARD = { y: 108, width: 133, height: 155 };
const CARD_PITCH = 139.5;
const TOTAL_RADIUS = 33;

/** There are few headings, and copying one is cheaper than drawing it. */
const stamp = spriteCache(48);

export const cardBox = (side: Side, place: number): Box => ({
  ...CARD,
  x: TRAYS[side].x + PADDING + place * CARD_PITCH,
});

export function drawEmptyTrays(pen: Pen): void {
  for (const side of SIDES) {
    rectangle(pen, TRAYS[side], 16, { fill: PALETTE.inset });
    for (const place of [0, 1, 2])
      rectangle(pen, inset(cardBox(side, place), 2), 11, { stroke: PALETTE.baize, lineWidth: 3 });
  }
}

export function drawHands(pen: Pen, t: Translator, felt: FeltScene): void {
  drawHeadings(pen, t, felt);
  for (const side of SIDES) {
    for (const [place, card] of felt.hands[side].entries()) {
      if (card) drawCard(pen, card, cardBox(side, place));
      else drawCardBack(pen, cardBox(side, place));
    }
  }
}

/** Draws each hand's name and total, and lights the winner's tray. */
export function drawHeadings(pen: Pen, t: Translator, { hands, winner }: Omit<FeltScene, 'areas'>): void {
  for (const side of SIDES) {
    const isWinner = winner === side;
    if (isWinner) rectangle(pen, TRAYS[side], 16, { fill: PALETTE.brass, stroke: PALETTE.brassLight, lineWidth: 3 });
    if (winner === 'tie') rectangle(pen, TRAYS[side], 16, { stroke: PALETTE.brassLight, lineWidth: 3 });
    const state = isWinner ? 'wins' : winner === 'tie' ? 'ties' : 'plain';
    const faceUp = hands[side].filter((card) => card !== null);
    const total = faceUp.length > 0 ? t.number(totalOf(faceUp)) : null;
    drawHeading(pen, side, t(`baccarat.picture.${side}.${state}`), total, isWinner);
  }
}

/** The two totals are at the inner ends, side by side, where they are easiest to compare. */
function drawHeading(pen: Pen, side: Side, words: string, total: string | null, isWinner: boolean): void {
  const plate = { ...inset(TRAYS[side], PADDING), y: 44, height: 54 };
  const outline = { stroke: isWinner ? PALETTE.ink : SIDE_COLOURS[side], lineWidth: 3 };
  const inwards = side === 'player' ? 1 : -1;
  stamp(pen, `${side} ${words} ${isWinner} ${total === null}`, plate, (sprite, box) => {
    const { x, y } = centreOf(box);
    rectangle(sprite, box, box.height / 2, { ...outline, fill: SIDE_COLOURS[side] });
    const style = { font: FONT.title(46), colour: PALETTE.cream, maxWidth: 304 };
    text(sprite, words, { x: total === null ? x : x - inwards * 30, y }, style);
  });
  if (total === null) return;

  const { x, y } = centreOf(plate);
  const at = { x: x + inwards * (plate.width / 2 - TOTAL_RADIUS), y };
  stamp(pen, `${total} ${outline.stroke}`, boxAround(at, 2 * TOTAL_RADIUS, 2 * TOTAL_RADIUS), (sprite, box) => {
    circle(sprite, centreOf(box), TOTAL_RADIUS, { ...outline, fill: PALETTE.cream });
    text(sprite, total, centreOf(box), { font: FONT.title(52), colour: PALETTE.ink });
  });
  if (!isWinner) return;
  stamp(pen, 'crown', boxAround({ x: at.x, y: y - 46 }, 54, 40), (sprite, box) => drawCrown(sprite, centreOf(box), 54));
}
