import type { Player } from '../games/game.ts';
import { graphemes } from '../text/format.ts';
import type { Pen } from './canvas.ts';

/** A code point that no font has, so it shows what a missing glyph measures. */
const MISSING = '\u{10FFFD}';

/** The player's name cut to fit, never shrunk. If the fonts would draw boxes for it, their username instead. */
export function fittedName(pen: Pen, player: Player, font: string, width: number): string {
  pen.font = font;
  const name = canDraw(pen, player.name) ? player.name : player.username;
  if (pen.measureText(name).width <= width) return name;
  const kept = graphemes(name);
  const cut = (): string => `${kept.join('').trimEnd()}…`;
  while (kept.length > 1 && pen.measureText(cut()).width > width) kept.pop();
  return cut();
}

function canDraw(pen: Pen, name: string): boolean {
  const outline = (character: string): string => {
    const measured = pen.measureText(character);
    return `${measured.width} ${measured.actualBoundingBoxAscent} ${measured.actualBoundingBoxDescent}`;
  };
  const box = outline(MISSING);
  const isTowerOfAccents = /\p{M}{3}/u.test(name);
  return !isTowerOfAccents && /[\p{L}\p{N}]/u.test(name) && [...name].every((character) => outline(character) !== box);
}
