import { z } from 'zod';
import type { PageMessage } from './protocol.ts';

const secret = z.string().regex(/^[\w-]{43}$/);
const id = z.string().regex(/^[0-9a-f]{32}$/);
const name = z.string().max(100);

const pageMessage: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  // A link that was cut short in copying is a bad link, and not a fault of the page.
  z.object({ type: z.literal('enter'), pass: secret, link: z.string().optional() }),
  z.object({
    type: z.literal('act'),
    id,
    tableId: name,
    action: z.unknown(),
    moment: z.int().nonnegative().optional(),
  }),
  z.object({ type: z.literal('collect'), id, source: z.enum(['topUp', 'daily']) }),
  z.object({ type: z.enum(['showing', 'shown']), clockKey: name }),
]);

/** Undefined for a malformed frame. The action in it is the casino's to check. */
export function readFrame(text: string): PageMessage | undefined {
  try {
    return pageMessage.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
