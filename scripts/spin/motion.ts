import type { Pocket } from '../../src/games/roulette/wheel.ts';
import { angleOf, type Ball, RADIUS } from '../../src/render/roulette/wheel.ts';
import { TURN } from '../../src/render/shapes.ts';

// A turning rotor is nearly all of an animation's bytes. So it turns the same way in every spin, in the opening, and
// only the ending differs: the ball's last lap and its bounces into the pocket, across a rotor that has come to rest.

export interface Moment {
  /** The rotor's angle, which is 0 with the zero on top. */
  rotor: number;
  ball: Ball;
  /** The last moment names the pocket on a plaque. */
  result?: Pocket;
}

export const FRAME_MS = 40;
const OPENING_FRAMES = 89;
/** The rotor moves in every second frame. The ball costs little, and is fast, so it moves in all of them. */
const ROTOR_EVERY = 2;
/** If the rotor turned further, the red and black would seem to run backwards at its frame rate. */
const ROTOR_TRAVEL = 0.52 * TURN;
/** The ball's speed as the opening begins and as it ends, in angle a frame. */
const BALL_SPEED = { first: 0.066 * TURN, last: 0.038 * TURN };
/** The ball has left the track by the end of the opening, and has come down the bowl to this radius. */
const DROPPING_RADIUS = 404;
const LEAVES_TRACK = 0.8;
/** An ending takes the ball this far at least, and up to a lap further. */
const SHORTEST_RUN = 0.25 * TURN;
const ENDING_FRAMES = { fewest: 22, most: 42 };
/** This is a share of the ending. */
const MEETS_FRETS = 0.3;
const HOPS = 3;

const share = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

/** It is worked back from its end, where the ball passes twelve o'clock. */
export const OPENING: Moment[] = Array.from({ length: OPENING_FRAMES }, (_, frame) => {
  const last = OPENING_FRAMES - 1;
  const left = last - frame;
  const meanSpeed = BALL_SPEED.last + ((BALL_SPEED.first - BALL_SPEED.last) * left) / last / 2;
  const drop = share(frame / last, LEAVES_TRACK, 1) ** 2;
  return {
    rotor: -ROTOR_TRAVEL * ((left + (frame % ROTOR_EVERY)) / last) ** 1.5,
    ball: { angle: meanSpeed * left, radius: RADIUS.track + (DROPPING_RADIUS - RADIUS.track) * drop },
  };
});

export function endingIn(pocket: Pocket): Moment[] {
  const beyondShortest = (2 * TURN - angleOf(pocket) - SHORTEST_RUN) % TURN;
  const run = SHORTEST_RUN + beyondShortest;
  const { fewest, most } = ENDING_FRAMES;
  const frames = Math.round(fewest + ((most - fewest) * beyondShortest) / TURN);
  // This power makes the ball begin at the speed that the opening left it with.
  const braking = (BALL_SPEED.last * frames) / run;
  return Array.from({ length: frames }, (_, frame) => {
    const progress = (frame + 1) / frames;
    const drop = share(progress, 0, MEETS_FRETS) ** 1.5;
    const rattle = share(progress, MEETS_FRETS, 1);
    const hop = Math.abs(Math.sin(rattle * HOPS * Math.PI)) * (1 - rattle);
    const angle = -run * (1 - (1 - progress) ** braking);
    const radius = DROPPING_RADIUS + (RADIUS.pocket - DROPPING_RADIUS) * drop + hop * 80;
    return { rotor: 0, ball: { angle, radius }, result: progress === 1 ? pocket : undefined };
  });
}
