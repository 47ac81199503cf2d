import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { liveWords, plainWords } from '../../src/commands/live-words.ts';
import { readConfig } from '../../src/config.ts';
import { plain } from '../../src/discord/markdown.ts';
import { permissionsIn } from '../../src/discord/onlookers.ts';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { createLog } from '../../src/platform/log.ts';
import { carryClocks, createTimers, leastLeftMs } from '../../src/tables/clocks.ts';
import { createFiles } from '../../src/web/live/files.ts';
import { LIMITS } from '../../src/web/live/limits.ts';
import { BEAT_MS } from '../../src/web/live/protocol.ts';
import { createSession } from '../../src/web/live/session.ts';
import { createSockets } from '../../src/web/live/sockets.ts';
import { startWebServer } from '../../src/web/server.ts';
import { enter, newId, newPass, openSocket } from '../support/live.ts';
import { virtualTime } from '../support/time.ts';

const wording = { catalogue: createCatalogue(), screens: new Map(), nameOf: async () => undefined };

/** A casino in which every pass is good, with one table whose view a test sets. */
function pretendNeeds(publicUrl) {
  const pretend = { pages: [], view: 0, refusal: null };
  const table = () => ({ id: 't', currency: 'chips', status: 'open', seats: [], clocks: [], view: pretend.view });
  const visit = {
    caller: () => ({ player: { id: '1' } }),
    look: async () => ({ table: table(), wallet: 0 }),
    act: async () => pretend.refusal,
    shown() {},
    leave() {},
  };
  const needs = {
    casino: { live: { enter: async (_, page) => pretend.pages.push(page) && visit } },
    wordsFor: (locale, seen) => liveWords(wording, locale, seen),
    admit: () => () => {},
    ...{ publicUrl, time: virtualTime(), log: createLog('silent') },
  };
  return Object.assign(pretend, { needs });
}

async function startDoor(limits = {}) {
  const web = await startWebServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(web.close);
  const [pretend, time] = [pretendNeeds(`${web.origin}/casino`), virtualTime()];
  const echo = async (asked) => new Response(await asked.text());
  web.serve(echo, createSockets(pretend.needs, { ...LIMITS, ...limits }, time));
  return { web, pretend, time, url: `${web.origin}/casino/live/` };
}

describe('sockets', () => {
  it('are limited in all, and a silent one gives way or is timed out', async () => {
    const { url, time } = await startDoor({ sockets: 3, silentSockets: 1 });
    const [member, oldest, newest] = [await enter(url), await openSocket(url), await openSocket(url)];
    expect(await oldest.closed()).toBe(1013);
    time.advance(LIMITS.enterWithinMs);
    expect(await newest.closed()).toBe(1008);
    const others = [await enter(url), await enter(url.replace('/casino', ''))];
    await expect(openSocket(url)).rejects.toThrow('503');
    await expect(openSocket(`${url}other/`)).rejects.toThrow('404');
    expect([member, ...others].filter(({ closeCode }) => closeCode)).toEqual([]);
  });

  it('are closed by a frame that is too large, too many frames, or an action before entering', async () => {
    const { url, time } = await startDoor();
    const [large, fast, early] = [await enter(url), await enter(url), await openSocket(url)];
    large.socket.send(' '.repeat(LIMITS.frameBytes + 1));
    early.send({ type: 'act', id: newId(), tableId: 't', action: {} });
    const send = (count) => Array.from({ length: count }, () => fast.send({ type: 'shown', clockKey: '' }));
    send(LIMITS.frameBurst - 2);
    await fast.act({});
    time.advance(1000);
    send(LIMITS.framesASecond - 1);
    await fast.act({});
    send(1);
    expect(await Promise.all([large, fast, early].map((page) => page.closed()))).toEqual([1009, 1008, 1008]);
  });

  it('get a beat, are dropped if they answer no ping, and are told to come back when the bot stops', async () => {
    const { url, time, web } = await startDoor();
    const [alive, dead] = [await enter(url), await enter(url, { autoPong: false })];
    time.advance(BEAT_MS);
    await alive.until(() => alive.messages.at(-1).type === 'beat');
    await alive.act({});
    time.advance(BEAT_MS);
    expect(await dead.closed()).toBe(1006);
    await web.drain();
    expect(await alive.closed()).toBe(1012);
  });

  it('are dropped if they leave too much unread', async () => {
    const { url, pretend } = await startDoor();
    const page = await enter(url);
    // It is more than the system's own buffers hold.
    pretend.view = 'x'.repeat(16_000_000);
    page.socket.pause();
    pretend.pages[0].changed();
    page.send({ type: 'act', id: newId(), tableId: 't', action: {} });
    await expect.poll(() => page.socket.ping() ?? page.closeCode).toBe(1006);
  });

  it('leave a request that offers HTTP/2 to the rest of the site', async () => {
    const { web } = await startDoor();
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const [response] = await once(request(`${web.origin}/api`, { method: 'PUT', headers }).end('body'), 'response');
    expect([response.statusCode, await text(response)]).toEqual([200, 'body']);
  });
});

it('sends a slow page only the newest sight', async () => {
  const [pretend, sent] = [pretendNeeds('http://127.0.0.1'), []];
  const session = createSession(pretend.needs, { send: (message, onSent) => sent.push({ ...message, onSent }) });
  await session.receive({ type: 'enter', pass: newPass() });
  for (pretend.view of [1, 2, 3]) {
    pretend.pages[0].changed();
    await new Promise(setImmediate);
  }
  sent.at(-1).onSent();
  await new Promise(setImmediate);
  expect(sent.slice(1).map(({ sight }) => sight.view)).toEqual([0, 3]);
});

it.each([0, 2000, undefined])('counts a clock down to no later than it ends, with its frame after %s ms', (frameMs) => {
  const [time, due] = [virtualTime(), []];
  const timers = createTimers(time, () => due.push(time.now()));
  const [clock] = carryClocks([{ key: 'turn', durationMs: 10_000 }], [], 1, time.now());
  const shownEnd = time.now() + leastLeftMs(clock, time.now());
  timers.set('table', [clock]);
  time.advance(frameMs ?? 0);
  if (frameMs !== undefined) timers.shown('table', [clock], time.now());
  expect(time.now() + leastLeftMs(clock, time.now())).toBe(shownEnd);
  time.advance(20_000);
  expect([due[0] - shownEnd, leastLeftMs(clock, time.now())]).toEqual([frameMs ?? 5000, 0]);
});

describe('files', () => {
  function serving() {
    const folder = mkdtempSync(join(tmpdir(), 'baize-page-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'live'));
    for (const name of ['live/index.html', 'live/main-AB12CD34.js', 'outside.js'])
      writeFileSync(join(folder, name), name.repeat(20));
    const needs = { publicUrl: 'https://example.com/casino', languages: LANGUAGES };
    const files = createFiles(needs, pathToFileURL(join(folder, 'live/')));
    return (path, init?) => files(new Request(`http://127.0.0.1${path}`, init));
  }

  it('come with a strict policy, compressed, and cached if their name has a hash', async () => {
    const get = serving();
    const page = await get('/casino/live/');
    const policy = page.headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';.*frame-ancestors 'none'$/);
    expect(policy.match(/\w+:\/\/[^;]+|unsafe/g)).toEqual(['wss://example.com']);
    expect([page.headers.get('cache-control'), await page.text()]).toEqual(['no-cache', 'live/index.html'.repeat(20)]);
    expect((await get('/live/', { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);

    const script = await get('/live/main-AB12CD34.js', { headers: { 'accept-encoding': 'br, gzip' } });
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect(`${gunzipSync(await script.arrayBuffer())}`).toContain('main-AB12CD34');
    const { id, messages } = await (await get('/live/languages/en.json')).json();
    expect([id, messages['live-link.button']]).toEqual(['en', 'Live']);
  });

  it('are only those of the page', async () => {
    const get = serving();
    expect((await get('/casino/live')).headers.get('location')).toBe('live/');
    expect([get('/api/v1'), get('/lively'), get('/live/../outside.js')]).toEqual([undefined, undefined, undefined]);
    for (const name of ['..%2Foutside.js', 'languages/xx.json', 'missing.js', 'fonts', 'constructor'])
      expect((await get(`/live/${name}`)).status, name).toBe(404);
    expect((await get('/live/', { method: 'POST' })).status).toBe(405);
  });
});

describe('words', () => {
  it("have names for mentions, and none of Discord's other markup", async () => {
    const markup = `-# **Go** to <#1> with <@&2> <:coin:123456789012345678>, ${plain('a_b **<#3>** @x')} \`all\` <t:5:R>`;
    expect(await plainWords(markup, async (kind, id) => `${kind} *${id}*`)).toBe(
      '**Go** to channel ∗1∗ with role ∗2∗ , a_b ∗∗<#3>∗∗ @x `all` <t:5:R>',
    );
  });

  it.each([
    ['chips', null, 'chips'],
    ['<:coin:123456789012345678>', null, 'chips'],
    ['<:coin:123456789012345678> gold', 'gold', 'gold'],
  ])('name the currency %s as a page can', async (currency, named, inWords) => {
    const words = liveWords(wording, null, { currency });
    expect(words.currency).toBe(named);
    expect(await words.refusal({ refused: 'frozen' })).toContain(`your ${inWords}, so`);
  });
});

it("works out a member's permissions in Discord's order", () => {
  const [VIEW, ADMINISTRATOR] = ['1024', '8'];
  const roles = Object.entries({ all: VIEW, a: '0', b: '0', boss: ADMINISTRATOR });
  const server = { id: 'all', ownerId: 'owner', roles: roles.map(([id, permissions]) => ({ id, permissions })) };
  const [allow, deny] = [(id) => ({ id, allow: VIEW, deny: '0' }), (id) => ({ id, allow: '0', deny: VIEW })];
  const cases = [
    [[], 'ann', [], true],
    [[deny('all')], 'ann', ['a'], false],
    [[allow('a'), deny('all')], 'ann', ['a'], true],
    [[allow('a'), deny('all')], 'ann', ['b'], false],
    [[allow('a'), deny('b')], 'ann', ['a', 'b'], true],
    [[deny('ann'), allow('a')], 'ann', ['a'], false],
    [[allow('ann'), deny('a')], 'ann', ['a'], true],
    [[deny('ann')], 'ann', ['boss'], true],
    [[deny('all')], 'owner', [], true],
  ];
  const sees = ([overwrites, id, roleIds]) => (permissionsIn(server, overwrites, id, roleIds) & BigInt(VIEW)) !== 0n;
  expect(cases.map(sees)).toEqual(cases.map((one) => one[3]));
});

it('reads PUBLIC_URL, and says what is wrong with one', () => {
  const read = (PUBLIC_URL, HTTP_PORT = '8080') => readConfig({ PUBLIC_URL, HTTP_PORT }).publicUrl;
  expect(['', 'https://Example.com:443/', 'http://example.com/a b//'].map((url) => read(url))).toEqual([
    undefined,
    'https://example.com',
    'http://example.com/a%20b',
  ]);
  for (const url of ['example.com', 'ftp://example.com', 'https://example.com/?a', 'https://a:hunter2@example.com'])
    expect(() => read(url), url).toThrow(/^PUBLIC_URL must be the address(?!.*hunter2)/);
  expect(() => read('https://example.com', '')).toThrow('PUBLIC_URL needs HTTP_PORT');
});
