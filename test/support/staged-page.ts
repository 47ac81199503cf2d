import { LANGUAGES } from '../../src/i18n/catalogue.ts';
import { languagePath } from '../../src/web/live/protocol.ts';

/** Every request to it is answered here, so nothing listens. */
export const STAGED_ORIGIN = 'http://127.0.0.1:4747';

const SIGHT = {
  ...{ tableId: 'table', name: 'Baize', seq: 1, roundId: '48', isTournament: false, notice: null, clocks: [] },
  ...{ seatView: null, departure: null, wallet: 12_450, currency: null, freeChips: [], volume: 1 },
};

/**
 * Loads the built live page with no bot behind it, so that any table can be put on it at once. The result has what the
 * page has sent, and sends it further messages.
 */
export async function stagePage(page, { you, language = 'en', sight }) {
  const staged = {
    sent: [],
    socket: undefined,
    send: (message) => staged.socket.send(JSON.stringify(message)),
    show: (more) => staged.send({ type: 'sight', sight: { ...SIGHT, ...sight, ...more } }),
  };
  await page.route('**', async (route) => {
    const name = new URL(route.request().url()).pathname.replace('/live/', '') || 'index.html';
    const json = LANGUAGES.find(({ id }) => name === languagePath(id));
    await route.fulfill(json ? { json } : { path: `dist/live/${name}` });
  });
  await page.routeWebSocket(/socket$/, (socket) => {
    staged.socket = socket;
    socket.onMessage((frame) => {
      staged.sent.push(JSON.parse(frame));
      if (staged.sent.at(-1).type !== 'enter') return;
      staged.send({ type: 'welcome', you, language });
      staged.show();
    });
  });
  await page.goto(`${STAGED_ORIGIN}/live/#link`);
  await page.locator('#felt').waitFor();
  return staged;
}
