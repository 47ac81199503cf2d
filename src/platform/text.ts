const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Joins the parts that are text, so that a line can be left out with `&&`. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function graphemes(text: string): string[] {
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
