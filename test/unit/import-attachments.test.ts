import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished } from 'vitest';
import { readBalancesInWorker } from '../../src/casino/import-export/reading/in-worker.ts';
import { fetchAttachment, mayFetch } from '../../src/commands/import-export/attachments.ts';

async function serve(handle) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    handle(response, request.url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, paths };
}

it.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1', true],
  ['https://media.discordapp.net/attachments/1/2/a.csv', true],
  ['http://proxy.test:8080/attachments/1/a.csv', true],
  ['http://cdn.discordapp.com/a.csv', false],
  ['https://cdn.discordapp.com:8443/a.csv', false],
  ['https://cdn.discordapp.com.other.test/a.csv', false],
  ['https://cdn.discordapp.com@other.test/a.csv', false],
  ['http://proxy.test:8081/a.csv', false],
  ['blob:https://cdn.discordapp.com/a', false],
  ['file:///a.csv', false],
  ['a.csv', false],
])('may fetch %s: %s', (url, isAllowed) => expect(mayFetch(url, 'http://proxy.test:8080')).toBe(isAllowed));

it("fetches from the API's origin, and from no other, even by a redirect", async () => {
  const other = await serve((response) => response.end('other'));
  const own = await serve((response, path) =>
    path === '/moved' ? response.writeHead(302, { location: other.origin }).end() : response.end('own'),
  );
  expect(`${await fetchAttachment(`${own.origin}/a.csv`, own.origin)}`).toBe('own');
  expect(await fetchAttachment(`${other.origin}/a.csv`, own.origin)).toBe('foreign');
  expect(await fetchAttachment(`${own.origin}/moved`, own.origin)).toBe('failed');
  expect(other.paths).toEqual([]);
});

it('gives up on a file that is missing, too large or never ends', async () => {
  const { origin } = await serve((response, path) => {
    if (path === '/missing') response.writeHead(404).end('id,balance');
    else response.write(Buffer.alloc(path === '/large' ? 10 * 1024 * 1024 + 1 : 1));
  });
  expect(await fetchAttachment(`${origin}/missing`, origin)).toBe('failed');
  expect(await fetchAttachment(`${origin}/large`, origin)).toBe('tooLarge');
  expect(await fetchAttachment(`${origin}/slow`, origin, 100)).toBe('failed');
});

it('gives up on a stalled file even if garbage is collected while it waits', async () => {
  setFlagsFromString('--expose-gc');
  const collecting = setInterval(runInNewContext('gc'), 20);
  onTestFinished(() => clearInterval(collecting));
  const { origin } = await serve((response) => response.write('x'));
  expect(await fetchAttachment(`${origin}/slow`, origin, 500)).toBe('failed');
});

it('reads a long file in another thread', async () => {
  const rows = Array.from({ length: 2000 }, (_, at) => `${812_345_678_901_234_567n + BigInt(at)},2\n`);
  expect((await readBalancesInWorker(Buffer.from(`id,balance\n${rows.join('')}`))).total).toBe(4000);
});
