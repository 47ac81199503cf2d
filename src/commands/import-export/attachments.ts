import { MOST_BYTES } from '../../casino/import-export/reading/problems.ts';
import { SECOND_MS } from '../../platform/time.ts';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 30 * SECOND_MS;

export function mayFetch(url: string, apiOrigin: string): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, protocol, username, password } = new URL(url);
  return /^https?:$/.test(protocol) && !username && !password && [...DISCORD_ORIGINS, apiOrigin].includes(origin);
}

/** Follows no redirect, which could lead anywhere, and trusts no stated length. */
export async function fetchAttachment(
  url: string,
  apiOrigin: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Uint8Array | 'foreign' | 'tooLarge' | 'failed'> {
  if (!mayFetch(url, apiOrigin)) return 'foreign';
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(url, { redirect: 'error', signal });
    if (!response.ok) return 'failed';
    const chunks: Uint8Array[] = [];
    let length = 0;
    // Node's fetch forgets the signal once its request is garbage collected, so the body is given the signal too.
    const body = response.body?.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal });
    for await (const chunk of body ?? []) {
      length += chunk.length;
      if (length > MOST_BYTES) return 'tooLarge';
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return 'failed';
  }
}
