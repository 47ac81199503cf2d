import { type APIMessage, ComponentType } from 'discord.js';
import { type Cancel, SECOND_MS, within } from '../../platform/time.ts';
import type { PublicTable } from '../../tables/table.ts';
import { failureOf } from '../failures.ts';
import { type Attachment, isLargeAnimation, type Picture } from '../frame.ts';
import type { PainterNeeds } from './needs.ts';

/** The longest wait for a picture. It is short, so that text still arrives in time when drawing falls behind. */
export const DRAWING_LIMIT_MS = 1500;
/** An edit that timed out is taken to have landed by this much later, if it ever will. */
const LATE_EDIT_MS = 10 * SECOND_MS;

/** Holds one message's picture, so that it is drawn once and uploaded once. */
export interface AttachmentCache {
  /** Undefined if there is no picture to be had now. */
  attachmentFor(picture: Picture | undefined): Promise<Attachment | undefined>;
  delivered(attachment: Attachment | undefined, message: APIMessage): void;
  /** The request with the last attachment failed. If that was the cause, the next one differs and can go at once. */
  failed(error: unknown): 'sendAgain' | 'failed';
  /** The message is gone, or what it holds is in doubt. */
  forgetUpload(): void;
  /** Whether an edit that timed out may yet overwrite a newer one. A repaint is asked for when that time has passed. */
  isInDoubt(): boolean;
  stop(): void;
}

/** `repaint` is called when the message must be sent again although its frame has not changed. */
export function createAttachmentCache(
  { api, log, pictures, renderLimiter, time }: PainterNeeds,
  { guildId, game }: Pick<PublicTable, 'guildId' | 'game'>,
  repaint: () => void,
): AttachmentCache {
  let uploaded: Attachment | undefined;
  let sending: { wanted?: Picture; attachment?: Attachment } = {};
  let triedKey: string | undefined;
  let cancelDoubt: Cancel | undefined;
  let latest: { key: string; drawn: Promise<Attachment | undefined>; isDone: boolean } | undefined;

  function start(picture: Picture): typeof latest {
    const started = pictures.find(game, picture) ?? renderLimiter.draw(() => pictures.draw(game, picture), repaint);
    if (!started) return undefined;
    const done = started
      .catch((error: unknown) => void log.error({ error }, 'a picture could not be drawn'))
      .finally(() => {
        drawing.isDone = true;
      });
    const drawing = { key: picture.key, drawn: done, isDone: false };
    return drawing;
  }

  /** On an untried line the still goes first, so that the frame is up whether or not its animation can follow. */
  function affordable(picture: Picture): Picture {
    const { key, still } = picture;
    if (!still || uploaded?.key === key) return picture;
    const line = api.uploads.line();
    return line === 'fast' || (line === 'untried' && uploaded?.key === still.key) ? picture : still;
  }

  async function attachmentOf(picture: Picture): Promise<Attachment | undefined> {
    if (uploaded?.key === picture.key) return uploaded;
    if (api.uploads.isPaused(guildId)) return undefined;
    // One drawing at a time: while a late one is unfinished, frames go as text rather than add to the backlog.
    if (latest && !latest.isDone) return undefined;
    if (latest?.key !== picture.key) latest = start(picture);
    const drawing = latest;
    if (!drawing) return undefined;
    const attachment = await within(DRAWING_LIMIT_MS, drawing.drawn);
    if (!drawing.isDone) void drawing.drawn.then(repaint);
    return attachment;
  }

  function doubt(): void {
    cancelDoubt?.();
    cancelDoubt = time.after(LATE_EDIT_MS, () => {
      [cancelDoubt, uploaded] = [undefined, undefined];
      repaint();
    });
  }

  return {
    async attachmentFor(wanted) {
      sending = { wanted, attachment: wanted && (await attachmentOf(affordable(wanted))) };
      return sending.attachment;
    },
    delivered(attachment, message) {
      const id = attachmentIdIn(message);
      uploaded = attachment && id ? { key: attachment.key, name: attachment.name, id } : undefined;
      if (uploaded && latest?.isDone) latest = undefined;
      if (isLargeAnimation(sending.wanted, attachment)) api.uploads.noteAnimation(true);
      const { key, still } = sending.wanted ?? {};
      sending = {};
      if (!still || uploaded?.key !== still.key || triedKey === key || api.uploads.line() === 'slow') return;
      // The still is up, so its animation can have one try.
      triedKey = key;
      repaint();
    },
    failed(error) {
      const [{ kind }, { wanted, attachment }] = [failureOf(error), sending];
      sending = {};
      // A rate limit certainly changed nothing.
      if (kind !== 'rateLimited') uploaded = undefined;
      if (kind === 'uploadsPaused') api.uploads.pause(guildId);
      if (kind === 'timedOut') doubt();
      if (kind === 'timedOut' && isLargeAnimation(wanted, attachment)) api.uploads.noteAnimation(false);
      const isToBlame = attachment && (kind === 'uploadsPaused' || (kind === 'rejected' && 'id' in attachment));
      return isToBlame ? 'sendAgain' : 'failed';
    },
    forgetUpload() {
      uploaded = undefined;
    },
    isInDoubt: () => cancelDoubt !== undefined,
    stop: () => cancelDoubt?.(),
  };
}

/** Discord lists no `attachments` on a Components V2 message, so the id is read from the item that shows the file. */
function attachmentIdIn({ components }: APIMessage): string | undefined {
  const [container] = components ?? [];
  const [first] = container?.type === ComponentType.Container ? container.components : [];
  const media = first?.type === ComponentType.MediaGallery ? first.items[0]?.media : undefined;
  return media?.attachment_id ?? undefined;
}
