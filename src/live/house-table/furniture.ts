import type { Chips, Player } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../../render/canvas.ts';
import { drawCardBack } from '../../render/cards.ts';
import { drawChip } from '../../render/chips.ts';
import { fittedName } from '../../render/names.ts';
import {
  type Box,
  boxAround,
  centreOf,
  inset,
  line,
  type Paint,
  type Point,
  rectangle,
  text,
} from '../../render/shapes.ts';
import { brief, briefSigned } from '../../render/standings/figures.ts';
import { widthOf } from '../../render/text-size.ts';
import { colourOfNet, FONT, PALETTE, SMALLEST_TEXT, seatStyle } from '../../render/theme.ts';
import { FELT, type Layout } from '../layout.ts';

/** The felt is then 975 by 1402 units on a phone, where the smallest text is 12 pixels, and 2133 by 757 on a wide screen. */
const ZOOM: Record<Layout, number> = { tall: 0.4, wide: 0.75 };
const WIDE_TABLE: Box = { x: 26, y: 6, width: 2081, height: 746 };
/** A phone has no room for the shoe and the house's chips, so they are just beyond its felt. */
export const SHOE: Record<Layout, Point> = { tall: { x: 487, y: -110 }, wide: { x: 1975, y: 130 } };
export const HOUSE: Record<Layout, Point> = { tall: { x: 487, y: -50 }, wide: { x: 230, y: 110 } };

export function onStage(layout: Layout, { x, y, width, height }: Box): Box {
  const zoom = ZOOM[layout];
  return { x: FELT[layout].x + x * zoom, y: FELT[layout].y + y * zoom, width: width * zoom, height: height * zoom };
}

/** Draws with the origin moved to `at`, and enlarged by `zoom`. */
export function drawAt(pen: Pen, at: Point, zoom: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(zoom, zoom);
  draw();
  pen.restore();
}

export const onFelt = (pen: Pen, layout: Layout, draw: () => void): void =>
  drawAt(pen, FELT[layout], ZOOM[layout], draw);

export function drawTable(pen: Pen, layout: Layout): void {
  const baize = { fill: PALETTE.baize, stroke: PALETTE.brass };
  if (layout === 'tall') {
    rectangle(pen, { x: -10, y: 0, width: 995, height: 1402 }, 0, { ...baize, lineWidth: 7 });
    return;
  }
  const rim = (by: number, paint: Paint): void =>
    rectangle(pen, inset(WIDE_TABLE, by), [50 - by, 50 - by, 240 - by, 240 - by], paint);
  rim(0, { fill: PALETTE.walnut, stroke: PALETTE.ink, lineWidth: 8 });
  rim(10, { stroke: PALETTE.walnutLight, lineWidth: 4 });
  rim(26, { ...baize, lineWidth: 4 });

  const wood = { fill: PALETTE.walnutDark, stroke: PALETTE.brassDark, lineWidth: 3 };
  rectangle(pen, boxAround(SHOE.wide, 122, 158), 14, wood);
  for (const y of [-7, 0, 7]) drawCardBack(pen, boxAround({ x: SHOE.wide.x, y: SHOE.wide.y + y }, 94, 120));
  const tray = boxAround(HOUSE.wide, 290, 118);
  rectangle(pen, tray, 12, wood);
  for (const [roll, count] of [9, 11, 8, 11, 10, 7].entries()) {
    for (let chip = 0; chip < count; chip += 1) {
      const edge = { x: tray.x + 12 + roll * 45, y: tray.y + 98 - chip * 9, width: 41, height: 9 };
      rectangle(pen, edge, 3, { fill: seatStyle(roll).colour, stroke: PALETTE.ink, lineWidth: 1.5 });
    }
  }
}

export interface Plate {
  index: number;
  player: Player;
  isOwn: boolean;
  isReady: boolean;
  /** What the member has staked, if the plate is to say so. */
  staked?: Chips;
  /** What they won or lost in the result that is shown. */
  net: Chips | null;
}

/** A plate that is this high has the amount on a line of its own. */
const TWO_LINES = 80;
/** The amount gives way if it would leave the name less than this. */
const NARROWEST_NAME = 56;

/** Draws a chair's mark with its member's name, or as an open seat if it has no `plate`. */
export function drawPlate(pen: Pen, t: Translator, box: Box, index: number, plate: Plate | undefined): void {
  const { y } = centreOf(box);
  const isHigh = box.height >= TWO_LINES;
  const size = isHigh ? 60 : 38;
  const [left, right] = [box.x + size + (isHigh ? 24 : 14), box.x + box.width - 16];
  const radius = Math.min(box.height / 2, 30);
  const font = FONT.name(32);
  pen.save();
  if (plate) {
    const outline = { stroke: plate.isOwn ? PALETTE.brassLight : PALETTE.brassDark, lineWidth: plate.isOwn ? 4 : 2 };
    rectangle(pen, box, radius, { fill: plate.isOwn ? PALETTE.claret : PALETTE.ink, ...outline });
  } else {
    pen.setLineDash([10, 8]);
    rectangle(pen, box, radius, { stroke: PALETTE.brassDark, lineWidth: 2.5 });
    const style = { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary, maxWidth: right - left };
    text(pen, t('live.seats.open'), { x: left, y }, { ...style, align: 'left' });
    pen.globalAlpha = 0.6;
  }
  drawChip(pen, { x: (box.x + left) / 2 - 1, y: y - 1, size }, index);
  pen.restore();
  if (!plate) return;

  const { player, isReady, staked, net } = plate;
  const amount = staked ? brief(t, staked) : net === null ? '' : briefSigned(t, net);
  const colour = staked || net === null ? PALETTE.brassLight : colourOfNet(net);
  const end = right - (isReady ? 38 : 0);
  const figure = isHigh || end - left - widthOf(amount, font) >= NARROWEST_NAME ? amount : '';
  const rise = isHigh && figure ? 19 : 0;
  const room = end - left - (isHigh || !figure ? 0 : widthOf(figure, font) + 10);
  text(pen, fittedName(player, font, room), { x: left, y: y - rise }, { font, colour: PALETTE.cream, align: 'left' });
  text(pen, figure, { x: isHigh ? left : end, y: y + rise }, { font, colour, align: isHigh ? 'left' : 'right' });
  if (!isReady) return;
  line(pen, { x: right - 29, y }, { x: right - 18, y: y + 11 }, PALETTE.cream, 5);
  line(pen, { x: right - 21, y: y + 11 }, { x: right, y: y - 12 }, PALETTE.cream, 5);
}

export function drawKeyCap(pen: Pen, key: string, at: Point): void {
  rectangle(pen, boxAround(at, 32, 32), 7, { fill: PALETTE.inset, stroke: PALETTE.secondary, lineWidth: 1.5 });
  text(pen, key, at, { font: FONT.name(24), colour: PALETTE.secondary });
}
