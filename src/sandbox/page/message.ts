import { openForm, openMenu } from './dialogs.ts';
import { type Child, element } from './dom.ts';
import { markdown } from './markdown.ts';
import type { Component, Media, PageMessage } from './protocol.ts';
import { send } from './session.ts';

/** Pictures already on show, by address. Moving one into a redrawn message keeps an animation from starting over. */
export type Pictures = Map<string, HTMLImageElement>;

/** The page may have been opened as localhost, and may load only from where it was opened. */
const pathOf = (media: Media): string => new URL(media.url).pathname;

export function picturesIn(message: HTMLElement | undefined): Pictures {
  return new Map([...(message?.querySelectorAll('img') ?? [])].map((image) => [new URL(image.src).pathname, image]));
}

export function drawMessage(message: PageMessage, pictures: Pictures): HTMLElement {
  const { id: messageId, author, isBot, isPrivate, isLoading, canDelete, answers, content, components } = message;

  async function press(customId = '', values?: string[]): Promise<void> {
    openForm(await send({ type: 'press', messageId, customId, values }));
  }

  function draw(component: Component): Child {
    const { type, custom_id, label, disabled = false } = component;
    const children = component.components?.map(draw) ?? [];
    const picture = ({ media, description }: { media: Media; description?: string | null }): HTMLElement =>
      Object.assign(pictures.get(pathOf(media)) ?? element('img', { src: pathOf(media) }), { alt: description ?? '' });
    switch (type) {
      case 1:
        return element('div', { className: 'row' }, ...children);
      case 2: {
        const [className, words] = [
          `button style-${component.style}`,
          [component.emoji?.name, label].filter(Boolean).join(' '),
        ];
        if (component.url && !disabled)
          return element('a', { className, href: component.url, target: '_blank', rel: 'noopener noreferrer' }, words);
        return element('button', { className, disabled, onclick: () => custom_id && press(custom_id) }, words);
      }
      case 3:
      case 5:
      case 6:
      case 8: {
        const chosen = component.options?.filter((option) => option.default).map((option) => option.label) ?? [];
        const onclick = (): void => openMenu(component, (values) => press(custom_id, values));
        return element(
          'button',
          { className: 'menu', ariaHasPopup: 'listbox', disabled, onclick },
          chosen.join(', ') || component.placeholder,
        );
      }
      case 9:
        return element(
          'div',
          { className: 'section' },
          element('div', {}, ...children),
          component.accessory && draw(component.accessory),
        );
      case 10:
        return markdown(component.content ?? '');
      case 11:
        return component.media && picture({ ...component, media: component.media });
      case 12:
        return element('div', { className: 'gallery' }, ...(component.items ?? []).map(picture));
      case 13:
        return (
          component.file &&
          element(
            'a',
            { className: 'file', href: pathOf(component.file), download: '' },
            pathOf(component.file).split('/').at(-1),
          )
        );
      case 14:
        return element('hr', {});
      case 17: {
        const container = element('div', { className: 'container' }, ...children);
        container.style.borderLeftColor = `#${(component.accent_color ?? 0x444444).toString(16).padStart(6, '0')}`;
        return container;
      }
      default:
        return element('p', { className: 'subtext' }, `The sandbox page cannot show a component of type ${type}.`);
    }
  }

  const onclick = (): unknown => send({ type: 'delete', messageId });
  const header = element(
    'header',
    {},
    element('strong', {}, author),
    isBot && element('span', { className: 'badge' }, 'APP'),
    answers && element('span', {}, answers),
    isPrivate && element('span', {}, 'Only you can see this'),
    canDelete && element('button', { className: 'link', onclick }, isPrivate ? 'Dismiss' : 'Delete'),
  );
  const body = isLoading ? [element('p', { className: 'subtext' }, `${author} is thinking…`)] : components.map(draw);
  return element(
    'article',
    { id: messageId, className: isPrivate ? 'private' : 'public' },
    header,
    content && markdown(content),
    ...body,
  );
}
