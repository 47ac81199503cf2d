// The motion of one spin, worked back from the pocket that was drawn. The rotor ends with the zero on top.
import type { Pocket } from '../../games/roulette/wheel.ts';
import { angleOf, type Ball, POCKET_ANGLE, RADIUS } from '../../render/roulette/wheel.ts';
import { TURN } from '../../render/shapes.ts';
import { between, mix } from '../easing.ts';

/** The ball has settled by then, and the rotor a little later. */
export const SETTLES_MS = 6200;
export const SPIN_MS = 6700;
/** The ball leaves the track, and then meets the frets. */
const LEAVES_TRACK_MS = 3400;
export const MEETS_FRETS_MS = 4600;
/** Each hop is lower and shorter than the last. */
const HOPS = [
  { endsMs: 5150, height: 92 },
  { endsMs: 5570, height: 56 },
  { endsMs: 5880, height: 28 },
  { endsMs: 6080, height: 11 },
];
const ROTOR_TRAVEL = 2 * TURN;
/** How far the ball runs against the rotor. */
const BALL_TRAVEL = 7 * TURN;

/** Both slow down evenly, so the way that is left falls with the square of the time that is left. */
const wayLeft = (travel: number, ms: number, endsMs: number): number => travel * (1 - between(ms, 0, endsMs)) ** 2;

export const rotorAt = (ms: number): number => -wayLeft(ROTOR_TRAVEL, ms, SPIN_MS);

export function ballAt(pocket: Pocket, ms: number): Ball {
  const angle = rotorAt(ms) + angleOf(pocket) + wayLeft(BALL_TRAVEL, ms, SETTLES_MS);
  const spiral = mix(RADIUS.track, RADIUS.pocket, between(ms, LEAVES_TRACK_MS, MEETS_FRETS_MS) ** 2.5);
  const index = HOPS.findIndex(({ endsMs }) => ms < endsMs);
  const hop = HOPS[index];
  const inHop = hop ? between(ms, HOPS[index - 1]?.endsMs ?? MEETS_FRETS_MS, hop.endsMs) : 0;
  return { angle, radius: spiral + (hop?.height ?? 0) * 4 * inHop * (1 - inHop) };
}

export interface Knock {
  sound: 'fret' | 'bounce' | 'drop';
  atMs: number;
  strength: number;
}

/** A click as the ball passes each fret, a bounce as each hop begins, and the drop. */
export function knocks(): Knock[] {
  const frets = Math.floor(wayLeft(BALL_TRAVEL, MEETS_FRETS_MS, SETTLES_MS) / POCKET_ANGLE);
  const clicks = Array.from({ length: frets }, (_, fret): Knock => {
    const atMs = SETTLES_MS * (1 - Math.sqrt(((fret + 0.5) * POCKET_ANGLE) / BALL_TRAVEL));
    return { sound: 'fret', atMs, strength: mix(0.5, 1, fret / frets) };
  });
  const bounces = HOPS.map(
    (_, hop): Knock => ({ sound: 'bounce', atMs: HOPS[hop - 1]?.endsMs ?? MEETS_FRETS_MS, strength: 1 - hop * 0.2 }),
  );
  return [...clicks, ...bounces, { sound: 'drop', atMs: HOPS.at(-1)?.endsMs ?? SETTLES_MS, strength: 1 }];
}
