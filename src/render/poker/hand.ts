import type { Translator } from '../../i18n/translator.ts';
import { type Pen, type Sketch, sketch, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { type Box, inset, rectangle, text } from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';
import { drawFace, drawSpread } from './pieces.ts';
import type { HandScene } from './scene.ts';

const HEIGHT = 290;
const AREA: Box = { x: 36, y: 76, width: 928, height: 192 };
const WIDEST_CARD = 136;
const GAP = 18;
const TITLE_Y = 44;
/** A card with a label under it is shorter by this much. */
const LABEL_HEIGHT = 38;

const drawBackdrop = translatedLayer(HEIGHT, (pen, t) => {
  drawTableTop(pen, HEIGHT, { x: 10, y: 10, width: 980, height: HEIGHT - 20 });
  text(
    pen,
    t('poker.picture.yourHand'),
    { x: AREA.x, y: TITLE_Y },
    { font: FONT.title(40), colour: PALETTE.cream, align: 'left', maxWidth: 290 },
  );
});

/** Draws a member's own cards, with the board beside them so that the panel is enough to play from. */
export function drawHand({ cards, board, name }: HandScene, t: Translator): Sketch {
  return sketch(HEIGHT, (pen) => {
    drawBackdrop(pen, t);
    const style = { font: FONT.label(38), colour: PALETTE.brassLight, align: 'right', maxWidth: 620 } as const;
    text(pen, name, { x: AREA.x + AREA.width, y: TITLE_Y }, style);
    if (board.length > 0) drawWithBoard(pen, t, { cards, board });
    else drawAlone(pen, t, cards);
  });
}

function drawAlone(pen: Pen, t: Translator, cards: HandScene['cards']): void {
  const gap = cards.length > 5 ? GAP / 2 : GAP;
  const width = Math.min(WIDEST_CARD, Math.floor((AREA.width + gap) / cards.length - gap));
  const left = AREA.x + (AREA.width + gap - cards.length * (width + gap)) / 2;
  for (const [index, { face, mark }] of cards.entries()) {
    const box = { x: left + index * (width + gap), y: AREA.y, width, height: AREA.height - (mark ? LABEL_HEIGHT : 0) };
    if (mark === 'discard') rectangle(pen, inset({ ...box, height: AREA.height }, -6), 18, { fill: PALETTE.red });
    drawFace(pen, t, face, box);
    if (mark) drawLabel(pen, t(`poker.picture.marks.${mark}`), box, mark === 'discard' || mark === 'hidden');
  }
}

function drawWithBoard(pen: Pen, t: Translator, { cards, board }: Omit<HandScene, 'name'>): void {
  const own = { ...AREA, width: cards.length > 2 ? 94 : WIDEST_CARD };
  const faces = cards.map(({ face }) => face);
  drawSpread(pen, t, faces, own, own.width + 6);
  const tray = { ...AREA, x: 450, width: 520 };
  rectangle(pen, tray, 16, { fill: PALETTE.inset });
  drawSpread(pen, t, board, { x: 462, y: AREA.y + 10, width: 94, height: AREA.height - LABEL_HEIGHT - 12 }, 100);
  drawLabel(pen, t('poker.picture.board'), tray, false);
}

function drawLabel(pen: Pen, words: string, { x, width }: Box, isStressed: boolean): void {
  const at = { x: x + width / 2, y: AREA.y + AREA.height - LABEL_HEIGHT / 2 + 1 };
  text(pen, words, at, {
    font: FONT.name(32),
    colour: isStressed ? PALETTE.cream : PALETTE.secondary,
    maxWidth: width - 6,
  });
}
