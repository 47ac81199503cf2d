import type { Translator } from '../i18n/translator.ts';
import type { Display, Move } from './scene.ts';

/**
 * A letter or a digit is named by itself, in upper case, and other keys as the browser names them. On a keyboard with
 * no Latin letters, a letter is the one that an American keyboard has in that place.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (key === '=') return '+';
  if (/^[a-z+-]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

const NAMED_KEYS = ['Enter', 'Space', 'Backspace', 'Escape'] as const;

/** What is printed on the key. */
export function keyCap(t: Translator, key: string): string {
  const named = NAMED_KEYS.find((name) => name === key);
  return named ? t(`live.keys.${named}`) : key;
}

/** Moves the rack or the slider one stop up or down. */
export function stepAmount({ rack, slider }: Display, by: 1 | -1): void {
  const next = (stops: number[], value: number): number =>
    (by > 0 ? stops.find((stop) => stop > value) : stops.findLast((stop) => stop < value)) ?? value;
  if (slider) slider.set(next(slider.stops, slider.value));
  else rack?.pick(next(rack.chips, rack.inHand));
}

const DOUBLE_TAP_MS = 450;
const THUMB_PIXELS = 40;

/** A key's name, or where on the screen a button was pressed. */
export type Press = string | { x: number; y: number };

/**
 * Runs moves, but not for the second press of a double tap. By then the first may have put another move under the same
 * thumb or on the same key, so presses are compared and not moves.
 */
export function createPresser(): (move: Move, press: Press) => void {
  let last: { press: Press; at: number } = { press: '', at: 0 };
  return (move, press) => {
    const isSame =
      typeof press === 'string' || typeof last.press === 'string'
        ? press === last.press
        : Math.hypot(press.x - last.press.x, press.y - last.press.y) < THUMB_PIXELS;
    const isDouble = isSame && performance.now() - last.at < DOUBLE_TAP_MS;
    if (move.isEnabled === false || (isDouble && !move.isRepeatable)) return;
    last = { press, at: performance.now() };
    move.run();
  };
}
