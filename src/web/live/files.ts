import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { problem } from '../problem.ts';
import type { LiveDoorNeeds } from './needs.ts';
import { languagePath } from './protocol.ts';

/** This file is three folders deep in both `src` and `dist`. */
const BUNDLE = new URL('../../../dist/live/', import.meta.url);
const FILE_NAME = /^(?:fonts\/)?\w[\w.-]*\.(\w+)$/;
/** The bundler puts a hash of the contents in a name, so such a file never changes. */
const HASHED = /[.-]([A-Z0-9]{8}|[0-9a-f]{8,})\.\w+$/;
const TYPES = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['json', 'application/json'],
  ['svg', 'image/svg+xml'],
  ['png', 'image/png'],
  ['woff2', 'font/woff2'],
  ['ttf', 'font/ttf'],
  ['txt', 'text/plain; charset=utf-8'],
]);

interface Packed {
  bytes: Buffer<ArrayBuffer>;
  /** It is left out if it is no smaller. */
  gzipped?: Buffer<ArrayBuffer>;
  etag: string;
}

/** The part of a path after `/live`, or undefined if it is not the page's. A proxy may pass on `PUBLIC_URL`'s own path. */
export function pathBelowLive(publicUrl: string, path: string): string | undefined {
  const roots = [new URL(`${publicUrl}/live`).pathname, '/live'];
  const root = roots.find((one) => path === one || path.startsWith(`${one}/`));
  return root && path.slice(root.length);
}

export const isPageBuilt = (): Promise<boolean> => stat(new URL('index.html', BUNDLE)).then(Boolean, () => false);

function securityHeaders(publicUrl: string): Record<string, string> {
  // Older versions of Safari do not count a socket as 'self'.
  const socketOrigin = new URL(publicUrl).origin.replace('http', 'ws');
  const policy = [
    "default-src 'none'",
    ...['script', 'style', 'font'].map((kind) => `${kind}-src 'self'`),
    "img-src 'self' data:",
    `connect-src 'self'${socketOrigin.includes('[') ? '' : ` ${socketOrigin}`}`,
    ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  ];
  return {
    'content-security-policy': policy.join('; '),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cross-origin-resource-policy': 'same-origin',
    'x-robots-tag': 'noindex',
  };
}

async function pack(bytes: Buffer<ArrayBuffer>): Promise<Packed> {
  const gzipped = await promisify(gzip)(bytes, { level: 9 });
  const etag = `W/"${hash('sha256', bytes).slice(0, 16)}"`;
  return { bytes, etag, gzipped: gzipped.length < bytes.length ? gzipped : undefined };
}

/** Serves the page, its files and the languages. The result is undefined for a request that is not below `/live`. */
export function createFiles(
  { publicUrl, languages }: Pick<LiveDoorNeeds, 'publicUrl' | 'languages'>,
  folder = BUNDLE,
): (request: Request) => Promise<Response> | undefined {
  const secure = securityHeaders(publicUrl);
  const kept = new Map<string, { version: number; packed: Promise<Packed> }>();

  /** Each file is read and compressed once, unless a new build replaces it. */
  async function find(name: string): Promise<Packed | undefined> {
    const language = languages.find(({ id }) => name === languagePath(id));
    const file = language || !FILE_NAME.test(name) ? undefined : new URL(name, folder);
    const found = file && (await stat(file).catch(() => undefined));
    if (!language && !found?.isFile()) return undefined;
    const version = found?.mtimeMs ?? 0;
    if (kept.get(name)?.version !== version) {
      const packed = file ? readFile(file).then(pack) : pack(Buffer.from(JSON.stringify(language)));
      packed.catch(() => kept.delete(name));
      kept.set(name, { version, packed });
    }
    return kept.get(name)?.packed;
  }

  async function serve({ method, headers: asked }: Request, below: string): Promise<Response> {
    if (method !== 'GET' && method !== 'HEAD')
      return problem(405, 'The live page can only be read.', { headers: { allow: 'GET, HEAD' } });
    // The page's own addresses are relative. So is this one, which keeps any path that a proxy has taken off.
    if (below === '') return new Response(null, { status: 308, headers: { location: 'live/' } });
    const name = below.slice(1) || 'index.html';
    const type = TYPES.get(name.slice(name.lastIndexOf('.') + 1));
    const file = type && (await find(name));
    if (!file) return problem(404, 'The live page has no such file.');

    const headers = {
      ...secure,
      etag: file.etag,
      vary: 'accept-encoding',
      'cache-control': HASHED.test(name) ? 'public, max-age=31536000, immutable' : 'no-cache',
    };
    if (asked.get('if-none-match')?.includes(file.etag)) return new Response(null, { status: 304, headers });
    const gzipped = /\bgzip\b(?!; ?q=0(\.0*)?\s*(,|$))/.test(asked.get('accept-encoding') ?? '') && file.gzipped;
    const body = gzipped || file.bytes;
    const about = { 'content-type': type, 'content-length': `${body.length}` };
    return new Response(method === 'HEAD' ? null : body, {
      headers: { ...headers, ...about, ...(gzipped && { 'content-encoding': 'gzip' }) },
    });
  }

  return (request) => {
    const below = pathBelowLive(publicUrl, new URL(request.url).pathname);
    return below === undefined ? undefined : serve(request, below);
  };
}
