import { button, paragraph, type Row, row, say } from '../discord/components.ts';
import { encodeControl } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import type { Translator } from '../i18n/translator.ts';

/** This is about two screens of a phone. */
const PAGE_LENGTH = 1800;

/** A page whose buttons ask the command for its `sections` again. */
export function pageOf(t: Translator, sections: string[], command: string, topic: string, wanted = 0): Frame {
  return pageWith(t, sections, (page) => encodeControl({ kind: 'page', command, topic, page }), wanted);
}

/** One page of a long answer. A page that no longer exists gives the last. */
export function pageWith(t: Translator, sections: string[], idOf: (page: number) => string, wanted: number): Frame {
  const pages = paginate(sections);
  if (pages.length === 1) return say(pages.join(''));
  const page = Math.min(wanted, pages.length - 1);
  return {
    body: [
      paragraph(`${pages[page]}\n-# ${t('general.page', { page: page + 1, pages: pages.length })}`),
      pageButtons(t, idOf, page, page < pages.length - 1),
    ],
  };
}

/** Joins sections into pages, breaking only between sections. */
export function paginate(sections: string[]): string[] {
  const pages: string[] = [];
  for (const section of sections) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + section.length < PAGE_LENGTH)
      pages[pages.length - 1] = `${last}\n${section}`;
    else pages.push(section);
  }
  return pages;
}

export function pageButtons(t: Translator, idOf: (page: number) => string, page: number, hasNext: boolean): Row {
  return row(
    button(idOf(Math.max(0, page - 1)), t('general.previous'), { isEnabled: page > 0 }),
    button(idOf(page + 1), t('general.next'), { isEnabled: hasNext }),
  );
}
