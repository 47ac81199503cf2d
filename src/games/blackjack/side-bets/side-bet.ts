import type { Chips, Tier } from '../../game.ts';
import type { Card } from '../../shared/cards.ts';

/** What a spectator knows of one position's round. It is all that a side bet is given, so none can leak the hole card. */
export interface Seen {
  /** As they were dealt: a split does not change them. */
  first: Card;
  second: Card;
  /** The dealer's face-up cards. */
  dealer: readonly Card[];
  /** Null until the peek has settled it. */
  dealerHasBlackjack: boolean | null;
  /** The dealer's hand is face up and needs no more cards. */
  isDealerDone: boolean;
}

export interface SideBetOutcome {
  id: string;
  label: string;
  /** So many to 1 unless the server says otherwise, or a jackpot meter. */
  pays: number | Tier;
}

export const LOSS = 'LOSS';
export const UNKNOWN = 'UNKNOWN';

export interface SideBet {
  /** Settings, stored rounds and the feed use it, so it never changes. */
  id: string;
  name: string;
  /** What it is a bet on, for the list of side bets. */
  about: string;
  /** Which cards the odds must run through. `dealerPoints` is the dealer's whole hand, with no regard to suits. */
  needs: 'openingDeal' | 'dealerPoints';
  outcomes: readonly SideBetOutcome[];
  /** A progressive bet has one price, and each stake adds `feed` to every meter. */
  progressive?: { price: Chips; feed: Chips };
  /** The id of the best outcome, or LOSS. Null while cards still to be seen could change that. */
  score(seen: Seen): string | null;
}

/** So many to 1, by outcome. Jackpots are not in it. */
export type PayTable = Record<string, number>;

export function defaultPays({ outcomes }: SideBet): PayTable {
  return Object.fromEntries(outcomes.flatMap(({ id, pays }) => (typeof pays === 'number' ? [[id, pays]] : [])));
}
