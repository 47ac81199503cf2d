import { isDeepStrictEqual } from 'node:util';
import type { FeedMessage, PublicStep } from '../definition.ts';
import type { BlackjackEvent } from './events.ts';
import type { BlackjackRulesTypes } from './rules.ts';
import { findSideBet } from './side-bets/catalogue.ts';
import type { BlackjackTableView, DealerView, HandView, Position, SideBetView } from './views.ts';

/** One commit can pass through several phases, as when a blackjack is dealt and paid at once. */
const STATE_AFTER: Partial<Record<BlackjackEvent['type'], string>> = {
  roundStarted: 'betting',
  insuranceOffered: 'insurance',
  playBegan: 'playing',
  holeCardTurned: 'dealer',
};

const message = (name: string, body: FeedMessage['body']): FeedMessage => ({ topic: `blackjack/${name}`, body });
const stateChanged = (state: string): FeedMessage => message('state_changed', { state });

export function blackjackMessages({ before, after, events, isVoid }: PublicStep<BlackjackRulesTypes>): FeedMessage[] {
  if (isVoid) return ending(before && feltOf(before), 'void');
  if (!before || !after || events.length === 0) return [];

  const finished = events.some(({ type }) => type === 'roundEnded') ? after.lastRound : null;
  const [was, is] = [feltOf(before), finished ?? feltOf(after)];
  // A round whose bets were all taken back starts again. Its phase was betting throughout, so that is no change.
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

/** The deal is one commit, but the feed also reports the moment at which every hand has only its first card. */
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

// Overlays depend on these field names, so none may be renamed or removed. See docs/operators/feed.md.

type Body = Record<string, unknown>;

/** The dealer, and the positions that have chips on the felt. */
interface Felt {
  dealer: DealerView;
  seats: Position[];
}

function liveBody({ dealer, seats }: Felt): Body {
  return {
    dealer: dealerOf(dealer),
    players: seats.map((seat) => ({
      ...whoIs(seat),
      bet: seat.bet,
      insurance: seat.insurance.stake,
      side_bets: seat.sideBets.filter(({ stake }) => stake > 0).map(({ id, stake }) => ({ side_bet_id: id, stake })),
      hands: seat.hands.map(handOf),
    })),
  };
}

function resultsBody(seats: Position[]): Body {
  return {
    players: seats.map((seat) => ({ position: seat.index + 1, side_bet_results: seat.sideBets.map(resultOf) })),
  };
}

/** A void round has no outcomes, and every net is 0: its stakes went back. */
function summaryBody(felt: Felt | undefined, state: 'finished' | 'void'): Body {
  const isPaid = state === 'finished';
  const paid = (net: number | null): number => (isPaid ? (net ?? 0) : 0);
  return {
    state,
    dealer: felt ? dealerOf(felt.dealer) : null,
    players: (felt?.seats ?? []).map((seat) => ({
      ...whoIs(seat),
      staked: seat.staked,
      net: paid(seat.net),
      insurance: { stake: seat.insurance.stake, net: paid(seat.insurance.net) },
      hands: seat.hands.map((hand) => ({
        ...handOf(hand),
        outcome: isPaid ? hand.outcome : null,
        net: paid(hand.net),
      })),
      side_bet_results: seat.sideBets.map((bet) => ({
        ...resultOf(bet),
        result: isPaid && bet.result.type === 'SideBetDetermined' ? bet.result : null,
        stake: bet.stake,
        net: paid(bet.net),
      })),
    })),
  };
}

function whoIs({ index, player }: Position): Body {
  return { position: index + 1, member_id: player.id, name: player.name };
}

function dealerOf({ cards, total, hasHoleCard }: DealerView): Body {
  return { cards, total: total.points, is_soft: total.isSoft, has_hole_card: hasHoleCard };
}

function handOf({ cards, total, stake }: HandView): Body {
  return { cards, total: total.points, is_soft: total.isSoft, stake };
}

function resultOf({ id, stake, result }: SideBetView): Body {
  return { side_bet_id: id, side_bet_name: findSideBet(id)?.fixedName ?? id, is_played: stake > 0, result };
}
