import type { Chips } from '../../games/game.ts';
import {
  LINES,
  type LineWin,
  lineBetOf,
  PAYS,
  type ReelSymbol,
  ROWS,
  returnOf,
  type Stops,
  SYMBOLS,
  symbolAt,
  winsOf,
} from '../../games/slots/machine.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, drawCanvas, type Pen, translatedLayer } from '../canvas.ts';
import {
  type Box,
  boxAround,
  centreOf,
  inset,
  line,
  type Point,
  polar,
  polygon,
  rectangle,
  TURN,
  text,
} from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { widthOf } from '../text-size.ts';
import { FONT, LOSS, PALETTE } from '../theme.ts';
import {
  BET_METER,
  cellBox,
  drawCabinet,
  INKED,
  lampsOf,
  MACHINE_HEIGHT,
  payRow,
  reelBox,
  WIN_METER,
  WINS_STRIP,
} from './cabinet.ts';
import { drawStar, drawSymbol } from './symbols.ts';

/** It holds all that the picture shows and nothing else, so that equal scenes give equal pictures. */
export interface MachineScene {
  /** The pay card and the meter show this bet. */
  bet: Chips;
  stops: Stops;
  /** The reels show a spin at this bet, so its wins are lit. */
  isPaid: boolean;
}

/** The picture is full of outlines, which makes it large, and it is sent at every spin. */
export const JPEG_QUALITY = 72;
const SYMBOL_SIZE = 160;
/** Past this many wins their names do not fit, and only their lamps and amounts are shown. */
const MOST_NAMED = 2;

/** Eight symbols, on the reels and on the pay card, and the lit cell, in a few languages. */
const stamp = spriteCache(100);
export const drawCachedCabinet = translatedLayer(MACHINE_HEIGHT, drawCabinet);

export function drawMachine({ bet, stops, isPaid }: MachineScene, t: Translator): Canvas {
  const wins = isPaid ? winsOf(stops, bet) : [];
  const isLit = (reel: number, row: number): boolean => wins.some((win) => LINES[win.line - 1]?.[reel] === row);
  const cells = stops.flatMap((stop, reel) =>
    Array.from({ length: ROWS }, (_, row) => ({ reel, row, symbol: symbolAt(reel, stop, row) })),
  );
  return drawCanvas(MACHINE_HEIGHT, (pen) => {
    drawCachedCabinet(pen, t);
    drawPrices(pen, t, bet, wins);
    for (const reel of stops.keys()) drawDrum(pen, reel, wins.length > 0);
    for (const { reel, row } of cells) if (isLit(reel, row)) stamp(pen, 'lit', cellBox(reel, row), drawLitCell);
    for (const win of wins) drawLine(pen, win.line);
    for (const { reel, row, symbol } of cells) stampSymbol(pen, t, symbol, centreOf(cellBox(reel, row)));
    for (const win of wins) for (const at of lampsOf(win.line)) drawLitLamp(pen, t, win.line, at, 33);
    drawWins(pen, t, wins);
    if (isPaid) drawResult(pen, t, returnOf(stops, bet), bet);
  });
}

export function stampSymbol(pen: Pen, t: Translator, symbol: ReelSymbol, at: Point, size = SYMBOL_SIZE): void {
  stamp(pen, `${t.language} ${symbol}`, boxAround(at, size, size), (on, box) =>
    drawSymbol(on, t, symbol, centreOf(box), size),
  );
}

/** Draws the pay card's rows in chips at this bet, and the bet's meter. */
export function drawPrices(pen: Pen, t: Translator, bet: Chips, wins: LineWin[] = []): void {
  for (const [index, symbol] of SYMBOLS.entries()) {
    const row = payRow(index);
    const [right, bottom, middle] = [row.x + row.width, row.y + row.height, centreOf(row).y];
    if (wins.some((win) => win.symbol === symbol)) {
      const tip = [
        { x: right + 4, y: row.y },
        { x: right + 20, y: middle },
        { x: right + 4, y: bottom },
      ];
      polygon(pen, [row, ...tip, { x: row.x, y: bottom }], { ...INKED, lineWidth: 3, fill: PALETTE.brassLight });
    }
    stampSymbol(pen, t, symbol, { x: row.x + 35, y: middle }, 70);
    const style = { font: FONT.number(32), colour: PALETTE.ink, align: 'right', maxWidth: 94 } as const;
    text(pen, shortNumber(t, PAYS[symbol] * lineBetOf(bet)), { x: right - 5, y: middle }, style);
  }
  drawMeter(pen, BET_METER, t('slots.picture.bet'), shortNumber(t, bet), [PALETTE.secondary, PALETTE.cream]);
}

/** Seven digits would be squeezed past reading, so millions are abbreviated. */
function shortNumber(t: Translator, chips: Chips): string {
  if (chips < 1_000_000) return t.number(chips);
  return new Intl.NumberFormat(t.formatLocale, { notation: 'compact', maximumSignificantDigits: 4 }).format(chips);
}

function drawMeter(pen: Pen, box: Box, label: string, figure: string, [labelColour, colour]: [string, string]): void {
  const { y } = centreOf(box);
  const labelStyle = { font: FONT.name(34), colour: labelColour, align: 'left', maxWidth: 110 } as const;
  text(pen, label, { x: box.x + 18, y }, labelStyle);
  const room = box.width - 46 - Math.min(labelStyle.maxWidth, widthOf(label, labelStyle.font));
  text(pen, figure, { x: box.x + box.width - 18, y }, { font: FONT.title(52), colour, align: 'right', maxWidth: room });
}

/** The meter lights only for a net gain. Lines that return less than the bet are shown as the loss that they are. */
function drawResult(pen: Pen, t: Translator, returned: Chips, bet: Chips): void {
  const isGain = returned > bet;
  if (isGain) rectangle(pen, inset(WIN_METER, 6), 6, { ...INKED, lineWidth: 2, fill: PALETTE.brassLight });
  const colours: [string, string] = isGain
    ? [PALETTE.ink, PALETTE.ink]
    : [PALETTE.secondary, returned < bet ? LOSS : PALETTE.cream];
  drawMeter(pen, WIN_METER, t(isGain ? 'slots.picture.win' : 'slots.picture.net'), t.signed(returned - bet), colours);
}

/** Draws a blank reel. Its ends are darker, where it curves away. */
export function drawDrum(pen: Pen, reel: number, isDim = false): void {
  const box = reelBox(reel);
  const [ends, face] = isDim ? ['#8A846F', '#A5A088'] : ['#DDD3B6', PALETTE.cream];
  rectangle(pen, box, 8, { fill: ends });
  rectangle(pen, { ...box, y: box.y + 20, height: box.height - 40 }, 0, { fill: face });
}

function drawLitCell(pen: Pen, box: Box): void {
  const [face, centre, rays] = [inset(box, 3), centreOf(box), 14];
  pen.save();
  rectangle(pen, face, 12, { fill: '#FFFBEC' });
  pen.clip();
  for (let ray = 0; ray < rays; ray += 1) {
    const edges = [0, 0.5].map((part) => polar(((ray + part) * TURN) / rays, box.width, centre));
    polygon(pen, [centre, ...edges], { fill: '#FBE9AE' });
  }
  pen.restore();
  rectangle(pen, face, 12, { ...INKED, lineWidth: 9 });
  rectangle(pen, face, 12, { stroke: PALETTE.brass, lineWidth: 5 });
}

function drawLine(pen: Pen, number: number): void {
  const [from, to] = lampsOf(number) as [Point, Point];
  line(pen, from, to, PALETTE.cream, 22);
  line(pen, from, to, '#5A1522', 14);
}

function drawLitLamp(pen: Pen, t: Translator, number: number, at: Point, radius: number): void {
  drawStar(pen, at, 10, [radius, radius * 0.78], { ...INKED, lineWidth: 3, fill: PALETTE.brassLight });
  text(pen, t.number(number), at, { font: FONT.title(30), colour: PALETTE.ink });
}

function drawWins(pen: Pen, t: Translator, wins: LineWin[]): void {
  const [lamp, gap] = [50, 10];
  const room = WINS_STRIP.width / Math.max(1, wins.length);
  const { y } = centreOf(WINS_STRIP);
  for (const [index, { line: number, symbol, isDoubled, chips }] of wins.entries()) {
    const name = wins.length > MOST_NAMED ? '' : t('slots.win', { symbols: t(`slots.symbols.${symbol}`), isDoubled });
    const parts = [
      { words: name, font: FONT.name(32), colour: PALETTE.cream },
      { words: shortNumber(t, chips), font: FONT.number(32), colour: PALETTE.brassLight },
    ].flatMap((part) => (part.words ? [{ ...part, width: widthOf(part.words, part.font) + gap }] : []));
    const wanted = parts.reduce((sum, { width }) => sum + width, 0);
    const squeeze = Math.min(1, (room - lamp) / wanted);
    let x = WINS_STRIP.x + index * room + (room - lamp - wanted * squeeze) / 2;
    drawLitLamp(pen, t, number, { x: x + 22, y }, 23);
    x += lamp;
    for (const { words, font, colour, width } of parts) {
      text(pen, words, { x, y }, { font, colour, align: 'left', maxWidth: (width - gap) * squeeze });
      x += width * squeeze;
    }
  }
}
