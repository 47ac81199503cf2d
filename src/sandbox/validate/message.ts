import { z } from 'zod';
import { check, object, parse, text } from './check.ts';

export const FLAG = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, v2: 32768 } as const;
const SETTABLE_FLAGS = FLAG.suppressEmbeds | FLAG.ephemeral | FLAG.silent | FLAG.v2;

const embed = object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  fields: z
    .array(object({ name: text(0, 256), value: text(0, 1024) }))
    .max(25)
    .nullish(),
  footer: object({ text: text(0, 2048) }).nullish(),
  author: object({ name: text(0, 256) }).nullish(),
});
const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();

const messageBody = object({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(z.unknown()).nullish(),
  attachments: z.array(object({ id: z.coerce.string(), description: text(0, 1024).nullish() })).nullish(),
  allowed_mentions: object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: ids,
    roles: ids,
  }).nullish(),
  flags: z.int().nonnegative().nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

/** Checks the request alone. Rules that also depend on the existing message are checked when the message is stored. */
export function validMessageBody(given: unknown): MessageBody {
  const body = parse(messageBody, given);
  check(((body.flags ?? 0) & ~SETTABLE_FLAGS) === 0, 'These flags cannot be set', 'flags');
  for (const kind of ['users', 'roles'] as const) {
    const isListedToo = body.allowed_mentions?.parse?.includes(kind) && body.allowed_mentions[kind]?.length;
    check(!isListedToo, `parse and ${kind} exclude each other`, 'allowed_mentions');
  }
  const embedTexts = (body.embeds ?? []).flatMap(({ title, description, fields, footer, author }) => [
    ...[title, description, footer?.text, author?.name],
    ...(fields ?? []).map(({ name, value }) => name + value),
  ]);
  check(embedTexts.join('').length <= 6000, 'Embeds hold at most 6000 characters', 'embeds');
  return body;
}
