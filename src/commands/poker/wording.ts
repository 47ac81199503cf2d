import type { Stage } from '../../discord/screen.ts';
import { isHousePlayer, SEAT_COUNT } from '../../games/game.ts';
import type { PokerTableView, PublicSeat } from '../../games/poker/views.ts';
import { lines } from '../../platform/text.ts';
import { departureLine, idleLine, playingLine, queueLine, resultLine } from '../../text/poker/seats.ts';
import { callLine, handLine, overBudgetNote, potLines } from '../../text/poker/table.ts';

// What the table's message and the panel both say.

const MOST_DEPARTURES = 3;

/** The hand and every seat, or between hands just the seats. */
export function playOf({ hand, seats, config }: PokerTableView): string {
  const seatOf = (playerId: string): PublicSeat | undefined => seats.find(({ player }) => player.id === playerId);
  const isIdle = (seat: PublicSeat): boolean => !hand?.players.some(({ player }) => player.id === seat.player.id);
  const lineOf = hand?.result ? resultLine : playingLine;
  const waiting = seats.filter(({ index }) => index >= SEAT_COUNT);
  const chairs = [
    ...(hand?.players.map((held) => ({ index: held.index, line: lineOf(held, hand, seatOf(held.player.id)) })) ?? []),
    ...seats
      .filter((seat) => seat.index < SEAT_COUNT && isIdle(seat))
      .map((seat) => ({ index: seat.index, line: idleLine(seat, hand !== null) })),
  ];
  return lines(
    hand && handLine(hand, config.stakes.game === 'dealers-choice'),
    ...chairs.sort((a, b) => a.index - b.index).map(({ line }) => line),
    waiting.length > 0 && queueLine(waiting),
    ...(hand?.result ? potLines(hand, hand.result) : []),
  );
}

/** Who has gone, and why. */
export function newsOf({ departures, house, phase }: PokerTableView): string[] {
  const isExplained = phase.name === 'waiting' && phase.on === 'players';
  const gone = departures.filter(({ reason }) => reason !== 'noMembers').slice(-MOST_DEPARTURES);
  return [
    ...gone.map((departure) => departureLine(departure, isHousePlayer(departure.player.id))),
    ...(house === 'overBudget' && !isExplained ? [overBudgetNote] : []),
  ];
}

export function callOf(view: PokerTableView, stage: Stage, readerId?: string): string {
  return callLine(view, view.clockKey ? stage.deadline(view.clockKey) : undefined, readerId);
}

/** The game being played, or else the table's. */
export const rulesTopicOf = ({ hand, config }: PokerTableView): string => hand?.variant ?? config.stakes.game;
