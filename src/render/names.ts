import type { Player } from '../games/game.ts';
import { graphemes } from '../platform/text.ts';
import { widthOf } from './text-size.ts';

/**
 * The code points that the bundled fonts have: Latin, Greek, Cyrillic, Hebrew, Arabic and a few signs. The canvas
 * cannot be asked, because it borrows a missing glyph from any system font, and draws a box where there is none.
 */
const DRAWABLE = `20-7e a0-2e9 300-34f 384-38a 38c 38e-3a1 3a3-525 5d0-5ea 60c 61b 61f 621-63a 640-655 660-670 679-6bf
  6c6-6c8 6cb-6cc 6ce 6d0 6d5 6f0-6f9 1e00-1efb 2010-2027 20ac 2122 2605-2606 2660-2667`
  .split(/\s+/)
  .map((range) => range.replace(/\w+/g, '\\u{$&}'));
const HAS_EVERY_GLYPH = new RegExp(`^[${DRAWABLE.join('')}]*$`, 'u');

export const hasGlyphs = (words: string): boolean => HAS_EVERY_GLYPH.test(words);

/** If the fonts cannot draw the player's name, this is their username. */
export function drawableName({ name, username }: Player): string {
  const hasStackedAccents = /\p{M}{3}/u.test(name);
  return hasGlyphs(name) && !hasStackedAccents && /[\p{L}\p{N}]/u.test(name) ? name : username;
}

/** Cuts the player's name short to fit the width. */
export function fittedName(player: Player, font: string, width: number): string {
  const name = drawableName(player);
  const fullWidth = widthOf(name, font);
  if (fullWidth <= width) return name;
  const letters = graphemes(name);
  const cutTo = (count: number): string => `${letters.slice(0, count).join('').trimEnd()}…`;
  const fits = (count: number): boolean => widthOf(cutTo(count), font) <= width;
  // The search starts where letters of equal width would be cut.
  let count = Math.max(1, Math.floor((letters.length * width) / fullWidth) - 1);
  while (count < letters.length && fits(count + 1)) count += 1;
  while (count > 1 && !fits(count)) count -= 1;
  return cutTo(count);
}
