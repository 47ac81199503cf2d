import type { Chips, PlayerId, RoundEnded } from '../game.ts';
import type { DealtCard } from '../shared/cards.ts';
import type { Stakes } from './config.ts';
import type { Face, VariantId } from './variants.ts';
import type { Move, NamedHand, PotResult } from './views.ts';

type Public<Type extends string, Facts> = { type: Type; audience: 'everyone' } & { [Key in keyof Facts]: Facts[Key] };

export type HandStarted = Public<
  'roundStarted',
  {
    variant: VariantId;
    isWild: boolean;
    stakes: Stakes;
    /** The chair with the button. */
    button: number;
    /** The players are listed clockwise from the button's left, with their stacks before any ante or blind. */
    players: { playerId: PlayerId; name: string; index: number; stack: Chips }[];
  }
>;

/** A hand's whole record, in the order that things happened. `street` indexes the variant's streets. */
export type PokerEvent =
  | HandStarted
  | Public<'ante', { playerId: PlayerId; amount: Chips }>
  /** This records the blinds, the bring-in and every decision. */
  | Public<'move', Move>
  /**
   * A player gets one of these for each face that they are dealt on a street. Down cards are public once the hand is
   * shown.
   */
  | {
      type: 'dealt';
      audience: 'everyone' | 'nobody' | { only: PlayerId };
      playerId: PlayerId;
      street: number;
      face: Face;
      cards: DealtCard[];
    }
  | Public<'board', { street: number; cards: DealtCard[] }>
  /** This follows the `draw` move, which tells everyone how many cards were discarded. */
  | { type: 'discarded'; audience: { only: PlayerId }; playerId: PlayerId; cards: DealtCard[] }
  /** `count` discards were shuffled into the pack with this label. */
  | Public<'reshuffled', { pack: string; count: number }>
  /** A player's face-down cards were shown, at the showdown or because everyone is all in. */
  | Public<'shown', { playerId: PlayerId; cards: DealtCard[] }>
  /** A player turned over one card in no peek. */
  | Public<'turned', { playerId: PlayerId; cards: DealtCard[] }>
  /** An uncalled bet went back to the player. */
  | Public<'returned', { playerId: PlayerId; amount: Chips }>
  | Public<'ranked', { playerId: PlayerId; hand: NamedHand }>
  /** There is one of these for each pot, and the main pot comes first. */
  | Public<'pot', PotResult>
  | RoundEnded;
