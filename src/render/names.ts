import type { Player } from '../games/game.ts';
import { graphemes } from '../platform/text.ts';
import type { Pen } from './canvas.ts';
import { widthOf } from './shapes.ts';

/**
 * The code points that the bundled fonts have: Latin, Greek, Cyrillic, Hebrew, Arabic and a few signs. The canvas
 * cannot be asked, because it borrows a missing glyph from any system font, and draws a box where there is none.
 */
const DRAWABLE = `20-7e a0-2e9 300-34f 384-38a 38c 38e-3a1 3a3-525 5d0-5ea 60c 61b 61f 621-63a 640-655 660-670 679-6bf
  6c6-6c8 6cb-6cc 6ce 6d0 6d5 6f0-6f9 1e00-1efb 2010-2027 20ac 2122 2605-2606 2660-2667`
  .split(/\s+/)
  .map((range) => range.split('-').map((hex) => Number.parseInt(hex, 16)));

export function hasGlyph(codePoint: number): boolean {
  return DRAWABLE.some(([first = 0, last = first]) => codePoint >= first && codePoint <= last);
}

/** Cuts the player's name short to fit the width. If the fonts cannot draw the name, it uses their username. */
export function fittedName(pen: Pen, player: Player, font: string, width: number): string {
  const name = canDraw(player.name) ? player.name : player.username;
  if (widthOf(pen, name, font) <= width) return name;
  const kept = graphemes(name);
  const cut = (): string => `${kept.join('').trimEnd()}…`;
  while (kept.length > 1 && widthOf(pen, cut(), font) > width) kept.pop();
  return cut();
}

function canDraw(name: string): boolean {
  const hasStackedAccents = /\p{M}{3}/u.test(name);
  const hasEveryGlyph = [...name].every((character) => hasGlyph(character.codePointAt(0) ?? 0));
  return hasEveryGlyph && !hasStackedAccents && /[\p{L}\p{N}]/u.test(name);
}
