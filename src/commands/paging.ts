import { button, paragraph, type Row, row, say } from '../discord/components.ts';
import { encodeControl } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import { total } from '../games/game.ts';
import type { Translator } from '../i18n/translator.ts';
import { textWidth } from './wording.ts';

/** The pixels of a phone's screen that are left for text above a page's number and its buttons. */
export const PAGE_HEIGHT = 630;
/** A row of buttons, a menu or a file takes about so many of them. */
export const CONTROL_HEIGHT = 50;

/** For each style of line, the letters that a phone fits across, its height in pixels, and the space around it. */
const LINE_STYLES = [
  { start: /^##? /, letters: 22, height: 30, around: 10 },
  { start: /^### /, letters: 28, height: 24, around: 10 },
  { start: /^-# /, letters: 48, height: 18, around: 0 },
  { start: /^(- |> )/, letters: 39, height: 21, around: 0 },
];
const PLAIN_LINE = { letters: 41, height: 21, around: 0 };
/** A mention or a time is shown as about this many letters. */
const FILLED_IN = 'x'.repeat(18);

/** An estimate, in pixels, of the room that the text takes on a phone. */
export function heightOf(text: string): number {
  return total(
    text.split('\n').map((line) => {
      const { letters, height, around } = LINE_STYLES.find(({ start }) => start.test(line)) ?? PLAIN_LINE;
      const width = textWidth(line.replace(/<[@#t][^>]*>/g, FILLED_IN));
      return around + height * Math.max(1, Math.ceil(width / letters));
    }),
  );
}

/** A page whose buttons ask the command for its `sections` again. */
export function pageOf(t: Translator, sections: string[], command: string, topic: string, wanted = 0): Frame {
  return pageWith(t, paginate(sections), (page) => encodeControl({ kind: 'page', command, topic, page }), wanted);
}

/** One page of a long answer. A page that no longer exists gives the last. */
export function pageWith(t: Translator, pages: string[], idOf: (page: number) => string, wanted: number): Frame {
  if (pages.length === 1) return say(pages.join(''));
  const page = Math.min(wanted, pages.length - 1);
  return {
    body: [
      paragraph(`${pages[page]}\n-# ${t('general.page', { page: page + 1, pages: pages.length })}`),
      pageButtons(t, idOf, page, page < pages.length - 1),
    ],
  };
}

/** Joins sections into pages of this height. Only a section that is taller than a page is broken, between its lines. */
export function paginate(sections: string[], room = PAGE_HEIGHT): string[] {
  const pages: string[] = [];
  let left = 0;
  for (const part of sections.flatMap((section) => (heightOf(section) > room ? section.split('\n') : section))) {
    const height = heightOf(part);
    if (height > left) left = room;
    pages.push(left === room ? part : `${pages.pop()}\n${part}`);
    left -= height;
  }
  return pages;
}

export function pageButtons(t: Translator, idOf: (page: number) => string, page: number, hasNext: boolean): Row {
  return row(
    button(idOf(Math.max(0, page - 1)), t('general.previous'), { isEnabled: page > 0 }),
    button(idOf(page + 1), t('general.next'), { isEnabled: hasNext }),
  );
}
