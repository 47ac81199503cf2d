import type { Chips, Player } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { graphemes } from '../../platform/text.ts';
import { type Canvas, drawCanvas, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { drawRibbon } from '../furniture.ts';
import { fittedName, hasGlyphs } from '../names.ts';
import { type Box, boxAround, circle, inset, type Point, placed, rectangle, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';
import { BRONZE, drawCup, drawStage, GOLD, MEDALLION_HEIGHT, MIDDLE, OUTLINE, SILVER, STAGE_HEIGHT } from './stage.ts';

export interface Finisher {
  player: Player;
  /** Players who tie all have the higher place. */
  place: number;
  prize: Chips;
}

export interface PodiumScene {
  name: string;
  subtitle: string;
  /** From the champion down. The first three stand on the steps. */
  finishers: Finisher[];
}

const STEPS = [
  { x: MIDDLE, top: 376, width: 320, cupScale: 1, metal: GOLD },
  { x: 208, top: 408, width: 264, cupScale: 0.74, metal: SILVER },
  { x: 792, top: 422, width: 264, cupScale: 0.66, metal: BRONZE },
];
type Step = (typeof STEPS)[number];

const PLATES_IN_A_ROW = 3;
const PLATE = { width: 312, height: 86, gap: 12 };
const BANNER: Box = { x: 154, y: 22, width: 692, height: 84 };
const TITLE_SIZES = [60, 52, 44, 38];

/** The serif face has only Latin letters. */
const titleFont = (size: number): string => `${FONT.title(size)}, "DejaVu"`;

export function drawPodium({ name, subtitle, finishers }: PodiumScene, t: Translator): Canvas {
  const others = finishers.slice(STEPS.length);
  const rows = Math.ceil(others.length / PLATES_IN_A_ROW);
  const height = STAGE_HEIGHT + 20 + rows * (PLATE.height + PLATE.gap);
  return drawCanvas(height, (pen) => {
    drawStage(pen);
    drawBanner(pen, name, t);
    text(pen, subtitle, { x: MIDDLE, y: 141 }, { font: FONT.name(34), colour: PALETTE.cream, maxWidth: 740 });
    // The champion's step overlaps the other two.
    for (const [index, step] of [...STEPS.entries()].reverse()) {
      const finisher = finishers[index];
      if (finisher) drawStep(pen, step, finisher, t);
    }
    const floor = { x: 0, y: STAGE_HEIGHT, width: LAYOUT_WIDTH, height };
    rectangle(pen, floor, 0, { fill: PALETTE.walnutDark });
    rectangle(pen, { ...floor, y: STAGE_HEIGHT - 2, height: 7 }, 0, { fill: PALETTE.brass });
    for (const [index, finisher] of others.entries()) drawPlate(pen, plateBox(index, others.length), finisher, t);
  });
}

function drawBanner(pen: Pen, name: string, t: Translator): void {
  drawRibbon(pen, { x: 80, y: 38, width: 840, height: 62 }, { ...OUTLINE, fill: PALETTE.brass });
  rectangle(pen, BANNER, 8, { ...OUTLINE, fill: PALETTE.cream });
  rectangle(pen, inset(BANNER, 7), 3, { stroke: PALETTE.brass });

  const letters = graphemes(name).filter((grapheme) => /\p{L}/u.test(grapheme) || hasGlyphs(grapheme));
  // An emoji is left out, but a name whose letters cannot be drawn gives way to a plain title.
  const title = { id: '', name: letters.join('').trim(), username: t('tournament.podium.untitled') };
  const room = BANNER.width - 44;
  const size = TITLE_SIZES.find((one) => widthOf(title.name, titleFont(one)) <= room);
  const font = titleFont(size ?? Math.min(...TITLE_SIZES));
  text(pen, fittedName(title, font, room), { x: MIDDLE, y: 62 }, { font, colour: PALETTE.ink });
}

function drawStep(pen: Pen, { x, top, width, cupScale, metal }: Step, finisher: Finisher, t: Translator): void {
  const { player, place, prize } = finisher;
  const isTop = metal === GOLD;
  const block = { x: x - width / 2, y: top + 14, width, height: STAGE_HEIGHT - top };
  const plaque = { x: block.x + 12, y: top + (isTop ? 46 : 34), width: width - 24 };
  rectangle(pen, block, 0, { ...OUTLINE, fill: isTop ? PALETTE.walnutLight : PALETTE.walnut });
  rectangle(pen, { x: block.x - 8, y: top, width: width + 16, height: 16 }, 4, { ...OUTLINE, fill: metal.body });
  rectangle(pen, { ...plaque, height: STAGE_HEIGHT - 10 - plaque.y }, 12, {
    fill: isTop ? PALETTE.cream : PALETTE.walnutDark,
    stroke: isTop ? PALETTE.ink : metal.shade,
    lineWidth: 3,
  });

  const label = place === 1 ? t('tournament.podium.champion') : t('tournament.place', { place });
  const [badgeAt, badgeFont] = [{ x, y: plaque.y - (isTop ? 0 : 4) }, FONT.title(34)];
  const badge = boxAround(badgeAt, Math.min(widthOf(label, badgeFont) + 32, plaque.width), isTop ? 48 : 42);
  const paint = isTop ? { fill: PALETTE.claret, stroke: PALETTE.brassLight } : { ...OUTLINE, fill: metal.light };
  rectangle(pen, badge, 24, { ...paint, lineWidth: 3 });
  text(pen, label, badgeAt, {
    font: badgeFont,
    colour: isTop ? PALETTE.cream : PALETTE.ink,
    maxWidth: badge.width - 20,
  });

  const [nameFont, room] = [FONT.name(isTop ? 50 : 40), plaque.width - 20];
  const name = fittedName(player, nameFont, room);
  const nameY = prize > 0 ? plaque.y + (isTop ? 56 : 46) : (plaque.y + STAGE_HEIGHT) / 2;
  text(pen, name, { x, y: nameY }, { font: nameFont, colour: isTop ? PALETTE.ink : PALETTE.cream });
  const amount = { font: FONT.number(isTop ? 60 : 46), colour: isTop ? PALETTE.claret : PALETTE.brassLight };
  if (prize > 0) text(pen, t.number(prize), { x, y: isTop ? 537 : 545 }, { ...amount, maxWidth: room });

  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toLocaleUpperCase(t.formatLocale) ?? '';
  placed(pen, { x, y: top }, 0, () => {
    pen.scale(cupScale, cupScale);
    drawCup(pen, metal);
    text(pen, initial, { x: 0, y: -MEDALLION_HEIGHT }, { font: titleFont(46), colour: PALETTE.cream, maxWidth: 54 });
  });
}

/** A row that is not full is centred. */
function plateBox(index: number, count: number): Box {
  const [row, column] = [Math.floor(index / PLATES_IN_A_ROW), index % PLATES_IN_A_ROW];
  const inRow = Math.min(PLATES_IN_A_ROW, count - row * PLATES_IN_A_ROW);
  const x = MIDDLE + (column - (inRow - 1) / 2) * (PLATE.width + PLATE.gap);
  const y = STAGE_HEIGHT + 18 + PLATE.height / 2 + row * (PLATE.height + PLATE.gap);
  return boxAround({ x, y }, PLATE.width, PLATE.height);
}

function drawPlate(pen: Pen, box: Box, { player, place, prize }: Finisher, t: Translator): void {
  const disc: Point = { x: box.x + box.height / 2, y: box.y + box.height / 2 };
  rectangle(pen, box, box.height / 2, { fill: PALETTE.ink, stroke: PALETTE.brassDark });
  circle(pen, disc, 36, { fill: PALETTE.walnut, stroke: PALETTE.brass });
  text(pen, t('tournament.place', { place }), disc, { font: FONT.name(32), colour: PALETTE.cream, maxWidth: 64 });
  const [x, font, maxWidth] = [box.x + 96, FONT.name(34), box.width - 118];
  text(pen, fittedName(player, font, maxWidth), { x, y: disc.y - 19 }, { font, colour: PALETTE.cream, align: 'left' });
  const amount = { font: FONT.number(34), colour: PALETTE.brassLight, align: 'left', maxWidth } as const;
  text(pen, t.number(prize), { x, y: disc.y + 19 }, amount);
}
