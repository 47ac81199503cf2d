import type { IncomingMessage } from 'node:http';
import { ApiError } from '../errors.ts';
import { readBody } from '../http.ts';
import type { Upload } from '../messages.ts';

const LARGEST_REQUEST = 25 * 1024 * 1024;
const BOUNDARY = /^multipart\/form-data;.*\bboundary=(?:"([^"]+)"|([^\s;]+))/i;
const DISPOSITION = /^content-disposition: *form-data; *name="([^"]*)"(?:; *filename="([^"]*)")?\r$/im;

interface Part {
  name: string;
  filename: string | undefined;
  bytes: Buffer;
}

/** JSON, or multipart with `payload_json` and `files[n]`. */
export async function readApiBody(request: IncomingMessage): Promise<{ json: unknown; uploads: Upload[] }> {
  const bytes = await readBody(request, LARGEST_REQUEST);
  if (!bytes) throw new ApiError('requestTooLarge');
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: bytes.length > 0 ? jsonIn(bytes) : undefined, uploads: [] };

  const parts = partsOf(bytes, type);
  const uploads = parts.flatMap(({ name, filename, bytes }) => {
    const [, index] = /^files\[(\d+)\]$/.exec(name) ?? [];
    return index && filename !== undefined ? { index, filename, bytes } : [];
  });
  const payload = parts.find(({ name }) => name === 'payload_json');
  if (payload?.filename !== undefined) throw new ApiError('invalidJson');
  return { json: payload ? jsonIn(payload.bytes) : {}, uploads };
}

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new ApiError('invalidJson');
  }
}

/** `Response.formData` would copy each file several times, on the processor that a benchmark shares with the bot. */
function partsOf(body: Buffer, type: string): Part[] {
  const [, quoted, bare] = BOUNDARY.exec(type) ?? [];
  const boundary = quoted ?? bare;
  const isAt = (at: number, text: string): boolean => body.toString('latin1', at, at + text.length) === text;
  if (!boundary || !isAt(0, `--${boundary}`)) throw new ApiError('invalidJson');

  const delimiter = `\r\n--${boundary}`;
  const parts: Part[] = [];
  let at = `--${boundary}`.length;
  while (!isAt(at, '--')) {
    const [headEnd, end] = [body.indexOf('\r\n\r\n', at), body.indexOf(delimiter, at)];
    const isWhole = isAt(at, '\r\n') && headEnd >= 0 && headEnd + 4 <= end;
    const [, name, filename] = (isWhole && DISPOSITION.exec(body.toString('utf8', at, headEnd + 2))) || [];
    if (name === undefined) throw new ApiError('invalidJson');
    parts.push({ name, filename, bytes: body.subarray(headEnd + 4, end) });
    at = end + delimiter.length;
  }
  return parts;
}
