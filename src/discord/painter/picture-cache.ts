import { LRUCache } from 'lru-cache';
import { type Attachment, drawn, type Picture } from '../frame.ts';

/** This is about sixty pictures. Most repeats are of a bare felt, or of a panel that was sent a moment ago. */
const MOST_BYTES = 6 * 1024 * 1024;

/**
 * Lets all messages that show one scene share one drawing. A picture's key is made from all that it shows, its
 * language included, so a message can be given only what it would have drawn itself. Two games may describe different
 * things alike, so each has keys of its own.
 */
export interface PictureCache {
  /** The picture, if it was drawn lately or is being drawn. */
  find(game: string, picture: Picture): Promise<Attachment> | undefined;
  /** It looks again first, because another message may have drawn the picture while this one waited its turn. */
  draw(game: string, picture: Picture): Promise<Attachment>;
}

export function createPictureCache(): PictureCache {
  const drawings = new LRUCache<string, Promise<Attachment>>({ maxSize: MOST_BYTES });

  return {
    find: (game, { key }) => drawings.get(`${game}:${key}`),
    async draw(game, picture) {
      const key = `${game}:${picture.key}`;
      const found = drawings.get(key);
      if (found) return found;
      const drawing = drawn(picture);
      drawings.set(key, drawing, { size: 1 });
      try {
        const attachment = await drawing;
        drawings.set(key, Promise.resolve(attachment), { size: attachment.bytes.length });
        return attachment;
      } catch (error) {
        drawings.delete(key);
        throw error;
      }
    },
  };
}
