import type { IncomingMessage } from 'node:http';
import { ApiError } from '../errors.ts';
import { readBody } from '../http.ts';
import type { Upload } from '../messages.ts';

const LARGEST_REQUEST = 25 * 1024 * 1024;

/** JSON, or multipart with `payload_json` and `files[n]`. */
export async function readApiBody(request: IncomingMessage): Promise<{ json: unknown; uploads: Upload[] }> {
  const bytes = await readBody(request, LARGEST_REQUEST);
  if (!bytes) throw new ApiError('requestTooLarge');
  const type = request.headers['content-type'] ?? '';
  try {
    if (!type.startsWith('multipart/'))
      return { json: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    const uploads: Upload[] = [];
    for (const [name, part] of form) {
      const [, index] = /^files\[(\d+)\]$/.exec(name) ?? [];
      if (index && typeof part !== 'string')
        uploads.push({ index, filename: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
    }
    return { json: JSON.parse(`${form.get('payload_json') ?? '{}'}`), uploads };
  } catch {
    throw new ApiError('invalidJson');
  }
}
