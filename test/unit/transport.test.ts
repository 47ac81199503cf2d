import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { makeRequest } from '../../src/discord/transport.ts';

async function serving(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

it('sends the request as given, and reads an answer that comes in pieces', async () => {
  const origin = await serving(async (request, response) => {
    const { method, url, headers } = request;
    const answer = Buffer.from(JSON.stringify([method, url, headers['x-reason'], `${await buffer(request)}`]));
    response.writeHead(429, { 'X-Looks-Like': 'retry-after', 'Retry-After': '3' });
    // This cuts the emoji in two.
    response.write(answer.subarray(0, -4), () => response.end(answer.subarray(-4)));
  });
  const request = { method: 'PATCH', headers: { 'X-Reason': 'why' }, body: Buffer.from('🎲') };
  const response = await makeRequest(`${origin}/api/%40original?wait=true`, request);

  expect(await response.json()).toEqual(['PATCH', '/api/%40original?wait=true', 'why', '🎲']);
  expect(response).toMatchObject({ status: 429, ok: false, statusText: 'Too Many Requests' });
  const { get, has } = response.headers;
  expect([get('retry-after'), get('RETRY-AFTER'), get('Date'), get('none')]).toEqual([
    '3',
    '3',
    expect.any(String),
    null,
  ]);
  expect([has('Retry-After'), has('X-RateLimit-Global')]).toEqual([true, false]);
});

it('gives up when told to, even halfway through an answer, and closes the connection', async () => {
  const controller = new AbortController();
  let closed;
  const origin = await serving((_, response) => {
    closed = once(response, 'close');
    response.write('{', () => controller.abort());
  });
  await expect(makeRequest(origin, { method: 'GET', signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
  await closed;
});

it('sends nothing if it was told to give up beforehand', async () => {
  const paths = [];
  const origin = await serving((request, response) => response.end(`${paths.push(request.url)}`));
  await expect(makeRequest(`${origin}/late`, { method: 'GET', signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  await makeRequest(`${origin}/next`, { method: 'GET' });
  expect(paths).toEqual(['/next']);
});

it('fails if the connection drops halfway through an answer', async () => {
  const origin = await serving((request, response) => response.write('{', () => request.socket.destroy()));
  await expect(makeRequest(origin, { method: 'GET' })).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
});
