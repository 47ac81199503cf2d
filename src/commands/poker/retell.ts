import type { HandStarted, PokerEvent } from '../../games/poker/events.ts';
import { rankingOf } from '../../games/poker/variants.ts';
import type { Card, DealtCard } from '../../games/shared/cards.ts';
import { historyText, type NameOf } from '../../text/fairness/history.ts';
import { pokerStoryText as text } from '../../text/fairness/poker.ts';

const faces = ({ cards }: { cards: DealtCard[] }): Card[] => cards.map(({ card }) => card);

export function retellPoker(events: PokerEvent[], nameOf: NameOf): string[] {
  const start = events.find((event) => event.type === 'roundStarted');
  if (!start) return [];
  let heading: string | undefined;
  return events.flatMap((event, at) => {
    const before = heading;
    if ('street' in event && typeof event.street === 'number') heading = text.street(start.variant, event.street);
    if (event.type === 'ranked' || event.type === 'pot') heading = text.result;
    const [first = '', ...rest] = sentencesFor(event, start, events, at, nameOf);
    // As one section, so that no page ends on a heading.
    return [heading === before ? first : `${heading}\n${first}`, ...rest];
  });
}

function sentencesFor(
  event: PokerEvent,
  start: HandStarted,
  events: PokerEvent[],
  at: number,
  nameOf: NameOf,
): string[] {
  switch (event.type) {
    case 'roundStarted':
      return [
        text.game(event),
        ...event.players.map(({ playerId, stack, index }) =>
          text.seat(nameOf(playerId), stack, index === event.button),
        ),
      ];
    case 'ante':
    case 'returned':
      return [text[event.type](nameOf(event.playerId), event.amount)];
    case 'move':
      return [text.move(nameOf(event.playerId), event)];
    case 'dealt':
      return [text.dealt(nameOf(event.playerId), faces(event), event.face)];
    case 'board':
      return [text.board(events.slice(0, at + 1).flatMap((past) => (past.type === 'board' ? faces(past) : [])))];
    case 'discarded':
    case 'shown':
    case 'turned':
      return [text[event.type](nameOf(event.playerId), faces(event))];
    case 'reshuffled':
      return [text.reshuffled(event.count)];
    case 'ranked':
      return [text.ranked(nameOf(event.playerId), rankingOf(start.variant, start.isWild), event.hand)];
    case 'pot': {
      const pots = events.filter(({ type }) => type === 'pot');
      const winners = event.winners.map(({ playerId, amount }) => ({ name: nameOf(playerId), amount }));
      return [text.pot(pots.indexOf(event), pots.length, event.amount, winners)];
    }
    case 'roundEnded':
      return event.results
        .filter(({ staked, net }) => staked > 0 || net !== 0)
        .map(({ playerId, staked, net }) => historyText.result(nameOf(playerId), staked, net));
  }
}
