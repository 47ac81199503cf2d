import { type Child, element } from './dom.ts';
import { currentView, go } from './session.ts';

const INLINE =
  /\\([^\w\s]|_)|`([^`]+)`|\*\*((?:\\.|.)+?)\*\*|\*((?:\\.|.)+?)\*|<t:(\d+)(?::([a-zA-Z]))?>|<(@&|[@#])(\d+)>|<a?(:\w+:)(\d+)>|\[([^\]]+)\]\(<(https?:\/\/[^\s>]+)>\)/g;
const LINE_STYLES: [prefix: string, className: string][] = [
  ['### ', 'h3'],
  ['## ', 'h2'],
  ['# ', 'h2'],
  ['-# ', 'subtext'],
  ['- ', 'bullet'],
  ['> ', 'quote'],
];
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;
const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const readersLocale = (): string => document.getElementById('messages')?.lang || 'en';

/** The part of Discord's markdown that Baize writes. */
export function markdown(source: string): HTMLElement {
  const lines = source.split('\n').map((line) => {
    const [prefix = '', className = ''] = LINE_STYLES.find(([start]) => line.startsWith(start)) ?? [];
    return element('p', { className }, ...inline(line.slice(prefix.length)));
  });
  return element('div', { className: 'markdown' }, ...lines);
}

export function tickCountdowns(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.countdown'))
    time.textContent = fromNow(time.dateTime);
}

function inline(source: string): Child[] {
  const children: Child[] = [];
  let end = 0;
  for (const match of source.matchAll(INLINE)) {
    children.push(source.slice(end, match.index), span(match));
    end = match.index + match[0].length;
  }
  return [...children, source.slice(end)];
}

function span(match: RegExpExecArray): Child {
  const [whole, escaped, code, bold, italic, seconds, style, sigil, id, emoji, emojiId = '', label, href] = match;
  if (escaped) return escaped;
  if (code) return element('code', {}, code);
  if (bold) return element('strong', {}, ...inline(bold));
  if (italic) return element('em', {}, ...inline(italic));
  if (label) return element('a', { href, target: '_blank', rel: 'noreferrer' }, ...inline(label));
  if (seconds) {
    const dateTime = new Date(Number(seconds) * 1000).toJSON();
    if (!dateTime) return whole;
    if (style === 'R') return element('time', { dateTime, className: 'countdown' }, fromNow(dateTime));
    return element('time', { dateTime }, new Date(dateTime).toLocaleString(readersLocale(), TIME_STYLES[style ?? 'f']));
  }
  const view = currentView();
  // Every emoji of the sandbox's server is a coin. Discord shows only the name of one that it cannot find.
  if (emoji)
    return view?.emojiIds.includes(emojiId)
      ? element('span', { className: 'emoji', role: 'img', ariaLabel: emoji })
      : emoji;
  const known = sigil === '#' ? view?.channels : sigil === '@' ? view?.members : view?.roles;
  const name = known?.find((one) => one.id === id)?.name ?? 'unknown';
  if (sigil !== '#' || !id) return element('span', { className: 'mention' }, `@${name}`);
  return element('button', { className: 'mention', onclick: () => go('channel', id) }, `#${name}`);
}

function fromNow(dateTime: string): string {
  const seconds = (Date.parse(dateTime) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(readersLocale()).format(Math.round(seconds / size), unit);
}
