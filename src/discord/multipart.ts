import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';

export interface Upload {
  name: string;
  data: Buffer;
}

const TYPES: Record<string, string> = { '.jpg': 'image/jpeg', '.gif': 'image/gif' };

/**
 * A message and its files as one request body. discord.js would send a FormData, whose blobs and web streams cost more
 * than the rest of the request. The boundary is random, so no file or text can be made to hold it.
 */
export function multipart(json: unknown, files: Upload[]): { body: Buffer; headers: Record<string, string> } {
  const boundary = randomUUID();
  const head = (field: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`;
  const parts: Buffer[] = [Buffer.from(head('name="payload_json"', 'application/json') + JSON.stringify(json))];
  for (const [index, { name, data }] of files.entries()) {
    const field = `name="files[${index}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
    parts.push(Buffer.from(`\r\n${head(field, TYPES[extname(name)] ?? 'application/octet-stream')}`), data);
  }
  parts.push(Buffer.from(`\r\n--${boundary}--\r\n`));
  return { body: Buffer.concat(parts), headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` } };
}
