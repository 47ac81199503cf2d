// Which cards lie where. A card keeps its key for as long as it is the same card, so only new ones are dealt.
import { facesOf, VARIANTS } from '../../games/poker/variants.ts';
import type { HandPlayerView, HandView, OwnCard } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { boardOf, cardsOf, faceOf } from '../../render/poker/build-scene.ts';
import type { Face } from '../../render/poker/scene.ts';
import type { Box } from '../../render/shapes.ts';
import type { LaidCard } from '../dealt-cards.ts';
import { type Plan, placeOf, spreadIn } from './places.ts';
import { ownChair, type Shown } from './shown.ts';

/** A card that is picked to be discarded stands this far above the others. */
const LIFT = 20;
const BOARD_CARD = { width: 116, pitch: 124 };

export const boardBox = ({ middle }: Plan, nth: number): Box => ({
  ...middle,
  x: middle.x + nth * BOARD_CARD.pitch,
  width: BOARD_CARD.width,
});

/** They are listed in the order in which they are dealt: one to each player in turn, and then the board. */
export function laidCards(t: Translator, plan: Plan, shown: Shown): LaidCard[] {
  const { view, seatView } = shown;
  const { hand } = view;
  if (!hand) return [];
  const laid = (name: string, face: Face | null, box: Box, strip?: number): LaidCard => ({
    ...{ key: `${hand.roundId} ${name}`, card: face?.card ?? null, box, strip },
    ...{ isDimmed: face?.isDimmed, banner: face?.isWild ? t('poker.picture.wild') : '' },
  });

  const hands = hand.players.map((held) => {
    const own = held.player.id === seatView?.seat.player.id && seatView.cards.length > 0 ? seatView.cards : null;
    const faces = own ? ownFaces(own, held, hand) : cardsOf(held, hand, true);
    const isOpen = own !== null || VARIANTS[hand.variant].family === 'noPeek' || faces.some(Boolean);
    return spreadIn(placeOf(plan, held.index, ownChair(shown)).cards, faces.length, isOpen).map(
      ({ box, strip }, nth) => {
        const name = own && hand.variant !== 'no-peek' ? own[nth]?.card : nameOfCard(held, hand, nth);
        const lifted = { ...box, y: box.y - (own?.[nth]?.isSelected ? LIFT : 0) };
        return laid(`${held.player.id} ${name}`, faces[nth] ?? null, lifted, strip);
      },
    );
  });
  const rounds = Array.from({ length: Math.max(...hands.map(({ length }) => length)) }, (_, nth) =>
    hands.flatMap((cards) => cards[nth] ?? []),
  );
  return [...rounds.flat(), ...boardOf(hand).map((face, nth) => laid(`board ${nth}`, face, boardBox(plan, nth)))];
}

function ownFaces(cards: OwnCard[], { status, showing }: HandPlayerView, hand: HandView): (Face | null)[] {
  const best = hand.result?.isShowdown ? showing?.best : undefined;
  const isOut = status === 'folded' || status === 'out';
  return cards.map(
    ({ card, isSelected }) => card && faceOf(card, hand, isOut || isSelected || best?.includes(card) === false),
  );
}

/** A folded hand keeps only its up cards. Nobody sees which cards were drawn, so the last ones stand for them. */
function nameOfCard({ status, cards, drawn }: HandPlayerView, { variant }: HandView, nth: number): string {
  const faces = VARIANTS[variant].streets.flatMap(facesOf);
  const position = (status === 'folded' ? [...faces.keys()].filter((one) => faces[one] !== 'down')[nth] : nth) ?? nth;
  return `${position} ${drawn.findLastIndex((count) => position >= cards.length - count)}`;
}
