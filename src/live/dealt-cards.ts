// Cards that fly from the dealer to their places, slide when their places change, and turn over.
import type { Card } from '../games/shared/cards.ts';
import { createCanvas, type Pen } from '../render/canvas.ts';
import { type CardOptions, drawCard, drawCardBack } from '../render/cards.ts';
import { type Box, boxAround, centreOf, type Point } from '../render/shapes.ts';
import { along, slowing } from './easing.ts';
import type { Room } from './scene.ts';
import type { Progress } from './timeline.ts';

export interface LaidCard extends CardOptions {
  /** It names the same card from sight to sight, so it should hold the round. */
  key: string;
  /** It is null while the card is face down. */
  card: Card | null;
  box: Box;
}

export interface DealtCards {
  /**
   * Starts to move whatever differs between two layouts of the table. New cards are dealt in the order listed. It
   * returns how long it will be until every card is at rest, so that totals and results can wait for that.
   */
  follow(before: LaidCard[], now: LaidCard[]): number;
  /** `dealer` is where new cards come from. All places are in the pen's units. */
  draw(pen: Pen, cards: LaidCard[], dealer: Point): void;
}

interface Motion {
  dealt?: Progress;
  turned?: Progress;
  slid?: { from: Point; progress: Progress };
}

const [DEAL_MS, TURN_MS, SLIDE_MS] = [280, 240, 180];
/** A deal of many cards is quicker, so that it never takes much of the first player's time. */
const [GAP_MS, LONGEST_DEAL_MS] = [170, 1500];

export function createDealtCards({ timeline, sound }: Pick<Room, 'timeline' | 'sound'>): DealtCards {
  let motions = new Map<string, Motion>();
  let restsAt = 0;

  return {
    follow(before, now) {
      const earlier = new Map(before.map((laid) => [laid.key, laid]));
      const changes = now.filter(({ key, card }) => !earlier.has(key) || (card && !earlier.get(key)?.card));
      const gapMs = Math.min(GAP_MS, LONGEST_DEAL_MS / changes.length);
      motions = new Map(now.map(({ key }) => [key, motions.get(key) ?? {}]));

      for (const laid of now) {
        const [motion, old] = [motions.get(laid.key) as Motion, earlier.get(laid.key)];
        if (old && (old.box.x !== laid.box.x || old.box.y !== laid.box.y))
          motion.slid = { from: centreOf(old.box), progress: timeline.move(SLIDE_MS) };
        if (!changes.includes(laid)) continue;
        const startMs = changes.indexOf(laid) * gapMs;
        const turnMs = startMs + (old ? 0 : DEAL_MS);
        if (!old) motion.dealt = timeline.move(DEAL_MS, startMs);
        if (laid.card) motion.turned = timeline.move(TURN_MS, turnMs);
        timeline.after(startMs, () => sound.play(old ? 'turn' : 'deal'));
        restsAt = Math.max(restsAt, performance.now() + turnMs + (laid.card ? TURN_MS : 0));
      }
      return Math.max(0, restsAt - performance.now());
    },

    draw(pen, cards, dealer) {
      for (const laid of cards) {
        const { dealt, turned, slid } = motions.get(laid.key) ?? {};
        if (dealt?.() === 0) continue;
        const place = slid ? along(slid.from, centreOf(laid.box), slowing(slid.progress())) : centreOf(laid.box);
        const box = boxAround(along(dealer, place, slowing(dealt?.() ?? 1)), laid.box.width, laid.box.height);
        const turn = turned?.() ?? 1;
        const side = { ...laid, box, card: turn < 0.5 ? null : laid.card };
        if (turn === 0 || turn === 1) drawSide(pen, side);
        else drawNarrowed(pen, side, Math.abs(Math.cos(turn * Math.PI)));
      }
    },
  };
}

function drawSide(pen: Pen, { card, box, ...options }: LaidCard): void {
  if (card) drawCard(pen, card, box, options);
  else drawCardBack(pen, box);
}

const scratch = createCanvas(1, 1);

/** Cards are cached at each zoom, so a turning one is drawn whole and then squeezed as a picture. */
function drawNarrowed(pen: Pen, laid: LaidCard, share: number): void {
  const { width, height } = laid.box;
  const zoom = pen.getTransform().a;
  Object.assign(scratch, { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) });
  const whole = scratch.getContext('2d');
  whole.scale(zoom, zoom);
  drawSide(whole, { ...laid, box: { x: 0, y: 0, width, height } });
  const narrowed = boxAround(centreOf(laid.box), width * share, height);
  pen.drawImage(scratch, narrowed.x, narrowed.y, narrowed.width, narrowed.height);
}
