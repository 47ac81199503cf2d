import { createCanvas } from '@napi-rs/canvas';
import { openSync } from 'fontkit';
import { sketch } from '../../src/render/canvas.ts';
import { FONT_FILES } from '../../src/render/fonts.ts';
import { marksOf } from '../../src/render/marks.ts';

const ruler = createCanvas(1, 1).getContext('2d');
/** The canvas's own pen, and the one that notes a sketch's marks. */
const PENS = [Object.getPrototypeOf(ruler)];
marksOf(sketch(1, (pen) => PENS.push(Object.getPrototypeOf(pen))));
/** Words are narrowed to their room. Narrower than this, they are hard to read on a phone. */
const NARROWEST = 0.66;

const faces = new Map();
const faceOf = (family) =>
  faces.get(family) ?? faces.set(family, openSync(`assets/fonts/${FONT_FILES[family]}`)).get(family);

/** The characters that none of these families has, which would be drawn as boxes. */
export const lackingIn = (families, words) =>
  [...new Set(words)].filter(
    (one) => !families.some((family) => faceOf(family).hasGlyphForCodePoint(one.codePointAt(0))),
  );

export const familiesOf = (font) => Object.keys(FONT_FILES).filter((family) => font.includes(family));

function faultOf(pen, words, x, y, maxWidth = Infinity) {
  const lacking = lackingIn(familiesOf(pen.font), words);
  if (lacking.length > 0) return `has no glyph for ${lacking}`;
  // Numbers are as wide in every language, and their room is each picture's own business.
  if (!/\p{L}/u.test(words)) return undefined;
  ruler.font = pen.font;
  const natural = ruler.measureText(words).width;
  if (maxWidth / natural < NARROWEST) return `is narrowed to ${Math.round((100 * maxWidth) / natural)} %`;
  const width = Math.min(natural, maxWidth);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[pen.textAlign];
  const { a, c = 0, e } = pen.getTransform();
  const ends = [left, left + width].map((end) => a * end + c * y + e);
  return ends.some((end) => end < 0 || end > pen.canvas.width) ? 'is cut off' : undefined;
}

/**
 * Watches all drawing until `stop`. `take` gives the texts that were drawn since it was last called, and says which of
 * them lack a glyph, are narrowed too far, or run off their picture or sprite. A cached layer is seen only once.
 */
export function watchWords({ findsFaults = true } = {}) {
  const originals = new Map(PENS.map((pen) => [pen, pen.fillText]));
  let [texts, faults] = [new Set(), new Set()];
  for (const [pen, fillText] of originals) {
    pen.fillText = function (words, ...place) {
      // Only a tile is drawn without smoothing. It holds a part of words that were seen whole in their sketch.
      if (this.imageSmoothingEnabled) {
        texts.add(words);
        const fault = findsFaults && faultOf(this, words, ...place);
        if (fault) faults.add(`“${words}” ${fault}`);
      }
      return fillText.call(this, words, ...place);
    };
  }
  return {
    take() {
      const taken = { texts: [...texts], faults: [...faults] };
      [texts, faults] = [new Set(), new Set()];
      return taken;
    },
    stop() {
      for (const [pen, fillText] of originals) pen.fillText = fillText;
    },
  };
}
