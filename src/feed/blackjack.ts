import { isDeepStrictEqual } from 'node:util';
import type { BlackjackEvent } from '../games/blackjack/events.ts';
import type { Position } from '../games/blackjack/positions.ts';
import { findSideBet } from '../games/blackjack/side-bets/catalogue.ts';
import type { BlackjackTableView } from '../games/blackjack/views.ts';
import { type Felt, liveBody, resultsBody, summaryBody } from './blackjack-bodies.ts';
import type { FeedMessage, PublicStep } from './messages.ts';

export interface BlackjackStep extends PublicStep {
  before: BlackjackTableView | undefined;
  after: BlackjackTableView | undefined;
  events: BlackjackEvent[];
}

/** One commit can pass through several phases, as when a blackjack is dealt and paid at once. */
const STATE_AFTER: Partial<Record<BlackjackEvent['type'], string>> = {
  roundStarted: 'betting',
  insuranceOffered: 'insurance',
  playBegan: 'playing',
  holeCardTurned: 'dealer',
};

const message = (name: string, body: FeedMessage['body']): FeedMessage => ({ topic: `blackjack/${name}`, body });
const stateChanged = (state: string): FeedMessage => message('state_changed', { state });

export function blackjackMessages({ before, after, events, isVoid }: BlackjackStep): FeedMessage[] {
  if (isVoid) return ending(before && feltOf(before), 'void');
  if (!before || !after || events.length === 0) return [];

  const finished = events.some(({ type }) => type === 'roundEnded') ? after.lastRound : null;
  const [was, is] = [feltOf(before), finished ?? feltOf(after)];
  // A round whose bets were all taken back starts again, but has been in its betting all along.
  const news = events.filter(({ type }) => type !== 'roundStarted' || before.roundId === null);
  const live = liveBody(is);
  // A change of nickname is no reason for an update.
  const earlier = liveBody({ ...was, seats: was.seats.map((seat) => withNameFrom(is.seats, seat)) });
  return [
    ...news.flatMap(({ type }) => STATE_AFTER[type] ?? []).map(stateChanged),
    ...(isDeepStrictEqual(earlier, live) ? [] : [message('live_update', live)]),
    ...sideBetMessages(was.seats.filter(holdsCards), is.seats.filter(holdsCards)),
    ...(finished ? ending(finished, 'finished') : []),
  ];
}

/** The deal is one commit, but its first lap decides nothing, and the feed tells of that moment too. */
function sideBetMessages(was: Position[], is: Position[]): FeedMessage[] {
  if (is.every(({ sideBets }) => sideBets.length === 0)) return [];
  const bodies = (was.length > 0 ? [was, is] : [was, is.map(withOneCard), is]).map(resultsBody);
  return bodies
    .filter((body, at) => at > 0 && !isDeepStrictEqual(body, bodies[at - 1]))
    .map((body) => message('side_bet_results', body));
}

function ending(felt: Felt | undefined, state: 'finished' | 'void'): FeedMessage[] {
  return [stateChanged(state), message('round_summary', summaryBody(felt, state))];
}

function feltOf({ dealer, seats }: BlackjackTableView): Felt {
  return { dealer, seats: seats.filter(({ bet }) => bet > 0) };
}

const holdsCards = ({ hands }: Position): boolean => hands.length > 0;

function withOneCard(seat: Position): Position {
  const result = { type: 'NotYetDetermined' } as const;
  return { ...seat, sideBets: seat.sideBets.map((bet) => (findSideBet(bet.id) ? { ...bet, result } : bet)) };
}

function withNameFrom(seats: Position[], seat: Position): Position {
  return { ...seat, player: seats.find(({ player }) => player.id === seat.player.id)?.player ?? seat.player };
}
