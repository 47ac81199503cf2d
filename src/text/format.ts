const NUMBER = new Intl.NumberFormat('en-US');
const LIST = { and: new Intl.ListFormat('en-GB'), or: new Intl.ListFormat('en-GB', { type: 'disjunction' }) };
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const LONGEST_QUOTE = 60;

export const chips = (amount: number): string => NUMBER.format(amount);
export const listOf = (items: string[], word: 'and' | 'or' = 'and'): string => LIST[word].format(items);
export const plural = (count: number, noun: string): string => `${chips(count)} ${noun}${count === 1 ? '' : 's'}`;
export const walletLine = (wallet: number): string => `Wallet: ${chips(wallet)}`;
export const channel = (id: string): string => `<#${id}>`;

/** Discord shows it in the reader's own zone: `f` as date and time, `T` as the time to the second. */
export const timestamp = (epochMs: number, style: 'f' | 'T' | 'R'): string =>
  `<t:${Math.floor(epochMs / 1000)}:${style}>`;

/** Discord counts this down on the reader's own clock, with no edits. */
export const countdown = (epochMs: number): string => timestamp(epochMs, 'R');

export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function graphemes(text: string): string[] {
  return [...GRAPHEMES.segment(text)].map(({ segment }) => segment);
}

/** At most `longest` UTF-16 units, cut between graphemes: Postgres refuses half an emoji. */
export function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  let kept = '';
  for (const grapheme of graphemes(text.slice(0, longest * 2))) {
    if (kept.length + grapheme.length >= longest) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

/** One line, without the characters that Postgres refuses or that would turn the text around it backwards. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}

/** Members' text as mere text: no markdown, mention or link in it takes effect. Not for the start of a line. */
export function plain(text: string): string {
  return printable(text)
    .replace(/[\\*_~`|<>[\]#]/g, '\\$&')
    .replace(/@|:(?=\/)|\.(?=\p{L}{2})/gu, '$&\u200b');
}

export function quoted(typed: string): string {
  return `“${plain(shortened(printable(typed), LONGEST_QUOTE))}”`;
}
