// What Discord's screens and the live page both work out from a view.
import type { PokerSeatView, PokerTableView, PotResult, PublicSeat } from './views.ts';

export const isPlaying = ({ cards, table }: PokerSeatView): boolean =>
  cards.length > 0 && table.phase.name === 'playing';

/** A member with no chips must buy in, unless they have none because they are all in. */
export function buyInDue(view: PokerSeatView): PokerSeatView['buyIn'] {
  const { seat, buyIn } = view;
  return seat.stack + seat.adding === 0 && !isPlaying(view) && !seat.isLeaving ? buyIn : null;
}

export const isSittingThisOut = (view: PokerSeatView): boolean =>
  view.isSittingOut && (view.table.tournament !== null || !isPlaying(view));

/** The members whose buy-ins the table is waiting for, because it has too few players without them. */
export function awaitedBuyIns({ phase, seats }: PokerTableView): PublicSeat[] {
  return phase.name === 'waiting' && phase.on === 'players' ? seats.filter(({ absence }) => absence === 'noChips') : [];
}

/** Whether the result on show has left the whole tournament with one player. */
export function isDecided({ tournament, seats, phase }: PokerTableView): boolean {
  if (!tournament || phase.name !== 'result') return false;
  return tournament.playersLeft <= seats.length && seats.filter(({ stack }) => stack > 0).length === 1;
}

/** Pots in a row that went to the same players are told as one. */
export function joinedPots(pots: PotResult[]): PotResult[] {
  const whose = (pot: PotResult | undefined): string | undefined => pot?.winners.map(({ playerId }) => playerId).join();
  const joined: PotResult[] = [];
  for (const pot of pots) {
    const below = whose(joined.at(-1)) === whose(pot) ? joined.pop() : undefined;
    joined.push({ ...pot, amount: pot.amount + (below?.amount ?? 0), kicker: below?.kicker ?? pot.kicker });
  }
  return joined;
}
