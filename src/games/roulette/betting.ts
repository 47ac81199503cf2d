import { type Chips, type Step, step } from '../game.ts';
import { type Amount, resolveAmount } from '../shared/amount.ts';
import type { RouletteEvent } from './events.ts';
import { checkLimits, chipFromRack, type LimitRefusal, mostOnEach } from './limits.ts';
import type { SpotId } from './spots.ts';
import {
  type Bet,
  hasChipsOnFelt,
  type RouletteSeat,
  type RouletteState,
  stacked,
  stacksOf,
  stakeOf,
  withSeat,
} from './state.ts';

/** Keeps the stored state small however often a chip is tapped. Older placements are undone as one. */
const UNDO_DEPTH = 50;

/** The same amount on each spot: the one given, or else the chip in hand. */
export function betsFor(
  { config }: RouletteState,
  seat: RouletteSeat,
  { wallet, allowance }: { wallet: Chips; allowance: Chips },
  spots: SpotId[],
  amount: Amount | undefined,
): Bet[] {
  // With no room left, "all" asks for the minimum, so that the refusal names the limit that is in the way.
  const most = Math.max(config.minChip, mostOnEach(spots, stacksOf(seat), Math.min(wallet, allowance), config));
  const each = amount
    ? resolveAmount(amount, { wallet, least: config.minChip, most })
    : chipFromRack(seat.chipInHand, config);
  return spots.map((spot) => ({ spot, amount: each }));
}

/** Places all of the bets or none. */
export function place(
  state: RouletteState,
  seat: RouletteSeat,
  wallet: Chips,
  bets: Bet[],
): Step<RouletteState, RouletteEvent> | LimitRefusal {
  const refusal = checkLimits(bets, stacksOf(seat), wallet, state.config);
  if (refusal) return refusal;

  const all = [...seat.placements, stacked(bets)];
  const placements = all.length > UNDO_DEPTH ? [stacked(all.slice(0, 2).flat()), ...all.slice(2)] : all;
  const playerId = seat.player.id;
  const opening: RouletteEvent[] = hasChipsOnFelt(state) ? [] : [{ type: 'roundStarted', audience: 'everyone' }];
  return step(
    withSeat(state, { ...seat, placements, isReady: false }),
    [{ kind: 'stake', playerId, amount: stakeOf(bets) }],
    [...opening, { type: 'betsPlaced', audience: 'everyone', playerId, bets }],
  );
}

/** Returns to the wallet the bets that `isTaken` picks; it is given each bet and the index of its placement. */
export function takeBack(
  state: RouletteState,
  seat: RouletteSeat,
  isTaken: (bet: Bet, placement: number) => boolean,
): Step<RouletteState, RouletteEvent> {
  const bets = stacked(seat.placements.flatMap((placed, index) => placed.filter((bet) => isTaken(bet, index))));
  if (bets.length === 0) return step(state);

  const placements = seat.placements
    .map((placed, index) => placed.filter((bet) => !isTaken(bet, index)))
    .filter((placed) => placed.length > 0);
  const playerId = seat.player.id;
  const hasRepeated = seat.hasRepeated && seat.lastBets.some((last) => !bets.some((bet) => bet.spot === last.spot));
  return step(
    withSeat(state, { ...seat, placements, isReady: false, hasRepeated }),
    [{ kind: 'refund', playerId, amount: stakeOf(bets) }],
    [{ type: 'betsTakenBack', audience: 'everyone', playerId, bets }],
  );
}
