import type { Chips, Player, PlayerId, PlayerResult, Step } from '../game.ts';
import type { Card, DealtCard } from '../shared/cards.ts';
import type { Decision } from './moves.ts';
import type { Bets, BlackjackConfig, BlackjackState, SeatResult } from './state.ts';

type Public<Type, Facts = unknown> = { type: Type; audience: 'everyone' } & Facts;
/** An interface has no index signature, which `RoundEvent` asks for. */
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
  /** The up card, and each that the dealer draws. */
  | Public<'dealerCardDealt', Dealt>
  | ({ type: 'holeCardDealt'; audience: 'nobody' } & Dealt)
  | Public<'insuranceOffered'>
  /** A stake of 0 declines. */
  | Public<'insuranceDecided', { playerId: PlayerId; stake: Chips; timedOut: boolean }>
  | Public<'peeked', { hasBlackjack: boolean }>
  | Public<'playBegan'>
  /** A hand that stands by itself (21, a bust, a split ace) has no decision. */
  | Public<'decided', { playerId: PlayerId; hand: number; decision: Decision; timedOut: boolean }>
  /** From here on the member stands and declines insurance, unasked. */
  | Public<'left', { playerId: PlayerId }>
  | Public<'holeCardTurned', Dealt>
  | Public<'roundEnded', { dealer: Card[]; seats: SeatResult[]; results: PlayerResult[] }>;

export type RoundStep = Step<BlackjackState, BlackjackEvent>;
