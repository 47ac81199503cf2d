import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { drawMoment, HEIGHT, WIDTH } from '../../scripts/spin/frames.ts';
import { endingIn, FRAME_MS, OPENING } from '../../scripts/spin/motion.ts';
import { ROLLING_MS } from '../../src/games/roulette/rules.ts';
import { POCKETS, WHEEL } from '../../src/games/roulette/wheel.ts';
import { spinGif } from '../../src/render/roulette/spin-gif.ts';
import { POCKET_ANGLE, RADIUS } from '../../src/render/roulette/wheel.ts';

describe('the motion', () => {
  it('starts with the ball on the track, running against the rotor', () => {
    const [first, , next] = OPENING;
    expect(first.ball.radius).toBe(RADIUS.track);
    expect((next.rotor - first.rotor) * (next.ball.angle - first.ball.angle)).toBeLessThan(0);
  });

  it.each(POCKETS)('only ever slows the ball, and leaves it in %s', (pocket) => {
    const moments = [...OPENING, ...endingIn(pocket)];
    const steps = moments.slice(1).map(({ ball }, frame) => moments[frame].ball.angle - ball.angle);
    expect(steps).toEqual(steps.toSorted((a, b) => b - a));
    const { rotor, ball, result } = moments.at(-1);
    const pockets = (ball.angle - rotor) / POCKET_ANGLE;
    expect([pockets, ball.radius]).toEqual([expect.closeTo(Math.round(pockets)), expect.closeTo(RADIUS.pocket)]);
    expect([WHEEL.at(Math.round(pockets) % 38), result]).toEqual([pocket, pocket]);
  });
});

/** Counts the pixels that are plainly of another colour. A ball in the wrong place gives hundreds. */
function wrongPixels(shown, meant) {
  let wrong = 0;
  for (let green = 1; green < meant.length; green += 4) if (Math.abs(shown[green] - meant[green]) > 100) wrong += 1;
  return wrong;
}

describe('the shipped GIF', () => {
  const played = (gif, pixels, from, to) => {
    for (let frame = from; frame < to; frame += 1) gif.decodeAndBlitFrameRGBA(frame, pixels);
    return pixels;
  };
  let afterOpening;

  it('opens with the wheel as it is drawn today', async () => {
    const gif = new GifReader((await spinGif('0')).bytes);
    const pixels = new Uint8Array(4 * WIDTH * HEIGHT);
    for (let frame = 0; frame < OPENING.length; frame += 11) {
      const shown = played(gif, pixels, Math.max(0, frame - 10), frame + 1);
      expect(wrongPixels(shown, drawMoment(OPENING[frame])), `frame ${frame}`).toBeLessThan(20);
    }
  });

  it.each(POCKETS)('for %s is at most 600 KB, plays once, and ends on the pocket before the result', async (pocket) => {
    const { bytes } = await spinGif(pocket);
    const [gif, ending] = [new GifReader(bytes), endingIn(pocket)];
    expect(bytes.length).toBeLessThanOrEqual(600_000);
    expect([gif.loopCount(), gif.numFrames()]).toEqual([null, OPENING.length + ending.length]);
    expect(gif.frameInfo(0).delay * 10).toBe(FRAME_MS);
    expect(gif.numFrames() * FRAME_MS).toBeLessThan(ROLLING_MS - 1000);
    afterOpening ??= played(gif, new Uint8Array(4 * WIDTH * HEIGHT), 0, OPENING.length);
    const last = played(gif, afterOpening.slice(), OPENING.length, gif.numFrames());
    expect(wrongPixels(last, drawMoment(ending.at(-1)))).toBeLessThan(20);
  });
});
