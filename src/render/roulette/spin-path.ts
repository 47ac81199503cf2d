import type { Pocket } from '../../games/roulette/wheel.ts';
import { TURN } from '../shapes.ts';
import { angleToShow, type Ball, POCKET_ANGLE, RADIUS } from './wheel.ts';

/** Any faster, and at this frame rate the red and black would seem to run backwards. */
const ROTOR_TRAVEL = 0.72 * TURN;
const BALL_LAPS = 3.4;
/** As shares of the whole spin. */
const LEAVES_TRACK = 0.46;
const MEETS_FRETS = 0.62;
const SETTLES = 0.84;
const HOPS = 3;

const share = (progress: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (progress - from) / (to - from)));

/** Where the rotor and the ball are at a progress from 0 to 1. It is worked backwards from the pocket on top. */
export function spinAt(pocket: Pocket, progress: number): { rotor: number; ball: Ball } {
  const pocketAngle = -ROTOR_TRAVEL * (1 - progress) ** 1.6;
  const aheadOfPocket = BALL_LAPS * TURN * (1 - share(progress, 0, SETTLES)) ** 2.1;

  const drop = share(progress, LEAVES_TRACK, MEETS_FRETS) ** 2;
  const rattle = share(progress, MEETS_FRETS, SETTLES);
  const hop = Math.abs(Math.sin(rattle * HOPS * Math.PI)) * (1 - rattle);
  return {
    rotor: angleToShow(pocket) + pocketAngle,
    ball: {
      angle: pocketAngle + aheadOfPocket + hop * 0.3 * POCKET_ANGLE,
      radius: RADIUS.track + (RADIUS.pocket - RADIUS.track) * drop + hop * 80,
    },
  };
}
