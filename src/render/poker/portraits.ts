import '../no-system-fonts.ts';
import { Path2D } from '@napi-rs/canvas';
import type { Pen } from '../canvas.ts';
import { boxAround, centreOf, circle, ORIGIN, type Point } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { PALETTE } from '../theme.ts';
import { BEHIND, BODY, FACE, type Layer, PIECES } from './wardrobe.ts';

const SKIN = { pale: '#F0CDB0', fair: '#E6B590', olive: '#CE9A6C', brown: '#A96F4A', dark: '#7D4E33' };
const HAIR = { black: '#211915', brown: '#573520', auburn: '#8E3F1C', blond: '#C9973F', grey: '#8D8A86' };
const CLOTH = {
  claret: '#7C2230',
  navy: '#24385A',
  moss: '#3E5236',
  soot: '#2B2523',
  tan: '#8A6238',
  plum: '#553160',
  teal: '#1F6468',
  straw: '#F0DC9A',
};
const WALLS = ['#C9BB8E', '#A9C2B6', '#D6AE8C', '#A9BBD0', '#CDB0B4'];

interface Look {
  dyes: Record<string, string>;
  layers: Layer[];
}

function look(
  [skin, hair, coat, hat]: [keyof typeof SKIN, keyof typeof HAIR, keyof typeof CLOTH, keyof typeof CLOTH],
  pieces: (keyof typeof PIECES)[],
  behind?: keyof typeof BEHIND,
): Look {
  return {
    dyes: { skin: SKIN[skin], hair: HAIR[hair], coat: CLOTH[coat], hat: CLOTH[hat] },
    layers: [...(behind ? BEHIND[behind] : []), ...BODY, ...FACE, ...pieces.flatMap((piece): Layer[] => PIECES[piece])],
  };
}

/** Men have the even numbers and women the odd, as the default names do. */
const LOOKS: Look[] = [
  look(['fair', 'grey', 'navy', 'navy'], ['tie', 'whiskers', 'moustache', 'peakedCap']),
  look(['brown', 'black', 'claret', 'claret'], ['pearls', 'lipstick', 'earrings', 'pictureHat'], 'curls'),
  look(['pale', 'auburn', 'moss', 'soot'], ['tie', 'beard', 'bowler']),
  look(['pale', 'black', 'teal', 'claret'], ['pearls', 'lipstick', 'fringe', 'headband'], 'bob'),
  look(['dark', 'black', 'soot', 'soot'], ['bowTie', 'temples', 'moustache', 'monocle', 'topHat']),
  look(['fair', 'grey', 'plum', 'straw'], ['scarf', 'waves', 'spectacles', 'earrings'], 'bun'),
  look(['olive', 'black', 'claret', 'straw'], ['bowTie', 'temples', 'handlebar', 'boater']),
  look(['pale', 'blond', 'navy', 'teal'], ['scarf', 'lipstick', 'cloche'], 'bob'),
  look(['brown', 'black', 'navy', 'teal'], ['tie', 'beard', 'turban']),
  look(['olive', 'black', 'moss', 'claret'], ['lipstick', 'waves', 'earrings', 'flower'], 'bun'),
  look(['fair', 'grey', 'tan', 'moss'], ['bowTie', 'temples', 'goatee', 'moustache', 'spectacles']),
  look(['fair', 'auburn', 'teal', 'tan'], ['scarf', 'lipstick', 'stetson'], 'plaits'),
  look(['olive', 'brown', 'soot', 'tan'], ['scarf', 'whiskers', 'eyePatch', 'flatCap']),
  look(['dark', 'black', 'straw', 'plum'], ['scarf', 'lipstick', 'earrings', 'beret'], 'curls'),
  look(['pale', 'brown', 'moss', 'claret'], ['tie', 'parting', 'handlebar']),
  look(['pale', 'auburn', 'plum', 'plum'], ['pearls', 'lipstick', 'waves', 'earrings'], 'curls'),
];

/** Every look, at the sizes of both tables. */
const stamp = spriteCache(2 * LOOKS.length);

export function drawPortrait(pen: Pen, portrait: number, centre: Point, radius: number): void {
  const number = portrait % LOOKS.length;
  stamp(pen, `${number}`, boxAround(centre, 2 * radius, 2 * radius), (sprite, box) => {
    const { x, y } = centreOf(box);
    sprite.save();
    sprite.translate(x, y);
    sprite.scale(radius / 50, radius / 50);
    circle(sprite, ORIGIN, 50, { fill: WALLS[number % WALLS.length] });
    sprite.clip();
    paint(sprite, LOOKS[number] as Look);
    sprite.restore();
    circle(sprite, { x, y }, radius, { stroke: PALETTE.brass, lineWidth: 3.5 });
  });
}

function paint(pen: Pen, { dyes, layers }: Look): void {
  pen.lineCap = 'round';
  for (const [dye, path, lineWidth] of layers) {
    const colour = dyes[dye] ?? dye;
    pen.fillStyle = colour;
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth ?? 1;
    if (lineWidth) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
}
