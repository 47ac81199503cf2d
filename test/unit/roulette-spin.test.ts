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

const PATCH = 6;
/** The GIF's 63 colours put a patch off by up to 8 levels of 255. */
const MOST_TINT = 11;

/** The most by which the mean colour of a small patch is off. It shows a change of paint, and ignores the GIF's grain. */
function worstTint(shown, meant) {
  const across = WIDTH / PATCH;
  const sums = new Int32Array((4 * across * HEIGHT) / PATCH);
  for (let at = 0; at < WIDTH * HEIGHT; at += 1) {
    const patch = Math.floor(at / WIDTH / PATCH) * across + Math.floor((at % WIDTH) / PATCH);
    for (let colour = 0; colour < 3; colour += 1)
      sums[4 * patch + colour] += shown[4 * at + colour] - meant[4 * at + colour];
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / PATCH ** 2;
}

const REMAKE = 'The spin differs from the drawing. Run `npx tsx scripts/make-spins.ts`';

function expectToShow(shown, moment) {
  const meant = drawMoment(moment);
  expect(wrongPixels(shown, meant), REMAKE).toBeLessThan(20);
  // A turning rotor is compressed too roughly for its tints to be compared.
  if (moment.rotor === 0) expect(worstTint(shown, meant), REMAKE).toBeLessThanOrEqual(MOST_TINT);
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
      expectToShow(shown, OPENING[frame]);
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
    expectToShow(last, ending.at(-1));
  });
});
