import { expect } from 'vitest';
import { buttonsOf, textOf } from './guest.ts';

/** Opens `/help` and then each of its topics, in any language, and returns a copy of every page. */
export async function helpPages(who) {
  const message = await who.run('/help');
  const copy = () => ({ components: structuredClone(message.components) });
  async function turnTo(customId) {
    const { version } = message;
    await who.useId(message, customId);
    await expect.poll(() => message.version).toBeGreaterThan(version);
    return copy();
  }
  const pages = { start: copy() };
  for (const { custom_id } of buttonsOf(message).filter((one) => one.custom_id.startsWith('do:help:'))) {
    pages[custom_id.split(':')[2]] = await turnTo(custom_id);
    expect(textOf(await turnTo('do:help:start:'))).toBe(textOf(pages.start));
  }
  return pages;
}

export const wholeHelp = async (who) =>
  Object.values(await helpPages(who))
    .map(textOf)
    .join('\n');
