import { Path2D, type Pen } from './canvas.ts';
import { boxAround, centreOf, circle, ORIGIN, type Point } from './shapes.ts';
import { spriteCache } from './sprites.ts';
import { PALETTE } from './theme.ts';

// The pieces of a portrait are SVG paths in a circle of radius 50 around the origin.

/** A layer has a fixed colour, or names one that differs from portrait to portrait. */
type Colour = 'skin' | 'hair' | 'coat' | 'hat' | `#${string}`;
/** A layer is filled, or stroked if it has a line width. */
type Layer = readonly [colour: Colour, path: string, lineWidth?: number];

const { ink, cream, brass, brassLight, red } = PALETTE;
const SHADE = '#00000030';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
const pair = (x: number, y: number, across: number, down = across): string =>
  oval(-x, y, across, down) + oval(x, y, across, down);

const BODY: Layer[] = [
  ['coat', 'M-42 52C-40 36-24 33-9 30H9C24 33 40 36 42 52Z'],
  ['skin', 'M-8 18H8V32L0 41L-8 32Z'],
  [SHADE, 'M-8 18H8V27Q0 33-8 27Z'],
];

const FACE: Layer[] = [
  ['skin', pair(20, 3, 4, 5.5)],
  ['skin', 'M-20-6C-20-32 20-32 20-6C20 14 13 27 0 27C-13 27-20 14-20-6Z'],
  [cream, pair(8.5, 0, 4, 2.7)],
  [ink, pair(8.5, 0, 2.2)],
  ['hair', 'M-14-5Q-9-8-4-5.5M14-5Q9-8 4-5.5', 2.2],
  [SHADE, 'M0 0L4 10Q0 12.5-4 10Z'],
  ['#7A3428', 'M-5 17Q0 20 5 17', 1.6],
];

/** These hairstyles are drawn behind the head. */
const BEHIND = {
  bob: [['hair', 'M-27 18C-34-44 34-44 27 18Q0 26-27 18Z']],
  bun: [['hair', oval(0, -33, 12, 10) + oval(0, -10, 25, 21)]],
  curls: [['hair', pair(22, 8, 9) + pair(23, -6, 10) + pair(15, -20, 11) + oval(0, -25, 12)]],
  plaits: [['hair', oval(0, -8, 24, 23) + pair(22, 16, 5.5, 8) + pair(23, 28, 5, 7) + pair(24, 39, 4.5, 6)]],
} satisfies Record<string, Layer[]>;

const PIECES = {
  tie: [
    [cream, 'M-10 29L0 34L10 29L12 33L0 56L-12 33Z'],
    ['hat', 'M-3 34H3L2 38L4 50H-4L-2 38Z'],
  ],
  bowTie: [
    [cream, 'M-10 29L0 33L10 29L13 33L6 52H-6L-13 33Z'],
    [red, `M-11 31L11 42V31L-11 42Z${oval(0, 36.5, 2.6)}`],
  ],
  scarf: [['hat', 'M-12 27Q0 35 12 27L14 34L4 41L7 51H-5L-3 41L-14 34Z']],
  pearls: [[cream, pair(11, 32, 2.6) + pair(8, 36.5, 2.6) + pair(3, 39.5, 2.7)]],
  earrings: [[brassLight, pair(21, 11, 2.7)]],
  lipstick: [['#8E1B2C', 'M-7 17Q-3 13.5 0 15.5Q3 13.5 7 17Q0 24-7 17Z']],
  parting: [['hair', 'M-21 0C-28-38 28-38 21 0L17-13Q2-13-7-20Q-11-14-17-12Z']],
  waves: [['hair', 'M-22 2C-28-38 28-38 22 2Q17-14 0-20Q-17-14-22 2Z']],
  fringe: [['hair', 'M-22 8C-30-40 30-40 22 8L18-10H-18Z']],
  temples: [['hair', 'M-22 0Q-27-14-17-20L-17-2ZM22 0Q27-14 17-20L17-2Z']],
  whiskers: [['hair', 'M-21-10Q-28 24-10 24Q-8 14-16 7L-17-10ZM21-10Q28 24 10 24Q8 14 16 7L17-10Z']],
  beard: [
    ['hair', 'M-20 1Q-23 32 0 37Q23 32 20 1Q16 14 0 11.5Q-16 14-20 1Z'],
    ['skin', 'M-5.5 18Q0 21.5 5.5 18', 2.6],
  ],
  goatee: [['hair', 'M-6 22Q0 24 6 22Q5 31 0 35Q-5 31-6 22Z']],
  moustache: [['hair', 'M0 12Q-7 8-13 16Q-5 18 0 14.5Q5 18 13 16Q7 8 0 12Z']],
  handlebar: [['hair', 'M0 12C-8 7-12 18-19 9C-19 21-6 19 0 15C6 19 19 21 19 9C12 18 8 7 0 12Z']],
  spectacles: [[ink, `${pair(9, 0.5, 6.8)}M-2.2 0H2.2M-16-1H-20M16-1H20`, 1.6]],
  monocle: [[brassLight, `${oval(9, 0.5, 7)}M15 5Q22 20 17 36`, 1.8]],
  eyePatch: [
    [ink, oval(-8.5, 0.5, 6.5, 5.5)],
    [ink, 'M-20 4L16-16', 1.8],
  ],
  bowler: [
    ['hat', 'M-20-16C-23-49 23-49 20-16Z'],
    [SHADE, 'M-20.5-23H20.5V-16H-20.5Z'],
    ['hat', 'M-29-18Q0-10 29-18', 5.5],
  ],
  topHat: [
    ['hat', 'M-18-16L-21-44Q0-48 21-44L18-16Z'],
    [red, 'M-19-25H19L18-17H-18Z'],
    ['hat', 'M-29-18Q0-11 29-18', 5],
  ],
  stetson: [
    ['hat', 'M-19-16L-15-41Q-7-44 0-39Q7-44 15-41L19-16Z'],
    [SHADE, 'M-18-24H18L19-16H-19Z'],
    ['hat', 'M-41-27Q-30-16 0-19Q30-16 41-27Q38-9 0-10Q-38-9-41-27Z'],
  ],
  boater: [
    ['hat', 'M-20-36H20V-16H-20Z'],
    ['coat', 'M-20-26H20V-17H-20Z'],
    ['hat', 'M-33-15H33', 5],
  ],
  peakedCap: [
    ['hat', 'M-21-17L-28-34Q0-47 28-34L21-17Z'],
    [ink, 'M-22-20H22V-14Q0-4-22-14Z'],
    [brass, 'M-21-19H21', 2],
    [brassLight, 'M0-37L4-30.5L0-24L-4-30.5Z'],
  ],
  flatCap: [
    ['hat', 'M-23-11C-36-38 30-44 26-13Z'],
    [ink, 'M-22-13Q0-20 23-13Q0-6-22-13Z'],
  ],
  turban: [
    ['hat', 'M-22 0C-38-48 38-48 22 0Q16-12 0-19Q-16-12-22 0Z'],
    [SHADE, 'M0-19Q-8-28-16-31M0-19Q10-28 19-28M-7-25Q2-33 9-35', 1.8],
  ],
  cloche: [
    ['hat', 'M-29-3Q-24-10-24-18C-22-45 22-45 24-18Q24-10 29-3Q0-16-29-3Z'],
    [cream, 'M-23-16Q0-24 23-16', 3.5],
    [brass, oval(16, -19, 5)],
  ],
  pictureHat: [
    ['hat', 'M-19-18C-22-44 16-47 20-23Z'],
    ['hat', 'M-43-6Q-6-33 43-24Q10-8-43-6Z'],
    [cream, 'M8-26Q10-44 31-40Q26-27 8-26Z'],
    [brass, oval(8, -26, 3.8)],
  ],
  headband: [
    ['hat', 'M-23-13Q0-20 23-13', 4.5],
    [cream, 'M14-17Q8-36 24-43Q27-27 14-17Z'],
    [brassLight, oval(14, -16, 3.8)],
  ],
  beret: [['hat', 'M-22-12C-44-26-6-45 18-33Q30-25 21-16Q0-21-22-12Z']],
  visor: [
    [cream, 'M-22-12C-26-38 26-38 22-12Q0-20-22-12Z'],
    [PALETTE.zero, 'M-24-14Q0-25 24-14L26-5Q0-14-26-5Z'],
  ],
  flower: [
    ['hat', oval(17, -24, 5) + oval(23, -19, 5) + oval(20, -12, 5) + oval(13, -13, 5) + oval(11, -20, 5)],
    [brassLight, oval(17, -17.5, 2.8)],
  ],
} satisfies Record<string, Layer[]>;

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
  colours: Record<string, string>;
  layers: Layer[];
}

function look(
  [skin, hair, coat, hat]: [keyof typeof SKIN, keyof typeof HAIR, keyof typeof CLOTH, keyof typeof CLOTH],
  pieces: (keyof typeof PIECES)[],
  behind?: keyof typeof BEHIND,
): Look {
  return {
    colours: { skin: SKIN[skin], hair: HAIR[hair], coat: CLOTH[coat], hat: CLOTH[hat] },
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

const CROUPIER = look(['pale', 'black', 'claret', 'claret'], ['bowTie', 'temples', 'handlebar', 'visor']);

/** The cache has room for every portrait at the sizes of both tables. */
const stamp = spriteCache(2 * LOOKS.length);

export function drawPortrait(pen: Pen, portrait: number, centre: Point, radius: number): void {
  const number = portrait % LOOKS.length;
  stamp(pen, `${number}`, boxAround(centre, 2 * radius, 2 * radius), (sprite, box) =>
    drawMedallion(sprite, LOOKS[number] as Look, WALLS[number % WALLS.length], centreOf(box), radius),
  );
}

export const drawCroupier = (pen: Pen, centre: Point, radius: number): void =>
  drawMedallion(pen, CROUPIER, WALLS[0], centre, radius);

function drawMedallion(pen: Pen, sitter: Look, wall: string | undefined, centre: Point, radius: number): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(radius / 50, radius / 50);
  circle(pen, ORIGIN, 50, { fill: wall });
  pen.clip();
  paint(pen, sitter);
  pen.restore();
  circle(pen, centre, radius, { stroke: PALETTE.brass, lineWidth: 3.5 });
}

function paint(pen: Pen, { colours, layers }: Look): void {
  pen.lineCap = 'round';
  for (const [name, path, lineWidth] of layers) {
    const colour = colours[name] ?? name;
    pen.fillStyle = colour;
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth ?? 1;
    if (lineWidth) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
}
