import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { isSafeNumber, parse } from 'lossless-json';
import type { z } from 'zod';
import { rejection } from './refusals.ts';
import type { RequestSchemas } from './routes.ts';

export const LARGEST_BODY_BYTES = 8192;

export type NodeEnv = { Bindings: HttpBindings };

const EXAMPLE = 'Send one such as {"cash": 100}.';

/** The parts of the request that the route has schemas for. The first that does not fit ends the request with a 400. */
export async function readRequest(
  { req: request, env }: Context<NodeEnv>,
  { path, query, header, body }: RequestSchemas,
) {
  return {
    path: valid(path, request.param()),
    query: query && valid(query, request.query()),
    header: header && valid(header, request.header()),
    body: body && valid(body, await jsonOf(env.incoming)),
  };
}

function valid<Output>(schema: z.ZodType<Output>, given: unknown): Output {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw rejection(400, `${issue?.path.join('.') || 'The body'} ${issue?.message}.`);
}

/** The content type is ignored, because `curl --data` and Python's `data=` send JSON under another type, or none. */
async function jsonOf(request: IncomingMessage): Promise<unknown> {
  const bytes = await bytesOf(request);
  if (bytes.length === 0) throw rejection(400, `The body is empty. ${EXAMPLE}`);
  if (!isUtf8(bytes)) throw rejection(400, 'The body must be JSON in UTF-8, and not compressed.');
  const text = new TextDecoder().decode(bytes);
  try {
    // A number that would be rounded stays as its digits, so that a schema can refuse it.
    return parse(text, null, (digits) => (isSafeNumber(digits) ? Number(digits) : digits));
  } catch {
    const advice = /:\s*-?Infinity/.test(text) ? 'An amount cannot be Infinity.' : EXAMPLE;
    throw rejection(400, `The body is not valid JSON, or has a field twice. ${advice}`);
  }
}

/** It reads Node's own stream. Hono's limit needs the global Request to be replaced, and a web stream costs more CPU. */
async function bytesOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    // Destroying the stream would close the connection before the client had its answer.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      if (bytes > LARGEST_BODY_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw rejection(400, 'The body was cut short.');
  }
  if (bytes > LARGEST_BODY_BYTES) throw rejection(413, `A body may have at most ${LARGEST_BODY_BYTES} bytes.`);
  return Buffer.concat(chunks);
}
