import { byId } from './dom.ts';
import { drawMessage, picturesIn } from './message.ts';
import type { PageMessage, PageView } from './protocol.ts';

const scroller = byId('channel', 'main');
const list = byId('messages', 'div');
const shown = new Map<string, { key: string; node: HTMLElement }>();
let place = '';
/** The newest message is kept in view while pictures load around it, until the member does something. */
let followedId: string | undefined;

new ResizeObserver(follow).observe(list);
for (const gesture of ['wheel', 'pointerdown', 'keydown']) {
  scroller.addEventListener(gesture, () => (followedId = undefined), { passive: true });
}

/** Redraws only the messages that have changed, so that scrolling and focus stay where they are. */
export function showMessages({ messages, memberId, channelId }: PageView): void {
  const isNewPlace = place !== `${memberId}:${channelId}`;
  place = `${memberId}:${channelId}`;
  for (const [id, { node }] of shown) {
    if (!isNewPlace && messages.some((message) => message.id === id)) continue;
    node.remove();
    shown.delete(id);
  }
  const arrivals = messages.filter((message) => !shown.has(message.id));
  for (const message of messages) show(message);

  const target = isNewPlace ? messages.findLast(isFromBotToAll) : undefined;
  followedId = (target ?? arrivals.findLast((message) => isNewPlace || isWorthALook(message)))?.id ?? followedId;
  follow();
}

function isFromBotToAll(message: PageMessage): boolean {
  return message.isBot && !message.isPrivate;
}

/** A press on a table can add a panel below it. The page must not scroll there, or the table would leave the screen. */
function isWorthALook({ isPrivate, answers, components }: PageMessage): boolean {
  const hasPicture = components[0]?.components?.[0]?.items !== undefined;
  return !isPrivate || answers !== null || !hasPicture;
}

function follow(): void {
  shown.get(followedId ?? '')?.node.scrollIntoView({ block: 'start' });
}

function show(message: PageMessage): void {
  const old = shown.get(message.id);
  const key = `${message.version}`;
  if (old?.key === key) return;
  const focused = old?.node.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
  const { scrollTop } = scroller;
  const before = old?.node.getBoundingClientRect();
  const oldPicture = old?.node.querySelector('.gallery');
  const height = oldPicture?.clientHeight;
  const node = drawMessage(message, picturesIn(old?.node));

  // Until a new picture has loaded, the old one's space is kept, or the buttons would jump.
  const gallery = node.querySelector<HTMLElement>('.gallery');
  const image = gallery?.querySelector('img');
  if (gallery && image && !image.complete && height) {
    gallery.style.minHeight = `${height}px`;
    image.addEventListener('load', () => gallery.style.removeProperty('min-height'));
  }
  if (old) old.node.replaceWith(node);
  else list.append(node);
  shown.set(message.id, { key, node });

  // A message that starts above the screen grows upwards, so that its buttons stay under the member's thumb.
  const startsAbove = before !== undefined && before.top < scroller.getBoundingClientRect().top - 1;
  scroller.scrollTop = scrollTop + (startsAbove ? node.getBoundingClientRect().height - before.height : 0);
  [...node.querySelectorAll('button')].find((button) => button.textContent === focused)?.focus({ preventScroll: true });
}
