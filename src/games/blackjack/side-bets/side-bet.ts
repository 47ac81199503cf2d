import type { MessageKey } from '../../../i18n/translator.ts';
import type { Chips, Tier } from '../../game.ts';
import type { Card } from '../../shared/cards.ts';

/** What a spectator knows of one seat's round. A side bet is given nothing else, so it cannot leak the hole card. */
export interface Seen {
  /** The first two cards as they were dealt. A split does not change them. */
  first: Card;
  second: Card;
  /** The dealer's face-up cards. */
  dealer: readonly Card[];
  /** This is null until the dealer has checked the hole card. */
  dealerHasBlackjack: boolean | null;
  /** The dealer's hand is face up and needs no more cards. */
  isDealerDone: boolean;
}

/** Only keys that are in the catalogue have this type, so a side bet without its messages does not compile. */
type SideBetMessage<Path extends string> = Extract<MessageKey, `blackjack.sideBets.${string}.${Path}`>;

export interface SideBetOutcome {
  id: string;
  name: SideBetMessage<`outcomes.${string}`>;
  /** The default multiplier, which a server can change, or the jackpot meter that pays. */
  pays: number | Tier;
}

export const LOSS = 'LOSS';
export const UNKNOWN = 'UNKNOWN';

export interface SideBet {
  /** Settings, stored rounds and the feed use it, so it never changes. */
  id: string;
  /**
   * The feed's `side_bet_name` and `baize odds` give this name. Programs read both, so it is never translated or
   * changed. Members see `name` instead.
   */
  fixedName: string;
  name: SideBetMessage<'name'>;
  /** This describes the bet in the side bets' menu and in the rules. */
  about: SideBetMessage<'about'>;
  /** The cards that the odds must enumerate. `dealerPoints` is the dealer's whole hand, ignoring suits. */
  needs: 'openingDeal' | 'dealerPoints';
  outcomes: readonly SideBetOutcome[];
  /** A progressive bet has one price, and each stake adds `feed` to every meter. */
  progressive?: { price: Chips; feed: Chips };
  /** The id of the best outcome, or LOSS. Null while cards still to be seen could change that. */
  score(seen: Seen): string | null;
}

/** The multiplier for each outcome id. Outcomes that pay a jackpot are left out. */
export type PayTable = Record<string, number>;

export function defaultPays({ outcomes }: SideBet): PayTable {
  return Object.fromEntries(outcomes.flatMap(({ id, pays }) => (typeof pays === 'number' ? [[id, pays]] : [])));
}
