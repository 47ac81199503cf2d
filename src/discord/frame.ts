import { createHash } from 'node:crypto';
import { type APIComponentInContainer, ComponentType, MessageFlags } from 'discord.js';
import type { Image } from '../render/canvas.ts';
import { PALETTE } from '../render/theme.ts';
import type { Payload } from './api.ts';

export interface Picture {
  /** Pictures with the same key look the same. */
  key: string;
  alt: string;
  draw(): Promise<Image>;
}

/** What one message should show: a picture, then text and controls. */
export interface Frame {
  picture?: Picture;
  body: APIComponentInContainer[];
  /** A colour as the pictures write it: "#D2A94F". */
  accent?: string;
}

/** A picture's file: one to upload, or one that the message has already. */
export type Attachment = { key: string; name: string } & ({ bytes: Buffer } | { id: string });

/** `scene` must hold everything that `draw` depends on. */
export function picture<Scene>(scene: Scene, alt: string, draw: (scene: Scene) => Promise<Image>): Picture {
  const key = createHash('sha256').update(JSON.stringify(scene)).digest('hex').slice(0, 16);
  return { key, alt, draw: () => draw(scene) };
}

export function fingerprintOf({ picture, body, accent }: Frame): string {
  return JSON.stringify([picture?.key, picture?.alt, body, accent]);
}

/** With no attachment the frame goes as text alone, and any older picture is removed. */
export function payloadOf(frame: Frame, attachment?: Attachment, extraFlags = 0): Payload {
  const gallery = attachment && {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: `attachment://${attachment.name}` }, description: frame.picture?.alt }],
  };
  const container = {
    type: ComponentType.Container,
    accent_color: Number.parseInt((frame.accent ?? PALETTE.brass).slice(1), 16),
    components: gallery ? [gallery, ...frame.body] : frame.body,
  };
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | extraFlags,
      components: [container],
      attachments: attachment ? [{ id: 'id' in attachment ? attachment.id : '0', filename: attachment.name }] : [],
      allowed_mentions: { parse: [] },
    },
    files: attachment && 'bytes' in attachment ? [{ name: attachment.name, data: attachment.bytes }] : [],
  };
}
