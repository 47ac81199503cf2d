import { once } from 'node:events';
import { get } from 'node:http';
import { beforeEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { addThread, addVoiceChannel, removeBot, setGuildLocale, setThreadState } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { submit } from '../../src/sandbox/visitors.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { guest } from '../support/guest.ts';

// The other tests prove something only if the sandbox refuses what Discord refuses.

const V2 = 32_768;
let now;
let sandbox;
let channel;
let ann;

beforeEach(async () => {
  now = Date.now();
  sandbox = await startSandbox({ now: () => now });
  [channel] = channelsOf(sandbox.world, sandbox.homeGuild);
  ann = guest(sandbox.world, sandbox.homeGuild.members[0], channel);
  sandbox.world.commands = [{ id: '1', name: 'ping', description: 'Ping' }];
  return sandbox.close;
});

async function call(method, path, json, files = [], token = sandbox.token) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(json));
  for (const [index, [name, size]] of files.entries())
    form.set(`files[${index}]`, new Blob([new Uint8Array(size)]), name);
  const body = files.length > 0 ? form : typeof json === 'string' ? json : JSON.stringify(json);
  const response = await fetch(`${sandbox.apiUrl}/v10${path}`, {
    method,
    body,
    headers: { authorization: `Bot ${token}` },
  });
  const answer = response.status === 204 ? {} : await response.json();
  return { ...answer, status: response.status, headers: response.headers };
}

const post = (json, files, to = channel) => call('POST', `/channels/${to.id}/messages`, json, files);
const edit = (id, json, files) => call('PATCH', `/channels/${channel.id}/messages/${id}`, json, files);
const callback = ({ id, token }, type, data) => call('POST', `/interactions/${id}/${token}/callback`, { type, data });
const hook = ({ token }, rest = '') => `/webhooks/${sandbox.world.bot.id}/${token}${rest}`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const words = (content = 'hi') => ({ type: 10, content });
const button = (id, more) => ({ type: 2, style: 1, label: 'Go', custom_id: `${id}`, ...more });
const row = (...components) => ({ type: 1, components });
const select = (count, more) => ({
  type: 3,
  custom_id: 's',
  options: times(count, (n) => ({ label: 'x', value: `${n}` })),
  ...more,
});
const box = (...components) => ({ type: 17, components });
const gallery = (url) => ({ type: 12, items: [{ media: { url } }] });
const v2 = (...components) => ({ flags: V2, components });

const PART = 'Content-Disposition: form-data; name="payload_json"\r\n\r\n{"content":"hi"}';

it.each([
  ['whole', `--b\r\n${PART}\r\n--b--\r\n`, 200],
  ['with no end', `--b\r\n${PART}`, 400],
  ['cut off at a boundary', `--b\r\n${PART}\r\n--b`, 400],
  ['with another boundary', `--c\r\n${PART}\r\n--c--\r\n`, 400],
  ['with bare line feeds', `--b\n${PART}\n--b--\n`, 400],
  ['with a part that has no name', '--b\r\nContent-Type: text/plain\r\n\r\n{}\r\n--b--\r\n', 400],
  ['with broken JSON', `--b\r\n${PART}}\r\n--b--\r\n`, 400],
])('answers a multipart body %s', async (_, body, status) => {
  const headers = { authorization: `Bot ${sandbox.token}`, 'content-type': 'multipart/form-data; boundary=b' };
  const response = await fetch(`${sandbox.apiUrl}/v10/channels/${channel.id}/messages`, {
    method: 'POST',
    body,
    headers,
  });
  expect([response.status, (await response.json()).code]).toEqual([status, status === 400 ? 50109 : undefined]);
});

describe('a message', () => {
  it('is taken at the very limits', async () => {
    const rows = times(6, (n) => row(...times(5, (m) => button(`${n}${m}`.padEnd(100), { label: 'x'.repeat(80) }))));
    expect((await post(v2(box(words('x'.repeat(4000)), row(select(25)), ...rows)))).status).toBe(200);
  });

  it.each(
    Object.entries({
      '41 components in all': v2(box(...times(40, () => words()))),
      '4001 characters in all': v2(words('x'.repeat(2000)), words('x'.repeat(2001))),
      'six buttons in a row': v2(row(...times(6, button))),
      'an empty row': v2(row()),
      'a select beside a button': v2(row(select(2), button(1))),
      '26 options': v2(row(select(26))),
      'max_values above the options': v2(row(select(2, { max_values: 3 }))),
      'a repeated option value': v2(row(select(1, { options: times(2, () => ({ label: 'x', value: 'x' })) }))),
      'a repeated custom_id': v2(row(button(1)), row(button(1))),
      'a custom_id of 101': v2(row(button('x'.repeat(101)))),
      'a label of 81': v2(row(button(1, { label: 'x'.repeat(81) }))),
      'a button with no label': v2(row(button(1, { label: undefined }))),
      'a link with a custom_id': v2(row(button(1, { style: 5, url: 'https://a.example' }))),
      'a bad emoji': v2(row(button(1, { emoji: { name: 'chip' } }))),
      'a nested container': v2(box(box(words()))),
      'V2 with content': { ...v2(words()), content: 'x' },
      'V2 parts without the flag': { components: [words()] },
      'six legacy rows': { components: times(6, (n) => row(button(n))) },
      'content of 2001': { content: 'x'.repeat(2001) },
      '6001 characters of embeds': { embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(2001) }] },
      'a picture with no file': v2(gallery('attachment://a.png')),
      'conflicting allowed_mentions': { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
      'the ephemeral flag in a channel': { content: 'x', flags: 64 },
    }),
  )('is refused with %s', async (_, json) => {
    expect(await post(json)).toMatchObject({ status: 400, code: 50035 });
    expect(sandbox.world.messages.size).toBe(0);
  });

  it('is refused when empty, unreadable or too large', async () => {
    const mebibyte = 1024 * 1024;
    expect((await post({})).code).toBe(50006);
    expect((await post('{')).code).toBe(50109);
    expect(
      (
        await post(
          {},
          times(11, (n) => [`${n}.png`, 1]),
        )
      ).code,
    ).toBe(30015);
    expect((await post({}, [['a.png', 10 * mebibyte + 1]])).code).toBe(50045);
    expect(
      (
        await post(
          {},
          times(3, (n) => [`${n}.png`, 9 * mebibyte]),
        )
      ).code,
    ).toBe(40005);
  });

  it('keeps, appends and replaces files as the edit says, and never loses the V2 flag', async () => {
    const names = ({ id }) => sandbox.world.messages.get(id).attachments.map(({ filename }) => filename);
    const { id, attachments, components } = await post(v2(gallery('attachment://a.png')), [['a.png', 1]]);
    expect(attachments).toEqual([]);
    const keptId = components[0].items[0].media.attachment_id;
    expect(names(await edit(id, {}, [['b.png', 1]]))).toEqual(['a.png', 'b.png']);
    expect(names(await edit(id, { attachments: [{ id: keptId }] }))).toEqual(['a.png']);
    expect(names(await edit(id, { ...v2(words()), attachments: [{ id: 0 }] }, [['c.png', 1]]))).toEqual(['c.png']);
    expect((await edit(id, { flags: 0 })).code).toBe(50035);
  });

  it('pings unless told not to', async () => {
    const pinged = async (more) =>
      sandbox.world.messages.get((await post({ content: '<@1> @everyone', ...more })).id).pinged;
    expect([await pinged(), await pinged({ allowed_mentions: { parse: [] } })]).toEqual([['1', 'everyone'], []]);
  });

  it("needs the bot's token and permissions, and must be the bot's own to edit", async () => {
    const thread = addThread(sandbox.world, channel, 'thread');
    expect((await call('GET', '/gateway/bot', undefined, [], 'wrong')).status).toBe(401);
    expect((await edit(ann.say('mine').id, { content: 'x' })).code).toBe(50005);
    channel.botDenied = PERMISSION.sendMessages;
    expect([(await post({ content: 'x' })).code, (await post({ content: 'x' }, [], thread)).status]).toEqual([
      50013, 200,
    ]);
    setThreadState(sandbox.world, thread, { isLocked: true });
    expect((await post({ content: 'x' }, [], thread)).code).toBe(160005);
    channel.botDenied = PERMISSION.viewChannel;
    expect([(await post({ content: 'x' })).code, (await post({ content: 'x' }, [], { id: '9' })).code]).toEqual([
      50001, 10003,
    ]);
  });

  it('needs the bot to have been mentioned in a private thread, and to have Connect in a voice channel', async () => {
    const thread = addThread(sandbox.world, channel, 'thread', { isPrivate: true });
    const voice = addVoiceChannel(sandbox.world, sandbox.homeGuild, 'lounge');
    const statuses = () =>
      Promise.all([thread, voice].map(async (to) => (await post({ content: 'x' }, [], to)).status));
    voice.botDenied = PERMISSION.connect;
    ann.in(thread).start('/ping');
    expect(await statuses()).toEqual([403, 403]);
    voice.botDenied = 0n;
    ann.in(thread).say(`<@${sandbox.world.bot.id}>`);
    expect(await statuses()).toEqual([200, 200]);
  });

  it('cannot be posted by an app whose bot is not in the server', async () => {
    removeBot(sandbox.world, sandbox.homeGuild);
    expect((await post({ content: 'x' })).code).toBe(50001);
  });

  it("takes text but no file while the server's uploads are limited", async () => {
    sandbox.homeGuild.areUploadsLimited = true;
    expect((await post({ content: 'x' }, [['a.png', 1]])).code).toBe(400001);
    expect((await post({ content: 'x' })).status).toBe(200);
  });
});

describe('an interaction', () => {
  it('is answered once, within 3 seconds, and its token lives 15 minutes', async () => {
    const [prompt, late] = [ann.start('/ping'), ann.start('/ping')];
    const editOriginal = () => call('PATCH', hook(prompt, '/messages/%40original'), { content: 'x' });
    expect((await editOriginal()).code).toBe(10015);
    expect([(await callback(prompt, 5)).status, (await callback(prompt, 5)).code]).toEqual([204, 40060]);
    now += 3001;
    expect([(await callback(late, 5)).code, (await editOriginal()).status]).toEqual([10062, 200]);
    now += 15 * 60_000;
    expect(await editOriginal()).toMatchObject({ status: 401, code: 50027 });
  });

  it.each([
    ['an update', 6, undefined],
    ['choices', 8, { choices: [] }],
    ['a deferral with the V2 flag', 5, { flags: V2 }],
    ['a form of six parts', 9, { custom_id: 'f', title: 'Form', components: times(6, () => words()) }],
    ['a form with a button', 9, { custom_id: 'f', title: 'Form', components: [row(button(1))] }],
  ])('from a command cannot be answered with %s', async (_, type, data) => {
    expect((await callback(ann.start('/ping'), type, data)).code).toBe(50035);
  });

  it('makes a private follow-up public straight after a public deferral', async () => {
    const asked = ann.start('/ping');
    await callback(asked, 5);
    const { id } = await call('POST', hook(asked), { content: 'secret', flags: 64 });
    expect([id, sandbox.world.messages.get(id).viewerId]).toEqual([asked.originalId, null]);
  });

  it('has a private reply that only its own token reaches', async () => {
    const [first, second] = [ann.start('/ping'), ann.start('/ping')];
    for (const asked of [first, second]) await callback(asked, 4, { content: 'x', flags: 64 });
    expect((await edit(first.originalId, { content: 'y' })).code).toBe(10008);
    expect((await call('PATCH', hook(second, `/messages/${first.originalId}`), { content: 'y' })).code).toBe(10008);
    expect(guest(sandbox.world, sandbox.homeGuild.members[1], channel).privates()).toEqual([]);
  });
});

describe('rate limits', () => {
  it('can be turned off', async () => {
    sandbox.rest.hasRateLimits = false;
    const answers = await Promise.all(times(6, () => post({ content: 'hi' })));
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));
    expect(answers[5].headers.get('x-ratelimit-remaining')).toBeNull();
  });

  const statuses = async (count, send) => (await Promise.all(times(count, send))).map(({ status }) => status).sort();

  it('allow five writes to a channel in five seconds, and announce it', async () => {
    const { id, headers } = await post({ content: 'x' });
    expect(headers.get('x-ratelimit-remaining')).toBe('4');
    expect(await statuses(4, () => edit(id, { content: 'y' }))).toEqual([200, 200, 200, 200]);
    const refused = await post({ content: 'x' });
    expect([refused.status, refused.retry_after, refused.headers.get('retry-after')]).toEqual([429, 5, '5']);
    now += 3_600_001;
    await statuses(3, () => edit(id, { content: 'y' }));
    expect(await edit(id, { content: 'y' })).toMatchObject({ status: 429, code: 30046 });
  });

  it('allow 50 requests a second, which token routes are exempt from', async () => {
    expect((await statuses(51, () => call('GET', '/users/@me'))).slice(-2)).toEqual([200, 429]);
    const asked = ann.start('/ping');
    await callback(asked, 4, { content: 'x' });
    expect(await statuses(6, () => call('POST', hook(asked), { content: 'x' }))).toEqual([
      200, 200, 200, 200, 200, 429,
    ]);
  });
});

describe('a command', () => {
  const option = (name, more) => ({ type: 3, name, description: 'x', ...more });
  const command = (...options) => ({ name: 'go', description: 'x', options });
  const register = (commands) => call('PUT', `/applications/${sandbox.world.bot.id}/commands`, commands);
  const choice = (localizations) => ({ name: 'x', value: 'x', name_localizations: localizations });
  const longChoices = times(25, () => ({ name: 'x'.repeat(100), value: 'x'.repeat(100) }));

  it.each(
    Object.entries({
      'a capital in its name': [{ name: 'Go', description: 'x' }],
      'no description': [{ name: 'go' }],
      'a twin': [command(), command()],
      'a required option after an optional one': [command(option('a'), option('b', { required: true }))],
      'autocomplete with choices': [command(option('a', { autocomplete: true, choices: [{ name: 'x', value: 'x' }] }))],
      'subcommands beside options': [command(option('a', { type: 1 }), option('b'))],
      'over 8000 characters': [command(option('a', { choices: longChoices }), option('b', { choices: longChoices }))],
      'a name in an unknown locale': [{ ...command(), name_localizations: { es: 'ir' } }],
      'a description in an unknown locale': [command(option('a', { description_localizations: { en: 'x' } }))],
      'a capital in a localised name': [{ ...command(), name_localizations: { de: 'Los' } }],
      'a space in a localised name': [command(option('a', { name_localizations: { fr: 'la mise' } }))],
      'a localised name of 33 characters': [{ ...command(), name_localizations: { de: 'x'.repeat(33) } }],
      'an empty localised description': [{ ...command(), description_localizations: { de: '' } }],
      'a localised description of 101 characters': [
        { ...command(), description_localizations: { de: 'x'.repeat(101) } },
      ],
      'a localised choice of 101 characters': [command(option('a', { choices: [choice({ de: 'x'.repeat(101) })] }))],
      'a twin in one locale': [command(), { name: 'run', description: 'x', name_localizations: { de: 'go' } }],
      'twin options in one locale': [command(option('a'), option('b', { name_localizations: { de: 'a' } }))],
    }),
  )('is refused with %s', async (_, commands) => expect((await register(commands)).code).toBe(50035));

  it('counts the longest localisation of each field towards its 8000 characters', async () => {
    const long = { de: 'x'.repeat(100), fr: 'x'.repeat(100), ja: 'x' };
    const options = times(3, (n) => option(`${n}`, { choices: times(25, () => choice(long)) }));
    const described = times(4, (n) => option(`d${n}`, { description_localizations: long }));
    // The options come to 3 × (2 + 25 × 101) + 4 × 102 = 7989 characters, and the description to one more.
    const named = (length) =>
      register([{ ...command(...options, ...described), name_localizations: { de: 'x'.repeat(length) } }]);
    expect([(await named(10)).status, (await named(11)).code]).toEqual([200, 50035]);
  });

  it('keeps its localisations, and lists them only when they are asked for', async () => {
    const localised = { name_localizations: { 'es-419': 'ir', ja: '行く' }, description_localizations: { de: 'Geh' } };
    const given = { ...command(option('a', { ...localised, choices: [choice({ 'pt-BR': 'Um' })] })), ...localised };
    const list = (query) => call('GET', `/applications/${sandbox.world.bot.id}/commands${query}`);
    expect((await register([given]))[0]).toMatchObject(given);
    expect((await list('?with_localizations=true'))[0]).toMatchObject(given);
    for (const query of ['', '?with_localizations=false']) {
      const { 0: listed } = await list(query);
      expect(listed).toMatchObject(command(option('a', { choices: [{ name: 'x', value: 'x' }] })));
      expect(JSON.stringify(listed)).not.toContain('localizations');
    }
  });

  it('is one of at most 100, and of 200 new ones a day', async () => {
    const batch = (count, prefix) => register(times(count, (n) => ({ name: `${prefix}${n}`, description: 'x' })));
    const answers = [await batch(101, 'a'), await batch(100, 'a'), await batch(100, 'b'), await batch(1, 'c')];
    expect(answers.map(({ code }) => code)).toEqual([30032, undefined, undefined, 30034]);
  });
});

describe('a locale', () => {
  function dispatched(act) {
    const events = [];
    sandbox.world.events.on('dispatch', (event, _guildId, data) => events.push({ event, ...data }));
    act();
    return events;
  }

  it('is en-US for members and servers until it is set', () => {
    expect(dispatched(() => ann.start('/ping'))).toMatchObject([
      { locale: 'en-US', guild_locale: 'en-US', guild: { locale: 'en-US' } },
    ]);
  });

  it("is the member's own in their interactions, beside the server's", () => {
    ann.member.locale = 'ja';
    const events = dispatched(() => {
      setGuildLocale(sandbox.world, sandbox.homeGuild, 'de');
      ann.start('/ping');
      guest(sandbox.world, sandbox.homeGuild.members[1], channel).start('/ping');
    });
    expect(events).toMatchObject([
      { event: 'GUILD_UPDATE', id: sandbox.homeGuild.id, preferred_locale: 'de' },
      { locale: 'ja', guild_locale: 'de', guild: { locale: 'de' } },
      { locale: 'en-US', guild_locale: 'de' },
    ]);
  });

  it("is the server's when a bot logs in", async () => {
    setGuildLocale(sandbox.world, sandbox.homeGuild, 'fr');
    const socket = new WebSocket(`${sandbox.pageUrl.replace('http', 'ws')}gateway?v=10`);
    const frames = [];
    socket.on('message', (bytes) => frames.push(JSON.parse(bytes)));
    await once(socket, 'open');
    socket.send(JSON.stringify({ op: 2, d: { token: sandbox.token, intents: 1 } }));
    await expect.poll(() => frames.find(({ t }) => t === 'GUILD_CREATE')?.d.preferred_locale).toBe('fr');
  });
});

describe('the gateway', () => {
  const address = () => `${sandbox.pageUrl.replace('http', 'ws')}gateway?v=10`;
  const identify = (more) => JSON.stringify({ op: 2, d: { token: sandbox.token, intents: 1, ...more } });

  it.each([
    [4004, () => [identify({ token: 'wrong' })]],
    [4014, () => [identify({ intents: 32_768 })]],
    [4010, () => [identify({ shard: [2, 2] })]],
    [4005, () => [identify(), identify()]],
    [4003, () => ['{"op":3,"d":{}}']],
    [4001, () => [identify(), '{"op":99,"d":null}']],
    [4002, () => [identify({ padding: 'x'.repeat(4096) })]],
    [4008, () => times(121, () => '{"op":1,"d":null}')],
  ])('closes with %i', async (code, frames) => {
    const socket = new WebSocket(address());
    await once(socket, 'open');
    for (const frame of frames()) socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it('refuses a page from another origin', async () => {
    const [error] = await once(new WebSocket(address(), { origin: 'https://other.example' }), 'error');
    expect(error.message).toContain('403');
  });
});

describe('the page', () => {
  const status = async (path, headers) => {
    const [response] = await once(get(sandbox.pageUrl, { path, headers, agent: false }), 'response');
    return response.resume().statusCode;
  };

  it('refuses other hosts and origins', async () => {
    const own = new URL(sandbox.pageUrl);
    expect([await status('/'), await status('/', { host: `localhost:${own.port}` })]).toEqual([200, 200]);
    for (const headers of [
      { host: `other.example:${own.port}` },
      { origin: 'https://other.example' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect([await status('/view', headers), await status('/api/v10/gateway/bot', headers)]).toEqual([403, 403]);
    }
  });

  it('serves only its own files', async () => {
    for (const path of ['/../package.json', '/%2e%2e/main.js/x', '/..%2f..%2fbot.js'])
      expect(await status(path)).toBe(404);
  });

  it('answers what it cannot read or do with a sentence', async () => {
    const act = async (body) =>
      (
        await (
          await fetch(`${sandbox.pageUrl}act`, {
            method: 'POST',
            headers: { 'content-type': 'application/json' },
            body,
          })
        ).json()
      ).problem;
    expect(await act('{')).toContain('cannot read');
    expect(await act('{"type":"send","text":"/pong"}')).toContain('no such command');
    expect(await act('{"type":"send","text":"/ping now"}')).toContain('more than the command takes');
    expect(await act('{"type":"press","messageId":"1","customId":"x"}')).toBe('That message is gone.');
  });
});

describe('a file option', () => {
  beforeEach(() => {
    sandbox.world.commands[0].options = [{ type: 11, name: 'file', description: 'A file', required: true }];
  });
  const send = (type) =>
    fetch(`${sandbox.pageUrl}upload?name=my%20file.html`, {
      method: 'POST',
      headers: { 'content-type': type },
      body: '<b>',
    });

  it('takes what the page uploaded, which is then served as a download and not as a page', async () => {
    await send('application/octet-stream');
    const [{ url, size }] = Object.values(ann.start('/ping file:my file.html').data.resolved.attachments);
    const response = await fetch(url);
    expect([size, await response.text()]).toEqual([3, '<b>']);
    expect(response.headers.get('content-type')).toBe('application/octet-stream');
  });

  it('takes nothing that a form could have sent', async () => {
    expect((await send('text/plain')).status).toBe(415);
    expect(() => ann.start('/ping file:my file.html')).toThrow('Attach a file first');
  });
});

describe("Discord's own menus", () => {
  const roles = (more) => ({ type: 6, custom_id: 'r', ...more });
  const picked = (type, count = 1) => times(count, (n) => ({ id: `70000000000000001${n + 1}`, type }));

  it.each([
    ['more defaults than may be picked', roles({ default_values: picked('role', 2) })],
    ['fewer defaults than must be picked', roles({ default_values: [] })],
    ['a default of another kind', roles({ default_values: picked('channel') })],
  ])('cannot have %s', async (_, menu) => {
    expect((await post(v2(row(menu)))).code).toBe(50035);
  });

  it("offer only the server's channels of the types asked for, and send what was picked", async () => {
    const voice = addVoiceChannel(sandbox.world, sandbox.homeGuild, 'Lounge');
    const { id } = await post(v2(row({ type: 8, custom_id: 'c', channel_types: [0] })));
    const message = sandbox.world.messages.get(id);
    expect(() => ann.pressId(message, 'c', [voice.id])).toThrow('not on the menu');
    const { data } = ann.pressId(message, 'c', [channel.id]);
    expect([data.values, Object.keys(data.resolved.channels)]).toEqual([[channel.id], [channel.id]]);
  });

  it('keep their defaults in a form that is sent untouched', async () => {
    const asked = ann.start('/ping');
    const fields = [roles({ default_values: picked('role') }), { type: 4, custom_id: 't', style: 1, value: '10' }];
    const components = fields.map((component) => ({ type: 18, label: 'Field', component }));
    await callback(asked, 9, { custom_id: 'f', title: 'Form', components });
    expect(submit(sandbox.world, asked, {}).data).toMatchObject({
      components: [{ component: { values: ['700000000000000011'] } }, { component: { value: '10' } }],
      resolved: { roles: { '700000000000000011': { name: 'Regular' } } },
    });
  });
});
