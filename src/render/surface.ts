// The drawing functions reach the canvas package only through this file. The live page gets surface.browser.ts in its
// place, so they use only what a browser's canvas has too.
import './no-system-fonts.ts';
import { fileURLToPath } from 'node:url';
import { type Canvas, createCanvas, GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { FONT_FILES } from './fonts.ts';

export { type Canvas, createCanvas, Path2D };
export type Pen = SKRSContext2D;
export type Bytes = Buffer;

for (const [family, file] of Object.entries(FONT_FILES)) {
  const path = fileURLToPath(new URL(`../../assets/fonts/${file}`, import.meta.url));
  // Without a font, text is silently left blank.
  if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(path, family)) throw new Error(`Cannot load ${path}`);
}
