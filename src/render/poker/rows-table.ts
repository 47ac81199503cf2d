import { SEAT_COUNT } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, cachedLayer, drawCanvas, type Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { type Box, centreOf, circle, line, rectangle, text } from '../shapes.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { drawAvatar, drawBet, drawCaption, drawDealerButton, drawSpread, drawTag, shortAmount } from './pieces.ts';
import type { RowsScene, SeatScene } from './scene.ts';

const HEIGHT = 1000;
const BED: Box = { x: 22, y: 22, width: 956, height: 956 };
/** The cards' edges fall on the JPEG's blocks, 10 units apart, because that saves many bytes with 42 cards. */
const CARD = { x: 380, width: 70, height: 120 };
const PITCH = 80;
const PLAYING_CARDS = 5;
const COLUMN = { x: 158, width: 206 };

const LOOKS = {
  in: { name: PALETTE.cream, caption: PALETTE.brassLight, band: null },
  out: { name: '#8FAE98', caption: '#8FAE98', band: null },
  acting: { name: PALETTE.ink, caption: PALETTE.ink, band: PALETTE.parchment },
  won: { name: PALETTE.cream, caption: PALETTE.brassLight, band: PALETTE.ink },
};

const rowOf = (index: number): Box => ({ x: BED.x + 1, y: 120 + index * 140, width: BED.width - 2, height: 140 });

const drawBackdrop = cachedLayer(HEIGHT, (pen) => {
  drawTableTop(pen, HEIGHT, BED);
  for (let index = 0; index < SEAT_COUNT; index += 1) {
    const { y } = rowOf(index);
    line(pen, { x: 44, y }, { x: 956, y }, PALETTE.winning);
  }
});

/** Draws the table of stud, draw and no peek, which has one row for each seat. */
export function drawRowsTable(scene: RowsScene, t: Translator): Canvas {
  return drawCanvas(HEIGHT, (pen) => {
    drawBackdrop(pen);
    drawHeader(pen, t, scene);
    for (let index = 0; index < SEAT_COUNT; index += 1) {
      const seat = scene.seats.find((taken) => taken.index === index);
      if (seat) drawRow(pen, t, seat, scene.isShowdown);
      else drawOpenRow(pen, t, centreOf(rowOf(index)).y);
    }
  });
}

function drawHeader(pen: Pen, t: Translator, { title, isWild, pot }: RowsScene): void {
  const y = 72;
  const maxWidth = isWild ? 440 : 640;
  text(pen, title, { x: 44, y }, { font: FONT.title(44), colour: PALETTE.cream, align: 'left', maxWidth });
  if (isWild) drawTag(pen, { words: t('poker.picture.deucesWild'), tone: 'alarm' }, { x: 596, y });
  if (pot === 0) return;
  const figure = shortAmount(t, pot);
  text(pen, figure, { x: 956, y }, { font: FONT.number(44), colour: PALETTE.brassLight, align: 'right' });
  const x = 944 - pen.measureText(figure).width;
  text(
    pen,
    t('poker.picture.pot'),
    { x, y },
    { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary, align: 'right' },
  );
}

function drawOpenRow(pen: Pen, t: Translator, y: number): void {
  circle(pen, { x: 90, y }, 44, { stroke: PALETTE.winning, lineWidth: 3 });
  text(
    pen,
    t('poker.picture.openSeat'),
    { x: COLUMN.x, y },
    { font: FONT.label(32), colour: '#6FA085', align: 'left' },
  );
}

function drawRow(pen: Pen, t: Translator, seat: SeatScene, isShowdown: boolean): void {
  const [row, look] = [rowOf(seat.index), LOOKS[seat.standing]];
  const { y } = centreOf(row);
  if (look.band) rectangle(pen, row, 0, { fill: look.band, stroke: PALETTE.brass, lineWidth: 3 });
  drawAvatar(pen, t, seat, { x: 90, y: seat.portrait === null ? y : y - 8 }, 47);
  if (seat.isDealer) drawDealerButton(pen, t, { x: 50, y: y - 44 }, 23);

  const [top, font] = [y - (seat.tag ? 44 : 22), FONT.name(32)];
  drawChip(pen, { x: COLUMN.x + 17, y: top - 1, size: 35 }, seat.index);
  const name = fittedName(pen, seat.player, font, COLUMN.width - 36);
  text(pen, name, { x: COLUMN.x + 41, y: top }, { font, colour: look.name, align: 'left' });
  drawCaption(pen, t, seat.caption, { x: COLUMN.x, y: top + 42 }, look.caption, COLUMN.width);
  if (seat.tag) drawTag(pen, seat.tag, { x: COLUMN.x, y: top + 87 }, 'left');
  drawCards(pen, t, seat, y, isShowdown);
}

function drawCards(
  pen: Pen,
  t: Translator,
  { index, cards, bet, standing }: SeatScene,
  y: number,
  isShowdown: boolean,
): void {
  const first = { ...CARD, y: y - CARD.height / 2 };
  if (isShowdown && standing === 'won') {
    const width = (Math.min(cards.length, PLAYING_CARDS) - 1) * PITCH + CARD.width + 16;
    const tray = { x: first.x - 8, y: first.y - 8, width, height: CARD.height + 16 };
    rectangle(pen, tray, 12, { fill: PALETTE.brass, stroke: PALETTE.brassLight });
  }
  drawSpread(pen, t, cards.slice(0, PLAYING_CARDS), first, PITCH);
  const rest = first.x + PLAYING_CARDS * PITCH + (isShowdown ? 20 : 0);
  drawSpread(pen, t, cards.slice(PLAYING_CARDS), { ...first, x: rest }, PITCH);
  if (bet > 0 && cards.length <= PLAYING_CARDS) drawBet(pen, t, index, bet, { x: 874, y });
}
