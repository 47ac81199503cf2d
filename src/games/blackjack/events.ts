import type { Chips, Player, PlayerId, PlayerResult, Step } from '../game.ts';
import type { Card, DealtCard } from '../shared/cards.ts';
import type { Decision } from './moves.ts';
import type { Bets, BlackjackConfig, BlackjackState, SeatResult } from './state.ts';

type Public<Type, Facts = unknown> = { type: Type; audience: 'everyone' } & Facts;
/**
 * This copies the interface into a plain type, because `RoundEvent` needs an index signature and interfaces have none.
 */
type Dealt = Pick<DealtCard, keyof DealtCard>;

/**
 * A round's whole record. `hand` counts a seat's hands from 0, as they lie at that moment: a split leaves the first
 * card in `hand` and moves the second to a new hand just after it.
 */
export type BlackjackEvent =
  | Public<'roundStarted'>
  /** The member's bets as they now stand. */
  | Public<'betsChanged', { playerId: PlayerId; bets: Bets }>
  | Public<'bettingClosed', { config: BlackjackConfig; seats: { index: number; player: Player; bets: Bets }[] }>
  | Public<'cardDealt', { playerId: PlayerId; hand: number } & Dealt>
  /** This records the up card, and each card that the dealer draws. */
  | Public<'dealerCardDealt', Dealt>
  | ({ type: 'holeCardDealt'; audience: 'nobody' } & Dealt)
  | Public<'insuranceOffered'>
  /** A stake of 0 means that the member declined. */
  | Public<'insuranceDecided', { playerId: PlayerId; stake: Chips; timedOut: boolean }>
  | Public<'peeked', { hasBlackjack: boolean }>
  | Public<'playBegan'>
  /** A hand that stands by itself (21, a bust, a split ace) has no decision. */
  | Public<'decided', { playerId: PlayerId; hand: number; decision: Decision; timedOut: boolean }>
  /** The member left. From here on the table stands and declines insurance for them. */
  | Public<'left', { playerId: PlayerId }>
  | Public<'holeCardTurned', Dealt>
  | Public<'roundEnded', { dealer: Card[]; seats: SeatResult[]; results: PlayerResult[] }>;

export type RoundStep = Step<BlackjackState, BlackjackEvent>;
