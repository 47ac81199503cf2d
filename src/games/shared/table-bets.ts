// The parts from which a game on the bet-then-deal kit builds its own betting and payout.
import { type Chips, type FundsRefusal, type Movement, type PlayerId, total } from '../game.ts';
import type { TableMove, TableSeat } from './bet-then-deal.ts';
import { freeChairs, seatOf } from './state.ts';

export type BettingObstacle = 'bettingClosed' | 'nothingPlaced' | 'nothingToRepeat';

/** Why a seat may not bet, be ready, repeat or clear. A game's `obstacleTo` adds its own reasons to these. */
export function obstacleToBetting(
  move: 'bet' | TableMove,
  facts: { isBetting: boolean; hasBet: boolean; hasLastBets: boolean },
): BettingObstacle | null {
  if (!facts.isBetting) return 'bettingClosed';
  if ((move === 'repeat' || move === 'again') && !facts.hasLastBets) return 'nothingToRepeat';
  return move === 'clear' && !facts.hasBet ? 'nothingPlaced' : null;
}

export type MinimumRefusal = FundsRefusal | { refused: 'belowMinimum'; least: Chips };

/**
 * Refuses a bet that is below the minimum. A member who could not afford the minimum is told that instead. `held` is
 * what they have on the table already that would count towards it.
 */
export function refuseBelowMinimum(least: Chips, wallet: Chips, held: Chips = 0): MinimumRefusal {
  return wallet + held < least ? { refused: 'noFunds', needed: least, wallet } : { refused: 'belowMinimum', least };
}

const CHIPS = [10, 50, 100, 500, 1000, 5000];

/**
 * The chips on offer, smallest first. If no standard chip from `least` to `most` is as small as `smallestAtMost`, a
 * chip worth `least` is added in front.
 */
export function chipRack(range: { least: Chips; most: Chips; smallestAtMost: Chips }): Chips[] {
  const rack = CHIPS.filter((chip) => chip >= range.least && chip <= range.most);
  return rack.some((chip) => chip <= range.smallestAtMost) ? rack : [range.least, ...rack];
}

/** The largest chip in the rack that is not above the wanted one, or else the smallest chip. */
export function nearestChip(rack: Chips[], wanted: Chips): Chips {
  return rack.findLast((chip) => chip <= wanted) ?? Math.min(...rack);
}

/** The events that go before a bet. The first bet on an empty table starts the round. */
export function openingEvents<Seat>(
  seats: Seat[],
  hasBet: (seat: Seat) => boolean,
): { type: 'roundStarted'; audience: 'everyone' }[] {
  return seats.some(hasBet) ? [] : [{ type: 'roundStarted', audience: 'everyone' }];
}

/** Settles a seat with the house, given what each bet won or lost, and then sends `payout` to the wallet. */
export function payoutMovements(playerId: PlayerId, nets: Chips[], payout: Chips): Movement[] {
  return [
    { kind: 'loss', playerId, amount: total(nets.map((net) => Math.max(0, -net))) },
    { kind: 'win', playerId, amount: total(nets.map((net) => Math.max(0, net))) },
    { kind: 'payout', playerId, amount: payout },
  ];
}

/**
 * The seats that stay after a payout. Nobody is ready, and each seat keeps its bets for Repeat. `betsOf` gives null
 * for a seat that sat the round out, which keeps its earlier bets.
 */
export function seatsAfterPayout<Seat extends TableSeat & { lastBets: unknown }>(
  seats: Seat[],
  betsOf: (seat: Seat) => Seat['lastBets'] | null,
): Seat[] {
  return seats
    .filter((seat) => !seat.isLeaving)
    .map((seat) => ({ ...seat, isReady: false, lastBets: betsOf(seat) ?? seat.lastBets }));
}

type InChair = Pick<TableSeat, 'index' | 'player'>;

/**
 * A result as it is shown beside these seats. Members are known by their chairs' colours, so each one's part follows
 * them to the chair that they have now. If that chair held the part of a member who has left, it moves to a spare one.
 */
export function inPresentChairs<Result extends { seats: InChair[] }>(result: Result, seats: InChair[]): Result {
  const parts = result.seats.map((part) => ({
    ...part,
    index: seatOf({ seats }, part.player.id)?.index ?? part.index,
  }));
  for (const part of parts) {
    if (seatOf({ seats }, part.player.id) || parts.every((other) => other === part || other.index !== part.index))
      continue;
    part.index = freeChairs({ seats: [...parts, ...seats] })[0] ?? freeChairs({ seats: parts })[0] ?? part.index;
  }
  return { ...result, seats: parts.sort((a, b) => a.index - b.index) };
}
