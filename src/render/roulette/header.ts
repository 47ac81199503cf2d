import { SEAT_COUNT } from '../../games/game.ts';
import { spotName } from '../../games/roulette/names.ts';
import type { PublicSeat, ResultView, Statistics } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { boxAround, centreOf, circle, diamond, line, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE } from '../theme.ts';
import { paintOf } from './wheel.ts';

export type NamedSeat = Pick<PublicSeat, 'index' | 'player'>;

const stamp = spriteCache(80);

export function drawResultHeader(pen: Pen, t: Translator, { pocket, colour, groups }: ResultView): void {
  const centre = { x: 146, y: 116 };
  diamond(pen, centre, 200, 158, { fill: paintOf(pocket), stroke: PALETTE.brass, lineWidth: 4 });
  diamond(pen, centre, 170, 132, { stroke: colour === 'black' ? PALETTE.brassDark : PALETTE.brass });
  text(pen, pocket, centre, { font: FONT.title(70), colour: PALETTE.cream });
  text(
    pen,
    t(`roulette.colours.${colour}`),
    { x: 272, y: 72 },
    { font: FONT.title(56), colour: PALETTE.cream, align: 'left' },
  );

  const labels = groups.length > 0 ? groups.map((spot) => spotName(t, spot)) : [t('roulette.outsideBetsLose')];
  for (const [index, label] of labels.entries()) {
    const at = { x: 280 + (index % 2) * 150, y: 130 + Math.floor(index / 2) * 42 };
    diamond(pen, at, 13, 17, { fill: PALETTE.brass });
    text(pen, label, { x: at.x + 15, y: at.y }, { font: FONT.label(34), colour: PALETTE.brassLight, align: 'left' });
  }
}

/** Draws the croupier's call, and under it each seat's chip with the name of its owner. */
export function drawCallHeader(pen: Pen, t: Translator, call: string, seats: NamedSeat[]): void {
  text(pen, call, { x: 48, y: 68 }, { font: FONT.title(52), colour: PALETTE.cream, align: 'left' });
  for (let index = 0; index < SEAT_COUNT; index += 1) {
    const at = { x: 66 + (index % 3) * 200, y: 134 + Math.floor(index / 3) * 48 };
    const player = seats.find((seat) => seat.index === index)?.player;
    const font = player ? FONT.name(32) : FONT.label(32);
    if (player) drawChip(pen, { ...at, size: 36 }, index);
    else circle(pen, at, 16, { stroke: PALETTE.winning, lineWidth: 3 });
    const name = player ? fittedName(pen, player, font, 150) : t('roulette.picture.openSeat');
    text(pen, name, { x: at.x + 25, y: at.y }, { font, colour: player ? PALETTE.cream : '#6FA085', align: 'left' });
  }
}

export function drawHotAndCold(pen: Pen, t: Translator, { hot, cold }: Pick<Statistics, 'hot' | 'cold'>): void {
  line(pen, { x: 654, y: 50 }, { x: 654, y: 192 }, PALETTE.winning);
  drawThreePockets(pen, t('roulette.picture.hot'), hot, 86, PALETTE.brassLight);
  drawThreePockets(pen, t('roulette.picture.cold'), cold, 156, PALETTE.frost);
}

function drawThreePockets(pen: Pen, label: string, pockets: Pocket[], y: number, colour: string): void {
  text(pen, label, { x: 674, y }, { font: FONT.name(32), colour, align: 'left' });
  for (let index = 0; index < 3; index += 1) {
    const at = { x: 792 + index * 68, y };
    const pocket = pockets[index];
    stamp(pen, `${pocket} ${colour}`, boxAround(at, 60, 60), (disc, box) => {
      const paint = pocket ? { fill: paintOf(pocket), stroke: colour } : { stroke: PALETTE.winning, lineWidth: 3 };
      circle(disc, centreOf(box), 30, paint);
      if (pocket) text(disc, pocket, centreOf(box), { font: FONT.number(32), colour: PALETTE.cream });
    });
  }
}
