import { BET_IDS, type BetId, paysOf } from '../../games/baccarat/bets.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawStacks } from '../chips.ts';
import { drawRibbon } from '../furniture.ts';
import { type Box, centreOf, type Paint, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { compact } from '../standings/figures.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';
import { SIDE_COLOURS } from './hands.ts';
import type { AreaScene } from './scene.ts';

const AREAS: Record<BetId, Box & { corners?: number[] }> = {
  player_pair: { x: 44, y: 283, width: 304, height: 103 },
  tie: { x: 348, y: 283, width: 304, height: 103 },
  banker_pair: { x: 652, y: 283, width: 304, height: 103 },
  player: { x: 44, y: 386, width: 456, height: 126, corners: [0, 0, 0, 64] },
  banker: { x: 500, y: 386, width: 456, height: 126, corners: [0, 0, 64, 0] },
};
const MOST_WITH_AMOUNTS = 3;
const AMOUNT_FONT = FONT.number(32);
const [CHIP_WIDTH, PAID_CHIP_WIDTH] = [46, 64];
const [AFTER_CHIP, AFTER_AMOUNT] = [5, 14];

const stamp = spriteCache(20);

function outline(pen: Pen, bet: BetId, paint: Paint): void {
  rectangle(pen, AREAS[bet], AREAS[bet].corners ?? 0, paint);
}

export function drawEmptyAreas(pen: Pen, t: Translator): void {
  for (const bet of BET_IDS) {
    outline(pen, bet, { stroke: PALETTE.line, lineWidth: 2.5 });
    drawLabel(pen, t, bet);
  }
}

export function drawAreas(pen: Pen, t: Translator, areas: AreaScene[]): void {
  const paid = areas.filter(({ verdict }) => verdict === 'won').map(({ bet }) => bet);
  for (const bet of paid) outline(pen, bet, { fill: PALETTE.winning });
  for (const bet of paid) {
    outline(pen, bet, { stroke: PALETTE.brassLight, lineWidth: 6 });
    drawLabel(pen, t, bet);
  }
  for (const area of areas) drawStakes(pen, t, area);
}

export function drawLabel(pen: Pen, t: Translator, bet: BetId, { x, y, width }: Box = AREAS[bet]): void {
  const name = t(`baccarat.picture.areas.${bet}`);
  const odds = t('baccarat.odds', { pays: paysOf(bet) });
  const colour = bet === 'player' || bet === 'banker' ? SIDE_COLOURS[bet] : null;
  const label = colour
    ? { x: x + 32, y: y + 10, width: width - 64, height: 48 }
    : { x: x + 8, y: y + 5, width: width - 16, height: 42 };

  stamp(pen, `${bet} ${name} ${odds}`, label, (sprite, box) => {
    if (colour) drawRibbon(sprite, box, { fill: colour, stroke: PALETTE.line });
    const [nameFont, oddsFont, gap] = [colour ? FONT.title(42) : FONT.name(32), FONT.label(32), colour ? 18 : 10];
    const oddsWidth = widthOf(odds, oddsFont);
    const maxWidth = Math.min(widthOf(name, nameFont), box.width - oddsWidth - gap - (colour ? 44 : 0));
    const centre = centreOf(box);
    const start = { x: centre.x - (maxWidth + gap + oddsWidth) / 2, y: centre.y };
    text(sprite, name, start, { font: nameFont, colour: PALETTE.cream, align: 'left', maxWidth });
    const after = { x: start.x + maxWidth + gap, y: centre.y };
    text(sprite, odds, after, { font: oddsFont, colour: PALETTE.brassLight, align: 'left' });
  });
}

/** Amounts are written in full if they fit, and otherwise shortened. A crowded area shows its chips alone. */
function drawStakes(pen: Pen, t: Translator, { bet, stakes, verdict }: AreaScene): void {
  const area = AREAS[bet];
  const margin = area.corners ? 20 : 8;
  const row = {
    x: area.x + margin,
    y: area.y + area.height - 51 - margin / 2,
    width: area.width - 2 * margin,
    height: 48,
  };
  const isPaid = verdict === 'won';
  const chipWidth = isPaid ? PAID_CHIP_WIDTH : CHIP_WIDTH;
  const widthWith = (words: string): number => chipWidth + AFTER_CHIP + widthOf(words, AMOUNT_FONT) + AFTER_AMOUNT;
  const widthOfAll = (amounts: string[]): number =>
    amounts.reduce((sum, words) => sum + widthWith(words), -AFTER_AMOUNT);
  const ifItFits = (write: (amount: number) => string): string[] | undefined => {
    const wording = stakes.map(({ amount }) => write(amount));
    return widthOfAll(wording) <= row.width ? wording : undefined;
  };

  const amounts =
    stakes.length <= MOST_WITH_AMOUNTS && (ifItFits(t.number) ?? ifItFits((amount) => compact(t, amount)));
  const stacks = stakes.map(({ seat }) => ({ seat, isPaid }));
  if (!amounts) {
    drawStacks(pen, row, stacks);
    return;
  }

  const style = {
    font: AMOUNT_FONT,
    colour: verdict === 'lost' ? PALETTE.secondary : PALETTE.cream,
    align: 'left',
  } as const;
  let x = centreOf(row).x - widthOfAll(amounts) / 2;
  for (const [index, words] of amounts.entries()) {
    drawStacks(pen, { ...row, x, width: chipWidth }, stacks.slice(index, index + 1));
    text(pen, words, { x: x + chipWidth + AFTER_CHIP, y: centreOf(row).y }, style);
    x += widthWith(words);
  }
}
