export const PALETTE = {
  baize: '#14573F',
  vignette: '#0D4230',
  inset: '#0A3325',
  winning: '#2B7A58',
  walnut: '#55331E',
  walnutLight: '#6E452A',
  walnutDark: '#2E1B10',
  brass: '#D2A94F',
  brassLight: '#F3D88A',
  brassDark: '#8F6E2C',
  cream: '#FAF3E0',
  parchment: '#EFE4C8',
  line: '#D9CDA0',
  secondary: '#BCCBB4',
  frost: '#BFE0EE',
  ink: '#191512',
  red: '#BE2B26',
  claret: '#7C2230',
  blue: '#1F5A96',
  zero: '#1B8052',
  white: '#FFFFFF',
} as const;

/** Both are light enough to read on the baize. Figures also have a sign, for readers who cannot tell them apart. */
export const [GAIN, LOSS] = [PALETTE.brassLight, '#F4A69A'];
export const colourOfNet = (net: number): string => (net > 0 ? GAIN : net < 0 ? LOSS : PALETTE.secondary);

export type Mark = 'dot' | 'triangle' | 'star' | 'square' | 'cross' | 'bars';

export interface SeatStyle {
  colour: string;
  /** The mark identifies a seat for members who cannot tell the colours apart. */
  mark: Mark;
  markColour: string;
  edge: string;
}

const SEAT_STYLES: SeatStyle[] = [
  { colour: '#E69F00', mark: 'dot', markColour: PALETTE.ink, edge: PALETTE.white },
  { colour: '#56B4E9', mark: 'triangle', markColour: PALETTE.ink, edge: PALETTE.white },
  { colour: '#F0E442', mark: 'star', markColour: PALETTE.ink, edge: '#948A1C' },
  { colour: '#0072B2', mark: 'square', markColour: PALETTE.white, edge: PALETTE.white },
  { colour: '#CC79A7', mark: 'cross', markColour: PALETTE.ink, edge: PALETTE.white },
  { colour: '#FFFFFF', mark: 'bars', markColour: PALETTE.ink, edge: '#9A948A' },
];

export function seatStyle(index: number): SeatStyle {
  const style = SEAT_STYLES[index];
  if (!style) throw new Error(`There is no seat ${index}`);
  return style;
}

/** Pictures are laid out 1000 units wide. On a phone they are about 400 pixels wide, and this size is 12 pixels. */
export const SMALLEST_TEXT = 30;

/** Each has a Latin face, a Cyrillic one in the same style, and DejaVu for any other letter or space. */
export const FONT = {
  number: (size: number): string => `${size}px "Besley 700", "Bitter 700", "DejaVu"`,
  title: (size: number): string => `${size}px "Besley 800", "Bitter 800", "DejaVu"`,
  label: (size: number): string => `${size}px "Barlow 600", "Roboto 600", "DejaVu"`,
  name: (size: number): string => `${size}px "Barlow 700", "Roboto 700", "DejaVu"`,
};
