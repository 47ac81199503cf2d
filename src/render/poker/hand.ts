import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, drawCanvas, type Pen, translatedLayer } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { type Box, rectangle, text } from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';
import { drawFace, drawSpread } from './pieces.ts';
import type { HandScene } from './scene.ts';

const HEIGHT = 420;
const AREA: Box = { x: 54, y: 106, width: 892, height: 220 };
const WIDEST_CARD = 164;
const GAP = 18;
const LABEL_Y = 356;

const drawBackdrop = translatedLayer(HEIGHT, (pen, t) => {
  drawTableTop(pen, HEIGHT, { x: 22, y: 22, width: 956, height: HEIGHT - 44 });
  text(
    pen,
    t('poker.picture.yourHand'),
    { x: AREA.x, y: 64 },
    { font: FONT.title(44), colour: PALETTE.cream, align: 'left' },
  );
});

/** Draws a member's own cards, with the board beside them so that the panel is enough to play from. */
export function drawHand({ cards, board, name }: HandScene, t: Translator): Canvas {
  return drawCanvas(HEIGHT, (pen) => {
    drawBackdrop(pen, t);
    const style = { font: FONT.label(38), colour: PALETTE.brassLight, align: 'right', maxWidth: 620 } as const;
    text(pen, name, { x: AREA.x + AREA.width, y: 66 }, style);
    if (board.length > 0) drawWithBoard(pen, t, { cards, board });
    else drawAlone(pen, t, cards);
  });
}

function drawAlone(pen: Pen, t: Translator, cards: HandScene['cards']): void {
  const gap = cards.length > 5 ? GAP / 2 : GAP;
  const width = Math.min(WIDEST_CARD, Math.floor((AREA.width + gap) / cards.length - gap));
  const left = AREA.x + (AREA.width + gap - cards.length * (width + gap)) / 2;
  const height = Math.min(AREA.height, Math.round(width * 1.65));
  for (const [index, { face, mark }] of cards.entries()) {
    const box = { x: left + index * (width + gap), y: AREA.y + AREA.height - height + (mark ? 0 : 20), width, height };
    const backing = { x: box.x - 6, y: box.y - 6, width: width + 12, height: height + 62 };
    if (mark === 'discard') rectangle(pen, backing, 20, { fill: PALETTE.red });
    drawFace(pen, t, face, box);
    if (mark)
      drawLabel(pen, t(`poker.picture.marks.${mark}`), box.x + width / 2, mark === 'discard' || mark === 'hidden');
  }
}

function drawWithBoard(pen: Pen, t: Translator, { cards, board }: Omit<HandScene, 'name'>): void {
  const size = cards.length > 2 ? { y: 164, width: 92, height: 156 } : { y: 140, width: WIDEST_CARD };
  const faces = cards.map(({ face }) => face);
  drawSpread(pen, t, faces, { ...AREA, ...size }, size.width + 6);
  rectangle(pen, { x: 450, y: 140, width: 508, height: 244 }, 16, { fill: PALETTE.inset });
  drawSpread(pen, t, board, { x: 463, y: 164, width: 90, height: 156 }, 98);
  drawLabel(pen, t('poker.picture.board'), 704, false);
}

function drawLabel(pen: Pen, words: string, x: number, isStressed: boolean): void {
  text(pen, words, { x, y: LABEL_Y }, { font: FONT.name(32), colour: isStressed ? PALETTE.cream : PALETTE.secondary });
}
