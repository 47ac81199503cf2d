import { createCanvas, type Pen } from './canvas.ts';

/** How wide a text is, and how far its ink reaches above and below the baseline. */
export interface TextSize {
  width: number;
  above: number;
  below: number;
}

/** Latin, Greek and Cyrillic letters, and signs. None joins its neighbour or carries another's accent. */
const STANDS_ALONE = /^[\u0020-\u02e9\u0384-\u0482\u048a-\u0525\u1e00-\u1eff\u2010-\u2027\u202f\u2212]*$/;

let ruler: Pen | undefined;
const lettersByFont = new Map<string, Map<string, TextSize>>();

function measure(words: string, font: string): TextSize {
  ruler ??= createCanvas(1, 1).getContext('2d');
  ruler.font = font;
  const { width, actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = ruler.measureText(words);
  return { width, above, below };
}

/** Measuring a text costs more than drawing it, so this adds up its letters. Kerning may draw it a little narrower. */
export function sizeOf(words: string, font: string): TextSize {
  if (!STANDS_ALONE.test(words)) return measure(words, font);
  const letters = lettersByFont.get(font) ?? new Map<string, TextSize>();
  lettersByFont.set(font, letters);
  const all = { width: 0, above: 0, below: 0 };
  for (const letter of words) {
    if (!letters.has(letter)) letters.set(letter, measure(letter, font));
    const { width, above, below } = letters.get(letter) as TextSize;
    all.width += width;
    all.above = Math.max(all.above, above);
    all.below = Math.max(all.below, below);
  }
  return all;
}

export const widthOf = (words: string, font: string): number => sizeOf(words, font).width;
