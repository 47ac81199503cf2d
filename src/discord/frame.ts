import { hash } from 'node:crypto';
import { type APIComponentInContainer, ComponentType, MessageFlags } from 'discord.js';
import type { Translator } from '../i18n/translator.ts';
import type { Image, Sketch } from '../render/canvas.ts';
import { sketchToJpeg } from '../render/jpeg.ts';
import { PALETTE } from '../render/theme.ts';
import type { Payload } from './api.ts';
import { code } from './markdown.ts';
import { ANIMATION_LIMIT_MS } from './uploads.ts';

export interface Picture {
  /** Pictures with the same key look the same. */
  key: string;
  alt: string;
  draw(): Promise<Image>;
  /** A light picture to show in place of a large animation, where the line may be too slow for that. */
  still?: Picture;
}

/** What one message should show: a picture, then text and controls. */
export interface Frame {
  picture?: Picture;
  body: APIComponentInContainer[];
  /** A colour as the pictures write it: "#D2A94F". */
  accent?: string;
  /** A panel shows the frame for this long, and then asks for another. See `PanelStage.justDid`. */
  lastsMs?: number;
  /** Files under the text of a reply, and the words to show in their place if Discord will not take them. */
  downloads?: { files: Download[]; ifRefused: string };
}

export interface Download {
  /** It may have only letters, digits, `.`, `-` and `_`. */
  name: string;
  bytes: Buffer;
}

export function withFiles(t: Translator, frame: Frame, files: Download[]): Frame {
  if (files.length === 0) return frame;
  const ifRefused = t('general.filesRefused', { files: t.list(files.map(({ name }) => code(name))) });
  return { ...frame, downloads: { files, ifRefused } };
}

/** A picture's file: one to upload, or one that the message has already. */
export type Attachment = { key: string; name: string } & ({ bytes: Buffer } | { id: string });

/** `scene` and the language must decide all that `draw` does, because they are the picture's key. */
export function picture<Scene>(
  t: Translator,
  scene: Scene,
  alt: string,
  draw: (scene: Scene, t: Translator) => Promise<Image>,
): Picture {
  const key = hash('sha256', JSON.stringify([t.language, scene])).slice(0, 16);
  return { key, alt, draw: () => draw(scene, t) };
}

/** The same for a drawing that gives a sketch, as a table's does. */
export function sketched<Scene>(
  t: Translator,
  scene: Scene,
  alt: string,
  draw: (scene: Scene, t: Translator) => Sketch,
): Picture {
  return picture(t, scene, alt, () => sketchToJpeg(draw(scene, t)));
}

export async function drawn({ key, draw }: Picture): Promise<Attachment & { bytes: Buffer }> {
  const { bytes, extension } = await draw();
  return { key, name: `${key}.${extension}`, bytes };
}

/** Whether this is the upload of an animation for which a still could stand in. */
export function isLargeAnimation(picture: Picture | undefined, attachment: Attachment | undefined): boolean {
  return Boolean(picture?.still && attachment && 'bytes' in attachment && attachment.name.endsWith('.gif'));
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
  const downloads = frame.downloads?.files ?? [];
  const offered = downloads.map(({ name }) => ({ type: ComponentType.File, file: { url: `attachment://${name}` } }));
  const uploads = [...(attachment && 'bytes' in attachment ? [attachment] : []), ...downloads];
  const kept = attachment && 'id' in attachment ? [{ id: attachment.id, filename: attachment.name }] : [];
  const container = {
    type: ComponentType.Container,
    accent_color: Number.parseInt((frame.accent ?? PALETTE.brass).slice(1), 16),
    components: [...(gallery ? [gallery] : []), ...frame.body, ...offered],
  };
  return {
    body: {
      flags: MessageFlags.IsComponentsV2 | extraFlags,
      components: [container],
      attachments: [...kept, ...uploads.map(({ name }, index) => ({ id: `${index}`, filename: name }))],
      allowed_mentions: { parse: [] },
    },
    files: uploads.map(({ name, bytes }) => ({ name, data: bytes })),
    limitMs: isLargeAnimation(frame.picture, attachment) ? ANIMATION_LIMIT_MS : undefined,
  };
}
