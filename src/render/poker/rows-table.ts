import { SEAT_COUNT } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { cachedLayer, type Pen, type Sketch, sketch } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { type Box, centreOf, circle, line, rectangle, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { drawAvatar, drawBet, drawCaption, drawDealerButton, drawSpread, drawTag, shortAmount } from './pieces.ts';
import type { RowsScene, SeatScene } from './scene.ts';

const HEIGHT = 750;
const BED: Box = { x: 10, y: 10, width: 980, height: 730 };
const CARD = { x: 480, width: 64, height: 100 };
const PITCH = 70;
const PLAYING_CARDS = 5;
const COLUMN = { x: 128, width: 340 };
/** The caption and the tag share the line under the name. */
const CAPTION_WIDTH = 168;

const LOOKS = {
  in: { name: PALETTE.cream, caption: PALETTE.brassLight, band: null },
  out: { name: '#8FAE98', caption: '#8FAE98', band: null },
  acting: { name: PALETTE.ink, caption: PALETTE.ink, band: PALETTE.parchment },
  won: { name: PALETTE.cream, caption: PALETTE.brassLight, band: PALETTE.ink },
};

const rowOf = (index: number): Box => ({ x: BED.x + 1, y: 78 + index * 110, width: BED.width - 2, height: 110 });

const drawBackdrop = cachedLayer(HEIGHT, (pen) => {
  drawTableTop(pen, HEIGHT, BED);
  for (let index = 0; index < SEAT_COUNT; index += 1) {
    const { y } = rowOf(index);
    line(pen, { x: 24, y }, { x: 976, y }, PALETTE.winning);
  }
});

/** Draws the table of stud, draw and no peek, which has one row for each seat. */
export function drawRowsTable(scene: RowsScene, t: Translator): Sketch {
  return sketch(HEIGHT, (pen) => {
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
  const y = 45;
  const maxWidth = isWild ? 440 : 640;
  text(pen, title, { x: 32, y }, { font: FONT.title(44), colour: PALETTE.cream, align: 'left', maxWidth });
  if (isWild) drawTag(pen, { words: t('poker.picture.deucesWild'), tone: 'alarm' }, { x: 596, y });
  if (pot === 0) return;
  const figure = shortAmount(t, pot);
  text(pen, figure, { x: 956, y }, { font: FONT.number(44), colour: PALETTE.brassLight, align: 'right' });
  const x = 944 - widthOf(figure, FONT.number(44));
  text(
    pen,
    t('poker.picture.pot'),
    { x, y },
    { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary, align: 'right' },
  );
}

function drawOpenRow(pen: Pen, t: Translator, y: number): void {
  circle(pen, { x: 68, y }, 38, { stroke: PALETTE.winning, lineWidth: 3 });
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
  drawAvatar(pen, t, seat, { x: 68, y: seat.portrait === null ? y : y - 9 }, 41);
  if (seat.isDealer) drawDealerButton(pen, t, { x: 32, y: y - 32 }, 22);

  const [top, font] = [y - 24, FONT.name(32)];
  drawChip(pen, { x: COLUMN.x + 17, y: top - 1, size: 35 }, seat.index);
  const name = fittedName(seat.player, font, COLUMN.width - 36);
  text(pen, name, { x: COLUMN.x + 41, y: top }, { font, colour: look.name, align: 'left' });
  const below = { x: COLUMN.x, y: top + 48 };
  drawCaption(pen, t, seat.caption, below, look.caption, seat.tag ? CAPTION_WIDTH : COLUMN.width);
  if (seat.tag) drawTag(pen, seat.tag, { ...below, x: COLUMN.x + COLUMN.width }, 'right');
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
    const width = (Math.min(cards.length, PLAYING_CARDS) - 1) * PITCH + CARD.width + 10;
    const tray = { x: first.x - 5, y: first.y - 5, width, height: CARD.height + 10 };
    rectangle(pen, tray, 12, { fill: PALETTE.brass, stroke: PALETTE.brassLight });
  }
  drawSpread(pen, t, cards.slice(0, PLAYING_CARDS), first, PITCH);
  const rest = first.x + PLAYING_CARDS * PITCH + (isShowdown ? 14 : 0);
  drawSpread(pen, t, cards.slice(PLAYING_CARDS), { ...first, x: rest }, PITCH);
  if (bet > 0 && cards.length <= PLAYING_CARDS) drawBet(pen, t, index, bet, { x: 906, y });
}
