import type { Player } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Canvas, Pen } from '../canvas.ts';
import { fittedName } from '../names.ts';
import { circle, diamond, type Point, rectangle, shape, TURN, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, GAIN, LOSS, PALETTE } from '../theme.ts';
import { drawBlank, drawBoard, FOOT, type Heading, LEFT, RIGHT, TOP, WIDTH } from './board.ts';

export interface Plate {
  player: Player;
  rank: number;
  figure: string;
  isDown: boolean;
  isOwn: boolean;
}

export interface LeaderboardScene {
  heading: Heading;
  plates: Plate[];
  /** The member's own plate, if it belongs on another page. */
  below: Plate | null;
}

const [PLATE_HEIGHT, PITCH, GAP] = [62, 70, 34];
const MEDALS = [PALETTE.brass, '#C9CED1', '#C58A57'];
const RANK_FONT = FONT.number(34);

export function drawLeaderboard({ heading, plates, below }: LeaderboardScene, t: Translator): Canvas {
  const end = TOP + Math.max(plates.length, 1) * PITCH;
  const height = end + (below ? GAP + PITCH : 0) + FOOT - (PITCH - PLATE_HEIGHT);
  return drawBoard(height, heading, (pen) => {
    const rankWidth = (...ranked: Plate[]): number =>
      Math.max(46, ...ranked.map(({ rank }) => widthOf(t.number(rank), RANK_FONT)));
    const width = rankWidth(...plates);
    for (const [index, plate] of plates.entries()) drawPlate(pen, plate, TOP + index * PITCH, width, t);
    if (plates.length === 0) drawBlank(pen, t('standings.leaderboard.picture.empty'), TOP + PLATE_HEIGHT / 2);
    if (!below) return;
    for (const x of [470, 500, 530]) diamond(pen, { x, y: end + GAP / 2 - 4 }, 10, 13, { fill: PALETTE.brass });
    drawPlate(pen, below, end + GAP, rankWidth(below, ...plates), t);
  });
}

function drawPlate(
  pen: Pen,
  { player, rank, figure, isDown, isOwn }: Plate,
  top: number,
  rankWidth: number,
  t: Translator,
): void {
  const medal = MEDALS[rank - 1];
  const y = top + PLATE_HEIGHT / 2;
  rectangle(pen, { x: LEFT, y: top, width: WIDTH, height: PLATE_HEIGHT }, PLATE_HEIGHT / 2, {
    fill: isOwn ? PALETTE.cream : medal ? PALETTE.ink : PALETTE.inset,
    stroke: isOwn || medal ? PALETTE.brass : undefined,
    lineWidth: isOwn ? 4 : 2,
  });

  const at = { x: LEFT + 12 + rankWidth / 2, y };
  if (medal) drawMedal(pen, at, medal);
  text(pen, t.number(rank), at, { font: RANK_FONT, colour: isOwn || medal ? PALETTE.ink : PALETTE.secondary });

  const [nameFont, figureFont, x] = [FONT.name(38), FONT.number(38), LEFT + rankWidth + 34];
  const name = fittedName(player, nameFont, RIGHT - 56 - x - widthOf(figure, figureFont));
  text(pen, name, { x, y }, { font: nameFont, colour: isOwn ? PALETTE.ink : PALETTE.cream, align: 'left' });
  const [up, down] = isOwn ? [PALETTE.ink, PALETTE.red] : [GAIN, LOSS];
  text(pen, figure, { x: RIGHT - 28, y }, { font: figureFont, colour: isDown ? down : up, align: 'right' });
}

function drawMedal(pen: Pen, at: Point, fill: string): void {
  circle(pen, at, 28, { fill, stroke: PALETTE.ink });
  for (let notch = 0; notch < 8; notch += 1) {
    const angle = ((notch + 0.5) / 8) * TURN;
    shape(pen, { stroke: PALETTE.white, lineWidth: 5 }, () => pen.arc(at.x, at.y, 24.5, angle - 0.14, angle + 0.14));
  }
}
