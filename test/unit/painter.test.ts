import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { say } from '../../src/discord/components.ts';
import { picture } from '../../src/discord/frame.ts';
import { countdown } from '../../src/discord/markdown.ts';
import { multipart } from '../../src/discord/multipart.ts';
import { createAttachmentCache, DRAWING_LIMIT_MS } from '../../src/discord/painter/attachment-cache.ts';
import { createChannelQueue } from '../../src/discord/painter/channel-queue.ts';
import { tableFrames } from '../../src/discord/painter/frames.ts';
import { createPanelMessage } from '../../src/discord/painter/panel-message.ts';
import { createPictureCache } from '../../src/discord/painter/picture-cache.ts';
import { createRenderLimiter } from '../../src/discord/painter/render-limiter.ts';
import { createUploads } from '../../src/discord/uploads.ts';
import { createCatalogue } from '../../src/i18n/catalogue.ts';
import { createLog } from '../../src/platform/log.ts';
import { systemTime } from '../../src/platform/time.ts';
import { DEFAULT_CURRENCY } from '../../src/settings/currency.ts';
import { carryClocks } from '../../src/tables/clocks.ts';
import { skippableTime } from '../support/time.ts';

const log = createLog('silent');
const IMAGE = { bytes: Buffer.from('x'), extension: 'jpg' };

afterEach(() => vi.useRealTimers());

function newCache(repaint = () => {}, pictures = createPictureCache(), game = 'coin') {
  const api = { uploads: createUploads(systemTime) };
  const renderLimiter = createRenderLimiter(systemTime, () => 0);
  return createAttachmentCache({ api, log, renderLimiter, pictures }, { guildId: '1', game }, repaint);
}

const showing = (id) => ({
  attachments: [],
  components: [{ type: 17, components: [{ type: 12, items: [{ media: { attachment_id: id } }] }] }],
});

describe('the attachments', () => {
  it('gives no picture, rather than the last one, when drawing fails', async () => {
    const attachments = newCache();
    const first = await attachments.attachmentFor({ key: 'a', draw: async () => IMAGE });
    attachments.delivered(first, showing('1'));
    const draw = () => {
      throw new Error('no memory');
    };
    expect(await attachments.attachmentFor({ key: 'b', draw })).toBeUndefined();
  });

  it('lets text go ahead of a slow drawing, starts no other meanwhile, and asks for a repaint when it is done', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const [onLate, otherDraw] = [vi.fn(), vi.fn()];
    const attachments = newCache(onLate);
    let finish;
    const slow = { key: 'a', draw: () => new Promise((resolve) => (finish = resolve)) };
    const waiting = attachments.attachmentFor(slow);
    await vi.waitUntil(() => finish);
    vi.advanceTimersByTime(DRAWING_LIMIT_MS);
    expect([await waiting, await attachments.attachmentFor({ key: 'b', draw: otherDraw })]).toEqual([
      undefined,
      undefined,
    ]);
    expect(otherDraw).not.toHaveBeenCalled();

    finish(IMAGE);
    await tick();
    expect(onLate).toHaveBeenCalledOnce();
    expect(await attachments.attachmentFor(slow)).toMatchObject({ name: 'a.jpg' });
  });

  it('finds an upload that Discord lists only on its component', async () => {
    const attachments = newCache();
    const picture = { key: 'a', draw: async () => IMAGE };
    attachments.delivered(await attachments.attachmentFor(picture), showing('7'));
    expect(await attachments.attachmentFor(picture)).toEqual({ key: 'a', name: 'a.jpg', id: '7' });
  });
});

describe('a drawing', () => {
  function messages() {
    const pictures = createPictureCache();
    return (picture, game) => newCache(undefined, pictures, game).attachmentFor(picture);
  }
  const drawing = (key, bytes = IMAGE.bytes) => ({ key, draw: vi.fn(async () => ({ ...IMAGE, bytes })) });

  it('serves every message that shows its scene, at once or later', async () => {
    const [show, picture] = [messages(), drawing('a')];
    const shown = [...(await Promise.all([show(picture), show(picture)])), await show(picture)];
    expect(shown.map(({ bytes }) => bytes)).toEqual([IMAGE.bytes, IMAGE.bytes, IMAGE.bytes]);
    expect(picture.draw).toHaveBeenCalledOnce();
  });

  it('serves no other scene, language or game', async () => {
    const show = messages();
    const of = (language, cards) =>
      picture({ language }, { cards }, '', async () => ({ bytes: Buffer.from(language + cards) }));
    const shown = [await show(of('en', 'AK')), await show(of('en', '72')), await show(of('fr', 'AK'))];
    expect(shown.map(({ bytes }) => `${bytes}`)).toEqual(['enAK', 'en72', 'frAK']);
    expect(`${(await show(drawing(of('en', 'AK').key), 'dice')).bytes}`).toBe('x');
  });

  it('is not kept if it failed', async () => {
    const pictures = createPictureCache();
    const failing = { key: 'a', draw: () => Promise.reject(new Error('no memory')) };
    await expect(pictures.draw('coin', failing)).rejects.toThrow('no memory');
    expect(pictures.find('coin', failing)).toBeUndefined();
  });

  it('gives way to newer ones', async () => {
    const [show, megabyte] = [messages(), Buffer.alloc(1024 * 1024)];
    const first = drawing('first', megabyte);
    for (const picture of [first, ...[...'abcdefg'].map((key) => drawing(key, megabyte)), first]) await show(picture);
    expect(first.draw).toHaveBeenCalledTimes(2);
  });
});

it("sends files in a body that the platform's own parser reads", async () => {
  const data = Buffer.from('\r\n--\r\n\r\n\xff', 'latin1');
  const { body, headers } = multipart({ content: 'é\r\n' }, [
    { name: 'a.jpg', data },
    { name: 'b"\n.csv', data },
  ]);
  const form = await new Response(body, { headers }).formData();
  expect(JSON.parse(form.get('payload_json'))).toEqual({ content: 'é\r\n' });
  const files = [form.get('files[0]'), form.get('files[1]')];
  expect(files.map(({ name, type }) => [name, type])).toEqual([
    ['a.jpg', 'image/jpeg'],
    ['b"\n.csv', 'application/octet-stream'],
  ]);
  for (const file of files) expect(Buffer.from(await file.arrayBuffer())).toEqual(data);
});

it('edits a panel again with the same frame only after a press, a failure or a doubt', async () => {
  const api = { edit: vi.fn(async () => ({ id: '2', channel_id: '3' })) };
  const token = { token: 'a', isOriginal: true, messageId: '2' };
  const needs = { api, time: systemTime, screens: new Map() };
  const message = createPanelMessage(needs, {}, { firstToken: token }, { attachments: newCache() });
  async function isSent(words) {
    api.edit.mockClear();
    await message.send(message.token(), say(words), undefined);
    return api.edit.mock.calls.length > 0;
  }
  expect([await isSent('one'), await isSent('one'), await isSent('two')]).toEqual([true, false, true]);
  message.use({ ...token, token: 'b' });
  expect([await isSent('two'), await isSent('two')]).toEqual([true, false]);
  api.edit.mockRejectedValueOnce(new Error('no answer'));
  await expect(isSent('three')).rejects.toThrow('no answer');
  expect(await isSent('two')).toBe(true);
  message.forgetShown();
  expect(await isSent('two')).toBe(true);
});

it("builds a table's frame again only when the table or a countdown has changed", () => {
  let deadline = 5100;
  const tableFrame = vi.fn((_, stage) => say(countdown(stage.deadline('turn'))));
  const casino = { play: { clocks: { deadline: () => deadline } } };
  const frameOf = tableFrames({ casino, catalogue: createCatalogue(), screens: new Map([['coin', { tableFrame }]]) });
  const table = { game: 'coin', currency: DEFAULT_CURRENCY, clocks: [{ key: 'turn' }], commitments: [] };
  const first = frameOf(table);
  deadline = 5900;
  expect(frameOf(table)).toBe(first);
  deadline = 6000;
  expect(frameOf(table)).toEqual(say('<t:6:R>'));
  frameOf({ ...table });
  expect(tableFrame).toHaveBeenCalledTimes(3);
});

it('gives tables in a channel their turns in order, through a rate limit too', async () => {
  const time = skippableTime();
  const channelQueue = createChannelQueue(time);
  const [busy, quiet] = [vi.fn(), vi.fn()];
  expect([channelQueue.ask('c', busy), channelQueue.ask('c', quiet), channelQueue.ask('other', quiet)]).toEqual([
    true,
    false,
    true,
  ]);
  channelQueue.leave('c', busy);
  expect([quiet.mock.calls.length, channelQueue.ask('c', busy), channelQueue.ask('c', quiet)]).toEqual([
    1,
    false,
    true,
  ]);

  channelQueue.block('c', 60_000);
  expect(channelQueue.ask('c', quiet)).toBe(false);
  time.skip(60_000);
  await expect.poll(() => quiet.mock.calls.length).toBe(2);
  expect([channelQueue.ask('c', busy), channelQueue.ask('c', quiet)]).toEqual([false, true]);
});

it('extends a running clock without restarting it', () => {
  const running = carryClocks([{ key: 'turn', durationMs: 20_000 }], [], 1, 1000);
  expect(running).toEqual([{ key: 'turn', durationMs: 20_000, startedSeq: 1, dueAt: 26_000 }]);
  expect(carryClocks([{ key: 'turn', durationMs: 35_000 }], running, 2, 9000)).toMatchObject([
    { startedSeq: 1, dueAt: 41_000 },
  ]);
});
