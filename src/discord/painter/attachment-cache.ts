import { type APIMessage, ComponentType } from 'discord.js';
import { within } from '../../platform/time.ts';
import { type Attachment, drawn, type Picture } from '../frame.ts';
import type { PainterNeeds } from './needs.ts';

/** The longest wait for a picture. It is short, so that text still arrives in time when drawing falls behind. */
export const DRAWING_LIMIT_MS = 1500;

/** Holds one message's picture, so that it is drawn once and uploaded once. */
export interface AttachmentCache {
  /** Undefined if there is no picture to be had now. */
  attachmentFor(picture: Picture | undefined): Promise<Attachment | undefined>;
  delivered(attachment: Attachment | undefined, message: APIMessage): void;
  /** The message is gone, or what it holds is in doubt. */
  forgetUpload(): void;
}

/** `onLate` is called when a picture that was given up on can be had after all. */
export function createAttachmentCache({ log, renderLimiter }: PainterNeeds, onLate: () => void): AttachmentCache {
  let uploaded: Attachment | undefined;
  let latest: { key: string; drawn: Promise<Attachment | undefined>; isDone: boolean } | undefined;

  function start(picture: Picture): typeof latest {
    const started = renderLimiter.draw(() => drawn(picture), onLate);
    if (!started) return undefined;
    const done = started
      .catch((error: unknown) => void log.error({ error }, 'a picture could not be drawn'))
      .finally(() => {
        drawing.isDone = true;
      });
    const drawing = { key: picture.key, drawn: done, isDone: false };
    return drawing;
  }

  return {
    async attachmentFor(picture) {
      if (!picture) return undefined;
      if (uploaded?.key === picture.key) return uploaded;
      // One drawing at a time: while a late one is unfinished, frames go as text rather than add to the backlog.
      if (latest && !latest.isDone) return undefined;
      if (latest?.key !== picture.key) latest = start(picture);
      const drawing = latest;
      if (!drawing) return undefined;
      const attachment = await within(DRAWING_LIMIT_MS, drawing.drawn);
      if (!drawing.isDone) void drawing.drawn.then(onLate);
      return attachment;
    },
    delivered(attachment, message) {
      const id = attachmentIdIn(message);
      uploaded = attachment && id ? { key: attachment.key, name: attachment.name, id } : undefined;
      if (uploaded && latest?.isDone) latest = undefined;
    },
    forgetUpload() {
      uploaded = undefined;
    },
  };
}

/** Discord may list a file under `attachments`, or only on the component that shows it. */
function attachmentIdIn({ attachments, components }: APIMessage): string | undefined {
  const [container] = components ?? [];
  const [first] = container?.type === ComponentType.Container ? container.components : [];
  const media = first?.type === ComponentType.MediaGallery ? first.items[0]?.media : undefined;
  return attachments[0]?.id ?? media?.attachment_id ?? undefined;
}
