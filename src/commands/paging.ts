import { button, say } from '../discord/components.ts';
import { encodeControl } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import { generalText } from '../text/commands.ts';

/** About two screens of a phone. */
const PAGE_LENGTH = 1800;

/** A page whose buttons ask the command for its `sections` again. */
export function pageOf(sections: string[], command: string, topic: string, wanted = 0): Frame {
  return pageWith(sections, (page) => encodeControl({ kind: 'page', command, topic, page }), wanted);
}

/** One page of a long answer, breaking only between sections. A page that no longer exists gives the last. */
export function pageWith(sections: string[], id: (page: number) => string, wanted: number): Frame {
  const pages: string[] = [];
  for (const section of sections) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + section.length < PAGE_LENGTH)
      pages[pages.length - 1] = `${last}\n${section}`;
    else pages.push(section);
  }
  if (pages.length === 1) return say(pages.join(''));

  const page = Math.min(wanted, pages.length - 1);
  return say(
    `${pages[page]}\n${generalText.page(page + 1, pages.length)}`,
    button(id(Math.max(0, page - 1)), generalText.previous, { isEnabled: page > 0 }),
    button(id(page + 1), generalText.next, { isEnabled: page < pages.length - 1 }),
  );
}
