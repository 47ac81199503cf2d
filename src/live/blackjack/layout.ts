// Lays a sight out on the felt: each chair's hands, and the cards and chips among them.
import { stakedSideBets } from '../../games/blackjack/names.ts';
import type { BlackjackRulesTypes } from '../../games/blackjack/rules.ts';
import { offeredSideBets } from '../../games/blackjack/side-bets/catalogue.ts';
import type { DealerView, Position } from '../../games/blackjack/views.ts';
import { type Chips, total } from '../../games/game.ts';
import type { Card } from '../../games/shared/cards.ts';
import type { PlacedChip } from '../../render/chips.ts';
import { type Box, centreOf } from '../../render/shapes.ts';
import { CHAIRS, chairFor } from '../chairs.ts';
import type { LaidCard } from '../dealt-cards.ts';
import type { Shown, Stake } from '../house-table/show.ts';
import type { Room } from '../scene.ts';
import { fan, type Plan, planFor, type SeatPlace, seatPlace } from './plan.ts';

export type BlackjackRoom = Room<BlackjackRulesTypes>;
export type ShownTable = Shown<BlackjackRulesTypes>;

export interface LaidSeat {
  position: Position;
  place: SeatPlace;
  isOwn: boolean;
}

export interface LaidTable {
  plan: Plan;
  roundId: string | null;
  dealer: DealerView;
  /** In a result, these are the members who played it, although some may have left. */
  seats: LaidSeat[];
  /** The ids of the side bets that have a spot. */
  sideBets: string[];
}

export function layOut(
  { layout, you }: Pick<BlackjackRoom, 'layout' | 'you'>,
  { sight: { view }, isResult }: ShownTable,
): LaidTable {
  const { roundId, dealer, seats } = (isResult && view.lastRound) || view;
  const sideBets = offeredSideBets(view.config.sideBets).map(({ id }) => id);
  const counts = CHAIRS.map((chair) => seats.find(({ index }) => index === chair)?.hands.length ?? 0);
  const plan = planFor(layout, chairFor(you, view), sideBets.length, counts);
  const laidSeat = (position: Position): LaidSeat => {
    const { index, player, hands, insurance } = position;
    const isOwn = player.id === you.id;
    // The member's own side bets lie on their spots, so only insurance needs the note.
    const hasNote = insurance.stake > 0 || (!isOwn && stakedSideBets(position).length > 0);
    const inPlay = hands.findIndex(({ isInPlay }) => isInPlay);
    return {
      position,
      isOwn,
      place: seatPlace(plan.place(index), hands.length, inPlay < 0 ? hands.length - 1 : inPlay, hasNote),
    };
  };
  return { plan, roundId, dealer, sideBets, seats: seats.map(laidSeat) };
}

/**
 * A split moves a hand's second card, so the first two of each hand are known by their faces, and counted if they are
 * alike. Later cards never move to another hand.
 */
function keyOfCard(hands: { cards: Card[] }[], hand: number, at: number): string {
  if (at > 1) return `${hand}.${at}`;
  const card = hands[hand]?.cards[at];
  const earlier = [0, 1].flatMap((turn) => hands.map(({ cards }) => cards[turn])).slice(0, at * hands.length + hand);
  return `${card} ${earlier.filter((other) => other === card).length}`;
}

/** The order is the deal's: two laps of the table, then the members' draws, the hole card turned, and the dealer's draws. */
export function cardsIn({ plan, roundId, dealer, seats }: LaidTable): LaidCard[] {
  const members = seats.flatMap(({ position: { player, hands }, place }) =>
    hands.flatMap(({ cards, outcome }, hand) => {
      const area = place.hands[hand]?.cards;
      const isDimmed = outcome === 'bust' || outcome === 'loss' || outcome === 'surrender';
      return (area ? fan(area, cards.length).cards : []).map((laid, at) => ({
        ...{ ...laid, card: cards[at] ?? null, isDimmed, turn: Math.min(at, 2) },
        key: `${roundId} ${player.id} ${keyOfCard(hands, hand, at)}`,
      }));
    }),
  );
  const dealers = fan(plan.dealer.cards, dealer.cards.length + Number(dealer.hasHoleCard)).cards.map((laid, at) => ({
    ...{ ...laid, card: dealer.cards[at] ?? null, key: `${roundId} dealer ${at}` },
    turn: at === 0 || dealer.hasHoleCard ? at : 2,
  }));
  return [...members, ...dealers].sort((a, b) => a.turn - b.turn);
}

export function sideChip({ x, y, width, height }: Box): PlacedChip {
  return { x: x + width - height / 2, y: y + height / 2 - 2, size: height - 14 };
}

export function stakesIn({ plan, roundId, seats, sideBets }: LaidTable): Stake[] {
  return seats.flatMap(({ position, place, isOwn }) => {
    const { index, player, bet, hands, insurance } = position;
    const stake = (name: string, amount: Chips, net: Chips | null, at: PlacedChip, isHidden = false): Stake => ({
      ...{ key: `${roundId} ${player.id} ${name}`, seat: index, isOwn, amount, at, isHidden },
      // A side bet can be decided early, but it is paid with the round.
      ...{ net: position.net === null ? null : net, home: centreOf(place.plate) },
    });
    const main = place.hands.map(({ chip, hasChip }, at) =>
      stake(`hand ${at}`, hands[at]?.stake ?? 0, hands[at]?.net ?? null, chip, !hasChip),
    );
    const onSpots = isOwn ? stakedSideBets(position).filter(({ id }) => sideBets.includes(id)) : [];
    const noted = [insurance, ...(isOwn ? [] : stakedSideBets(position))];
    return [
      ...(hands.length > 0 ? main : [stake('hand 0', bet, null, { ...place.circle, size: place.circle.size * 0.7 })]),
      ...onSpots.map(({ id, stake: amount, net }) =>
        stake(id, amount, net, sideChip(plan.sideSpot(sideBets.indexOf(id)))),
      ),
      stake('note', total(noted.map((one) => one.stake)), total(noted.map(({ net }) => net ?? 0)), place.noteChip),
    ].filter(({ amount }) => amount > 0);
  });
}
