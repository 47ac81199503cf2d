import { ApiError, invalidForm } from './errors.ts';
import type { Component } from './page/protocol.ts';
import { attachmentUrl, FILE_SIZE_LIMIT, messagePayload } from './payloads.ts';
import { check } from './validate/check.ts';
import { flatten, validComponents } from './validate/components.ts';
import { FLAG, type MessageBody } from './validate/message.ts';
import type { Attachment, Channel, Message, User, World } from './world.ts';

export interface Upload {
  /** This is the n in the form field `files[n]`, by which `attachments` refers to the upload. */
  index: string;
  filename: string;
  bytes: Buffer;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

type Contents = Pick<Message, 'flags' | 'content' | 'embeds' | 'components' | 'attachments'>;

const CONTROLS_KEPT = 200;

export function blankMessage(world: World, channel: Channel, author: User, more: Partial<Message> = {}): Message {
  const contents = { flags: 0, content: '', embeds: [], components: [], attachments: [] };
  const about = { viewerId: null, answers: null, nonce: null, version: 0, pinged: [], offered: new Map() };
  return { id: world.nextId(), channel, author, ...contents, ...about, ...more };
}

/** Without a draft, the message is stored as it is: a member's own, or a "thinking" placeholder. */
export function createMessage(world: World, message: Message, draft?: Draft): Message {
  if (draft) {
    apply(message, { ...contentsAfter(world, message, draft), flags: message.flags | (draft.body.flags ?? 0) });
    message.pinged = pingsOf(message, draft.body);
  }
  if (message.content.includes(`<@${world.bot.id}>`)) message.channel.isBotShutOut = false;
  world.messages.set(message.id, message);
  const [oldestId = ''] = world.messages.keys();
  if (world.messages.size > world.messagesKept) world.messages.delete(oldestId);
  announce(world, 'MESSAGE_CREATE', message, () => messagePayload(world, message));
  return message;
}

export function editMessage(world: World, message: Message, draft: Draft): Message {
  if (message.channel.isLocked) throw new ApiError('threadLocked');
  if (message.channel.isArchived) throw new ApiError('threadArchived');
  apply(message, contentsAfter(world, message, draft));
  announce(world, 'MESSAGE_UPDATE', message, () => messagePayload(world, message));
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  const { id, channel } = message;
  world.messages.delete(id);
  announce(world, 'MESSAGE_DELETE', message, () => ({ id, channel_id: channel.id, guild_id: channel.guild.id }));
}

/** Throws before anything changes if the message would break a rule. */
function contentsAfter(world: World, message: Message, { body, uploads }: Draft): Contents {
  const wasV2 = message.flags & FLAG.v2;
  check(!wasV2 || body.flags == null || body.flags & FLAG.v2, 'The IS_COMPONENTS_V2 flag cannot be removed', 'flags');
  const flags = (message.flags & ~FLAG.loading) | ((body.flags ?? 0) & FLAG.v2);
  const content = body.content === undefined ? message.content : (body.content ?? '');
  const embeds = body.embeds === undefined ? message.embeds : (body.embeds ?? []);
  const isV2 = (flags & FLAG.v2) !== 0;
  check(
    !isV2 || (content === '' && embeds.length === 0),
    'IS_COMPONENTS_V2 cannot go with content or embeds',
    'content',
  );

  const attachments = attachmentsAfter(world, message, { body, uploads });
  const components = validComponents(
    body.components === undefined ? message.components : (body.components ?? []),
    isV2,
  );
  resolveMedia(world, components, attachments);
  const shownCount = components.length + (isV2 ? 0 : content.trim().length + embeds.length + attachments.length);
  if (shownCount === 0) throw new ApiError('emptyMessage');
  return { flags, content, embeds, components, attachments };
}

/** With no `attachments` field, uploads are appended. With one, whatever it leaves out is removed. */
function attachmentsAfter(world: World, message: Message, { body, uploads }: Draft): Attachment[] {
  if (uploads.some(({ bytes }) => bytes.length > FILE_SIZE_LIMIT)) throw new ApiError('fileTooLarge');
  if (uploads.length > 0 && message.channel.guild.areUploadsLimited) throw new ApiError('uploadsLimited');
  const listed = body.attachments === undefined ? message.attachments : (body.attachments ?? []);
  const kept = listed.flatMap(({ id }) => {
    const old = message.attachments.filter((attachment) => attachment.id === id);
    check(old.length > 0 || uploads.some(({ index }) => index === id), `No file has the id ${id}`, 'attachments');
    return old;
  });
  if (kept.length + uploads.length > 10) throw new ApiError('tooManyFiles');
  return [...kept, ...uploads.map(({ filename, bytes }) => ({ id: world.nextId(), filename, bytes }))];
}

function resolveMedia(world: World, components: Component[], attachments: Attachment[]): void {
  const all = flatten(components)
    .filter(({ items, media, file }) => items ?? media ?? file)
    .flatMap(({ items = [], media, file }) => [...items.map((item) => item.media), media, file]);
  for (const media of all) {
    if (!media?.url.startsWith('attachment://')) continue;
    const attachment = attachments.findLast(({ filename }) => media.url === `attachment://${filename}`);
    if (!attachment) throw invalidForm(`${media.url} is not among the attachments`, ['components']);
    Object.assign(media, { url: attachmentUrl(world, attachment), attachment_id: attachment.id });
  }
}

function apply(message: Message, contents: Contents): void {
  Object.assign(message, contents, { version: message.version + 1 });
  for (const control of flatten(contents.components)) {
    if (!control.custom_id || control.disabled) continue;
    message.offered.delete(control.custom_id);
    message.offered.set(control.custom_id, control);
  }
  for (const oldest of message.offered.keys()) {
    if (message.offered.size <= CONTROLS_KEPT) break;
    message.offered.delete(oldest);
  }
}

function pingsOf(message: Message, { allowed_mentions: allowed }: MessageBody): string[] {
  const words = [message.content, ...flatten(message.components).map(({ content }) => content ?? '')].join('\n');
  const mayPing = (who: string): boolean =>
    !allowed ||
    Boolean(allowed.parse?.includes(/^\d/.test(who) ? 'users' : 'everyone') || allowed.users?.includes(who));
  return [...words.matchAll(/(?<!\\)<@!?(\d+)>|@(everyone|here)/g)]
    .map(([, id, all]) => id ?? all ?? '')
    .filter(mayPing);
}

function announce(world: World, event: string, message: Message, data: () => object): void {
  if (message.viewerId === null) world.events.emit('dispatch', event, message.channel.guild.id, data());
  world.events.emit('changed');
}
