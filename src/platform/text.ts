const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A part that is not text is left out, so that it can be written with `&&`. */
export type Optional = string | false | null | undefined;

export function lines(...parts: Optional[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

/** Joins labels that each stand alone on one line. */
export const dotted = (...labels: Optional[]): string => labels.filter(Boolean).join(' · ');

/** Latin letters, punctuation and single emoji, none of which joins with its neighbour. */
const UNJOINED = /^[\x20-\u02ff\p{P}\p{Sm}\p{Extended_Pictographic}]*$/u;

export function graphemes(text: string): string[] {
  // The segmenter is slow, and every frame measures its lines.
  if (UNJOINED.test(text)) return [...text];
  return [...GRAPHEMES.segment(text)].map(({ segment }) => segment);
}

/** At most `longest` UTF-16 units. It cuts between graphemes, because PostgreSQL refuses half an emoji. */
export function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  let kept = '';
  for (const grapheme of graphemes(text.slice(0, longest * 2))) {
    if (kept.length + grapheme.length >= longest) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

/** Puts text on one line, and removes characters that PostgreSQL refuses or that change the direction of writing. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}

/** The blocks that Unicode keeps for scripts written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Right-to-left text swaps places with a number beside it, unless it is between these two invisible marks. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The last two, the blank Braille cell and the null notehead, are symbols to Unicode but are drawn as nothing. */
const UNSEEN = /[\s\p{M}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;

export const isVisible = (text: string): boolean => text.replace(UNSEEN, '') !== '';
