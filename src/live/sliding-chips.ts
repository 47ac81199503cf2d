import type { Pen } from '../render/canvas.ts';
import { drawChip, drawWinnings } from '../render/chips.ts';
import type { Point } from '../render/shapes.ts';
import { along, between, smooth } from './easing.ts';
import type { Room } from './scene.ts';
import type { SoundName } from './sound.ts';
import type { Progress } from './timeline.ts';

export interface Slide {
  from: Point;
  to: Point;
  size: number;
  /** The seat whose colour the chips have. Without one they are the house's brass. */
  seat?: number;
  delayMs?: number;
  sound?: SoundName;
}

/** Small piles that cross the felt, such as to a pot or from it. They are seen only on their way. */
export interface SlidingChips {
  send(slide: Slide): void;
  draw(pen: Pen): void;
}

export const SLIDE_MS = 550;
/** Each chip of a pile sets off this share of the time after the one before. */
const LAGS = [0, 0.12, 0.24];

export function createSlidingChips({ timeline, sound }: Pick<Room, 'timeline' | 'sound'>): SlidingChips {
  let slides: (Slide & { progress: Progress })[] = [];
  return {
    send(slide) {
      const { delayMs = 0, sound: name } = slide;
      slides = [
        ...slides.filter(({ progress }) => progress() < 1),
        { ...slide, progress: timeline.move(SLIDE_MS, delayMs) },
      ];
      if (name) timeline.after(delayMs, () => sound.play(name));
    },
    draw(pen) {
      for (const { from, to, size, seat, progress } of slides) {
        for (const lag of progress() > 0 && progress() < 1 ? LAGS : []) {
          const at = { ...along(from, to, smooth(between(progress(), lag, lag + 1 - Math.max(...LAGS)))), size };
          if (seat === undefined) drawWinnings(pen, at);
          else drawChip(pen, at, seat);
        }
      }
    },
  };
}
