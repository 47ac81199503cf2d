import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startWebServer } from '../../src/web/server.ts';
import { useCasino } from './casino.ts';
import { buttonsOf } from './guest.ts';

export const newPass = () => randomBytes(32).toString('base64url');
export const newId = () => randomBytes(16).toString('hex');

const linksOf = (who) => who.privates().flatMap((message) => buttonsOf(message).flatMap(({ url }) => url ?? []));

/** Presses Live on a table's message or a panel, and returns the URL of the link button that answers. */
export async function pressLive(who, message) {
  const { length } = linksOf(who);
  await who.press(message, 'Live');
  await expect.poll(() => linksOf(who).length).toBeGreaterThan(length);
  return linksOf(who).at(-1);
}

/** A raw socket to the page at this URL. It has sent nothing, and is closed when the test ends. */
export async function openSocket(url, { origin = new URL(url).origin, ...options } = {}) {
  const socket = new WebSocket(new URL('socket', url.replace(/^http/, 'ws')), { origin, ...options });
  const messages = [];
  const ofType = (type) => messages.filter((message) => message.type === type);
  const page = {
    socket,
    messages,
    closeCode: undefined,
    sights: () => ofType('sight').map(({ sight }) => sight),
    sight: () => page.sights().at(-1),
    ending: () => ofType('ended')[0]?.why,
    send: (message) => socket.send(JSON.stringify(message)),
    /** Waits until `find` gives something, and returns it. */
    async until(find) {
      await expect.poll(find, { interval: 5 }).toBeTruthy();
      return find();
    },
    /** Waits for a sight of which this holds. */
    sees: (isSo) => page.until(() => page.sight() && isSo(page.sight()) && page.sight()),
    /** Waits for the socket to close, and returns the reason in its `ended`, or else the close code. */
    closed: () => page.until(() => page.closeCode && (page.ending() ?? page.closeCode)),
    /** Sends a message that has an id, and returns the answer. */
    ask(message) {
      const { length } = messages;
      page.send(message);
      return page.until(() => messages.slice(length).find(({ id }) => id === message.id));
    },
    act: (action, more = {}) => page.ask({ type: 'act', id: newId(), tableId: page.sight().tableId, action, ...more }),
  };
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  socket.on('close', (code) => Object.assign(page, { closeCode: code }));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.on('error', () => {});
  return page;
}

/** Enters with the link in the URL's fragment, if it has one. It returns once there is a sight, or the socket has closed. */
export async function enter(url, { pass = newPass(), ...options } = {}) {
  const page = await openSocket(url, options);
  page.send({ type: 'enter', pass, link: new URL(url).hash.slice(1) || undefined });
  await page.until(() => page.sight() || page.closeCode);
  /** `again` connects as a reloaded page would: with the pass and without the link. */
  return Object.assign(page, { pass, again: (at = url) => enter(at.split('#')[0], { pass, ...options }) });
}

/**
 * `useCasino` with a web server and `PUBLIC_URL`. `live.link(ann)` presses Live on the table's message and gives the
 * URL for a browser, and `live.open(ann)` also enters with a raw socket.
 */
export function useLive(botOptions = () => ({})) {
  const live = {
    link: (who, message = casino.table()) => pressLive(who, message),
    open: async (who, message?) => enter(await live.link(who, message)),
  };
  beforeAll(async () => {
    live.web = await startWebServer({ host: '127.0.0.1', port: 0 });
    live.url = `${live.web.origin}/live/`;
  });
  const casino = useCasino(() => {
    const { live: more, ...options } = botOptions();
    return { web: live.web, live: { publicUrl: live.web.origin, isShared: false, ...more }, ...options };
  });
  afterAll(() => live.web.close());
  return { casino, live };
}
