import { describe, expect, it } from 'vitest';
import { SPOTS, spotById } from '../../src/games/roulette/spots.ts';
import { POCKETS, WHEEL } from '../../src/games/roulette/wheel.ts';
import { FELT, fitTo, STAGE } from '../../src/live/layout.ts';
import { ballAt, knocks, MEETS_FRETS_MS, rotorAt, SETTLES_MS, SPIN_MS } from '../../src/live/roulette/ball.ts';
import { chipsAt, GRIDS, numeralAt, spotAt, spotBeside } from '../../src/live/roulette/grid.ts';
import { POCKET_ANGLE, RADIUS } from '../../src/render/roulette/wheel.ts';

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

describe.each(['tall', 'wide'])('the %s felt', (layout) => {
  const grid = GRIDS[layout];

  it('snaps to each of the 161 spots from six pixels to any side of its chips', () => {
    const missed = SPOTS.flatMap((spot) => {
      const { x, y } = chipsAt(grid, spot);
      const hits = DIRECTIONS.map((way) => spotAt(grid, { x: x + 6 * way.x, y: y + 6 * way.y })?.id);
      return hits.every((id) => id === spot.id) ? [] : `${spot.id}: ${hits}`;
    });
    expect([SPOTS.length, missed]).toEqual([161, []]);
  });

  it('takes a press on a numeral for that number, and one on the line between two for their split', () => {
    expect(POCKETS.map((pocket) => spotAt(grid, numeralAt(grid, pocket)).id)).toEqual(POCKETS);
    const [upper, lower] = [numeralAt(grid, '17'), numeralAt(grid, '20')];
    expect(spotAt(grid, { x: (upper.x + lower.x) / 2, y: (upper.y + lower.y) / 2 }).id).toBe('17-20');
  });

  it('has no spot off the felt, so that lifting there cancels', () => {
    const outside = [grid.at(6, 3.2), grid.at(-1.2, 1), grid.at(13.2, 1), grid.at(6, -1.7), grid.at(12.6, -0.6)];
    expect(outside.map((at) => spotAt(grid, at))).toEqual(outside.map(() => undefined));
  });

  it('leads to every spot by the arrow keys', () => {
    const reached = new Set([spotById('17')]);
    for (const spot of reached) for (const way of DIRECTIONS) reached.add(spotBeside(grid, spot, way));
    expect(SPOTS.filter((spot) => !reached.has(spot)).map(({ id }) => id)).toEqual([]);
  });

  it('keeps every chip inside the part of the stage that the display leaves free', () => {
    const { x, y, width, height } = FELT[layout];
    const reach = grid.chipSize / 2;
    const isInside = (at) =>
      at.x - reach >= x && at.x + reach <= x + width && at.y - reach >= y && at.y + reach <= y + height;
    expect(SPOTS.filter((spot) => !isInside(chipsAt(grid, spot))).map(({ id }) => id)).toEqual([]);
  });
});

it.each([
  [360, 640, 'tall'],
  [390, 800, 'tall'],
  [1280, 720, 'wide'],
  [5120, 1440, 'wide'],
])('fills one side of a window of %i by %i, and stays within the other', (width, height, layout) => {
  const fit = fitTo(width, height);
  const shares = [(STAGE[layout].width * fit.scale) / width, (STAGE[layout].height * fit.scale) / height];
  expect(fit.layout).toBe(layout);
  expect(Math.max(...shares)).toBeCloseTo(1);
});

describe('the ball', () => {
  it('settles in the pocket that was drawn, and stays there as the rotor stops', () => {
    for (const ms of [SETTLES_MS, SETTLES_MS + 200, SPIN_MS]) {
      const balls = WHEEL.map((pocket) => ballAt(pocket, ms));
      expect(balls.map(({ angle }) => WHEEL[Math.round((angle - rotorAt(ms)) / POCKET_ANGLE)])).toEqual(WHEEL);
      expect(new Set(balls.map(({ radius }) => radius))).toEqual(new Set([RADIUS.pocket]));
    }
  });

  it('runs on the track, slows, spirals in and hops, without a jump', () => {
    const path = Array.from({ length: SPIN_MS / 10 }, (_, step) => ballAt('17', step * 10));
    const steps = path
      .slice(1)
      .map((ball, at) => ({ in: path[at].radius - ball.radius, on: path[at].angle - ball.angle }));
    const onTrack = steps.slice(0, MEETS_FRETS_MS / 10);
    expect(path[200].radius).toBe(RADIUS.track);
    expect(onTrack.every((step, at) => step.in >= 0 && step.on > 0 && step.on < (onTrack[at - 1]?.on ?? 1))).toBe(true);
    expect(steps.filter((step, at) => step.in < 0 && steps[at - 1].in >= 0)).toHaveLength(4);
    expect(Math.max(...steps.map((step) => Math.abs(step.in)))).toBeLessThan(8);
  });

  it('clicks just as it crosses a fret', () => {
    const clicks = knocks().filter(({ sound }) => sound === 'fret');
    expect(clicks.length).toBeGreaterThan(10);
    for (const { atMs } of clicks)
      expect(((ballAt('0', atMs).angle - rotorAt(atMs)) / POCKET_ANGLE) % 1).toBeCloseTo(0.5);
  });
});
