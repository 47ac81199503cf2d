import type { BlackjackEvent } from '../../games/blackjack/events.ts';
import { findSideBet } from '../../games/blackjack/side-bets/catalogue.ts';
import { totalOf } from '../../games/blackjack/totals.ts';
import type { PlayerId } from '../../games/game.ts';
import type { Card } from '../../games/shared/cards.ts';
import { blackjackStoryText as text } from '../../text/fairness/blackjack.ts';
import { historyText, type NameOf } from '../../text/fairness/history.ts';

type SeatResult = Extract<BlackjackEvent, { type: 'roundEnded' }>['seats'][number];

const sideBetName = (id: string): string => findSideBet(id)?.name ?? id;

export function retellBlackjack(events: BlackjackEvent[], nameOf: NameOf): string[] {
  return events.flatMap((event, at) => sentencesFor(event, events.slice(0, at), events.slice(at + 1), nameOf));
}

/** A player's card is told with the deal or the decision that brought it. */
function sentencesFor(
  event: BlackjackEvent,
  before: BlackjackEvent[],
  after: BlackjackEvent[],
  nameOf: NameOf,
): string[] {
  switch (event.type) {
    case 'roundStarted':
    case 'cardDealt':
    case 'holeCardDealt':
    case 'playBegan':
      return [];
    case 'betsChanged': {
      const sides = event.bets.sides.map(({ id, stake }) => ({ name: sideBetName(id), stake }));
      return [text.bets(nameOf(event.playerId), event.bets.main, sides)];
    }
    case 'bettingClosed':
      return [
        text.deal,
        ...event.seats.map(({ player }) => text.dealt(nameOf(player.id), cardsNext(after, player.id))),
      ];
    case 'dealerCardDealt':
      return [before.some(({ type }) => type === event.type) ? text.drew(event.card) : text.upCard(event.card)];
    case 'insuranceOffered':
      return [text.insuranceOffered];
    case 'insuranceDecided':
      return [text.insurance(nameOf(event.playerId), event.stake, event.timedOut)];
    case 'peeked':
      return [text.peeked(event.hasBlackjack)];
    case 'decided': {
      const { playerId, decision, hand, timedOut } = event;
      const hasSplit = before.some(
        (past) => past.type === 'decided' && past.playerId === playerId && past.decision === 'split',
      );
      return [text.decided(nameOf(playerId), decision, hasSplit ? hand : null, cardsNext(after, playerId), timedOut)];
    }
    case 'left':
      return [text.left(nameOf(event.playerId))];
    case 'holeCardTurned':
      return [text.turned(event.card)];
    case 'roundEnded':
      return [
        text.dealerHas(event.dealer, totalOf(event.dealer).points),
        ...event.seats.flatMap((seat) => payouts(seat, nameOf)),
      ];
  }
}

/** What the player is dealt before anyone decides again. */
function cardsNext(after: BlackjackEvent[], playerId: PlayerId): Card[] {
  const end = after.findIndex(({ type }) => type === 'decided');
  return after
    .slice(0, end < 0 ? undefined : end)
    .flatMap((event) => (event.type === 'cardDealt' && event.playerId === playerId ? [event.card] : []));
}

function payouts({ player, staked, net, hands, insurance, sideBets }: SeatResult, nameOf: NameOf): string[] {
  return [
    historyText.result(nameOf(player.id), staked, net),
    ...hands.map((hand) => text.hand(hand, totalOf(hand.cards).points)),
    ...(insurance.stake > 0 ? [text.insured(insurance)] : []),
    ...sideBets
      .filter(({ stake }) => stake > 0)
      .map((bet) => {
        const outcome = bet.result.type === 'SideBetDetermined' ? bet.result.outcome : null;
        const hit = findSideBet(bet.id)?.outcomes.find(({ id }) => id === outcome);
        return text.sideBet(sideBetName(bet.id), bet, hit?.label);
      }),
  ];
}
