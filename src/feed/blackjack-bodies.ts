import type { DealerView, HandView, Position, SideBetView } from '../games/blackjack/positions.ts';

// The feed's field names are an interface that overlays are built on: they only ever grow. See docs/feed.md.

type Body = Record<string, unknown>;

/** The dealer, and the positions that have chips on the felt. */
export interface Felt {
  dealer: DealerView;
  seats: Position[];
}

export function liveBody({ dealer, seats }: Felt): Body {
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

export function resultsBody(seats: Position[]): Body {
  return {
    players: seats.map((seat) => ({ position: seat.index + 1, side_bet_results: seat.sideBets.map(resultOf) })),
  };
}

/** A void round has no outcomes, and every net is 0: its stakes went back. */
export function summaryBody(felt: Felt | undefined, state: 'finished' | 'void'): Body {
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

function resultOf({ id, name, stake, result }: SideBetView): Body {
  return { side_bet_id: id, side_bet_name: name, is_played: stake > 0, result };
}
