import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher } from 'undici';

/**
 * Sends a request for discord.js, with the HTTP client that it would use itself. Its own way wraps each answer in a
 * stream and a `Headers`, which cost more than the request does. Discord's answers are small, so this reads them whole.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, { method, headers, body, signal }) =>
  new Promise((resolve, reject) => {
    const { origin, pathname, search } = new URL(url);
    const request = { origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions;
    const chunks: Buffer[] = [];
    let head: Head = { status: 0, lines: [] };
    let abort: ((reason: Error) => void) | undefined;
    // It must not wait for a connection that is still being made.
    signal?.addEventListener('abort', () => {
      abort?.(signal.reason);
      reject(signal.reason);
    });
    signal?.throwIfAborted();
    getGlobalDispatcher().dispatch(request, {
      onConnect(abortRequest) {
        abort = abortRequest;
        if (signal?.aborted) abort(signal.reason);
      },
      onHeaders(status, lines) {
        head = { status, lines };
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(responseOf(head, Buffer.concat(chunks))),
      onError: reject,
    });
  });

interface Head {
  status: number;
  /** Each header's name, and then its value. */
  lines: Buffer[];
}

function responseOf({ status, lines }: Head, body: Buffer): ResponseLike {
  function get(name: string): string | null {
    const wanted = name.toLowerCase();
    const isWanted = (line: Buffer, at: number): boolean =>
      at % 2 === 0 && line.length === wanted.length && line.toString('latin1').toLowerCase() === wanted;
    const at = lines.findIndex(isWanted);
    return at < 0 ? null : (lines[at + 1]?.toString('latin1') ?? null);
  }

  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    // discord.js only looks headers up.
    headers: { get, has: (name) => get(name) !== null } as ResponseLike['headers'],
    body: null,
    bodyUsed: false,
    json: async () => JSON.parse(body.toString()),
    text: async () => body.toString(),
    arrayBuffer: async () => new Uint8Array(body).buffer,
  };
}
