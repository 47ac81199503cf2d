import { showMessages } from './channel.ts';
import { startComposer } from './composer.ts';
import { byId, element } from './dom.ts';
import { tickCountdowns } from './markdown.ts';
import { go, send, watch } from './session.ts';
import { showWelcome } from './welcome.ts';

const members = byId('members', 'select');
const channels = byId('channels', 'select');
const locales = byId('locales', 'select');

/** The language comes before its region, because a phone cuts the name short. */
const ownName = (locale: string): string =>
  new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(locale) ?? locale;

/** A list is refilled only when its entries change, because refilling closes it. */
function fill(select: HTMLSelectElement, options: [id: string, label: string][], chosen: string): void {
  if (select.dataset.options !== `${options}`) {
    select.replaceChildren(...options.map(([value, label]) => element('option', { value }, label)));
    select.dataset.options = `${options}`;
  }
  if (select.value !== chosen) select.value = chosen;
}

members.addEventListener('change', () => go('member', members.value));
channels.addEventListener('change', () => go('channel', channels.value));
locales.addEventListener('change', () => void send({ type: 'setLocale', locale: locales.value }));
startComposer();
setInterval(tickCountdowns, 500);

watch((view) => {
  fill(
    members,
    view.members.map(({ id, name, role }) => [id, role === 'member' ? name : `${name} (${role})`]),
    view.memberId,
  );
  fill(
    channels,
    view.channels.map(({ id, name, isThread }) => [id, `${isThread ? '↳' : '#'} ${name}`]),
    view.channelId,
  );
  fill(
    locales,
    view.locales.map((locale) => [locale, ownName(locale)]),
    view.locale,
  );
  // Discord writes times in the reader's language.
  byId('messages', 'div').lang = view.locale;
  showWelcome(view);
  showMessages(view);
  document.body.dataset.member = view.memberId;
});
