// The chips that slide between one sight and the next.
import type { HandView } from '../../games/poker/views.ts';
import { centreOf, type Point } from '../../render/shapes.ts';
import type { Slide } from '../sliding-chips.ts';
import { type Place, type Plan, placeOf } from './places.ts';
import { ownChair, type Shown } from './shown.ts';

const CHIP_SIZE = 50;

const potOf = ({ middle }: Plan): Point => ({ x: middle.x + middle.width - 120, y: middle.y + 50 });
const placeIn = (plan: Plan, shown: Shown, chair: number): Place => placeOf(plan, chair, ownChair(shown));

/** A bet goes in front of its player, and on to the pot when its betting round ends. One sound serves for all. */
export function betSlides(plan: Plan, before: HandView | null, now: Shown): Slide[] {
  const { hand } = now.view;
  if (!hand) return [];
  const earlier = before?.roundId === hand.roundId ? before : null;
  if (earlier?.result) return [];
  const slides = hand.players.flatMap(({ index, player, paid, bet }): Slide[] => {
    const was = earlier?.players.find((held) => held.player.id === player.id) ?? { paid: 0, bet: 0 };
    const [place, chips] = [placeIn(plan, now, index), { seat: index, size: CHIP_SIZE }];
    const isSwept = bet === 0 || hand.result !== null || hand.street !== earlier?.street;
    const to = bet > 0 && !hand.result ? place.bet : potOf(plan);
    return [
      ...(paid > was.paid ? [{ ...chips, from: centreOf(place.plate), to, sound: 'chip' as const }] : []),
      ...(was.bet > 0 && isSwept ? [{ ...chips, from: place.bet, to: potOf(plan), sound: 'slide' as const }] : []),
    ];
  });
  return slides.map((slide, nth) => (nth === 0 ? slide : { ...slide, sound: undefined }));
}

export function winSlides(plan: Plan, now: Shown): Slide[] {
  const { hand } = now.view;
  const winners = hand?.players.filter(({ player }) =>
    hand.result?.players.some(({ playerId, won }) => playerId === player.id && won > 0),
  );
  return (winners ?? []).map(({ index }, nth) => ({
    ...{ from: potOf(plan), to: centreOf(placeIn(plan, now, index).plate), size: CHIP_SIZE },
    sound: nth === 0 ? 'payout' : undefined,
  }));
}
