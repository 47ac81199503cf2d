import { type Chips, total } from '../../../game.ts';
import type { HandView, Move } from '../../views.ts';
import { isRaise } from '../spot.ts';
import type { BoardGame } from './starters.ts';

export const RIVER = 3;

export interface Contender {
  /** An index into the hand's players, so a higher place acts later after the flop. */
  place: number;
  /** Their bet in this round, and the most that it could become. */
  bet: Chips;
  reach: Chips;
  paid: Chips;
  /** They have made a move of their own in this hand. A blind is not one. */
  hasActed: boolean;
}

/** The betting as it stood before one move, which anybody at the table could work out. */
export interface Situation {
  game: BoardGame;
  street: number;
  bigBlind: Chips;
  hasAnte: boolean;
  /** How many players were dealt in. */
  dealtIn: number;
  actor: Contender;
  rivals: Contender[];
  /** The pot, without any chips that the actor's stack is too short to win. */
  pot: Chips;
  currentBet: Chips;
  toCall: Chips;
  /** The most that the actor could bet in this round and be called. */
  reach: Chips;
  /** How many bets and raises this round has had, and the last of them. */
  raises: number;
  lastRaise: { place: number; cost: Chips; defenders: number } | null;
  /** The place that last raised in an earlier round. */
  aggressor: number | null;
}

/** The moves that a player chose. A fold may come out of turn, and a time-out says nothing about the cards. */
export const isChosen = ({ kind, timedOut }: Move): boolean => !timedOut && !kind.endsWith('Blind');

/** Sharp play needs blinds and free bet sizes, which dealer's choice does not have. */
export const suitsSharpPlay = ({ limit }: HandView): boolean => limit === 'noLimit' || limit === 'potLimit';

/** A big-blind ante is in the pot, but is not counted as paid by anybody. */
export const anteIn = ({ pot, players }: HandView): Chips => pot - total(players.map(({ paid }) => paid));

/** The situation of that player on that street, after the first `count` moves. */
export function situationAt(
  hand: HandView,
  count: number,
  { playerId, street }: Pick<Move, 'playerId' | 'street'>,
): Situation {
  const placeOf = (id: string): number => hand.players.findIndex(({ player }) => player.id === id);
  const all = hand.players.map(({ player, stack, paid }, place) => {
    const { won = 0 } = hand.result?.players.find((result) => result.playerId === player.id) ?? {};
    return { place, bet: 0, reach: stack + paid - won, paid: 0, hasActed: false, isIn: true };
  });
  const round: Pick<Situation, 'raises' | 'lastRaise' | 'aggressor'> = { raises: 0, lastRaise: null, aggressor: null };
  for (const move of hand.moves.slice(0, count)) {
    const mover = all[placeOf(move.playerId)] as (typeof all)[number];
    mover.paid += move.amount;
    mover.hasActed ||= !move.kind.endsWith('Blind');
    mover.isIn = move.kind !== 'fold';
    if (move.street < street) mover.reach -= move.amount;
    else mover.bet += move.amount;
    if (!isRaise(move)) continue;
    if (move.street < street) round.aggressor = mover.place;
    else {
      const defenders = all.filter((other) => other !== mover && other.isIn && other.hasActed).length;
      round.raises += 1;
      round.lastRaise = { place: mover.place, cost: move.amount, defenders: Math.max(1, defenders) };
    }
  }

  const actor = all[placeOf(playerId)] as Contender;
  const rivals = all.filter((other) => other !== actor && other.isIn);
  const ante = anteIn(hand);
  const currentBet = Math.max(street === 0 ? hand.minBet : 0, ...all.map(({ bet }) => bet));
  const reach = Math.min(actor.reach, Math.max(0, ...rivals.map((rival) => rival.reach)));
  return {
    game: hand.variant as BoardGame,
    street,
    bigBlind: hand.minBet,
    hasAnte: ante > 0,
    dealtIn: all.length,
    actor,
    rivals,
    pot: ante + total(all.map(({ paid }) => Math.min(paid, actor.paid - actor.bet + actor.reach))),
    currentBet,
    toCall: Math.max(0, Math.min(currentBet, reach) - actor.bet),
    reach,
    ...round,
  };
}

export const isInPosition = ({ actor, rivals }: Situation): boolean => rivals.every(({ place }) => place < actor.place);

/** Before the flop, a player who is not yet in the pot has no duty to defend it. The big blind has, against one raise. */
export const isCold = ({ street, actor, bigBlind, raises }: Situation): boolean =>
  street === 0 && !actor.hasActed && (actor.bet < bigBlind || raises > 1);

/** A bet or a raise, as a bluff would see it. */
export interface Wager {
  cost: Chips;
  /** The pot that it wins if everybody folds, and the pot after one call. */
  reward: Chips;
  calledPot: Chips;
  isAllIn: boolean;
  /** There was already a bet to call. */
  isRaise: boolean;
  defenders: number;
}

export const BET_SIZES = ['smallBets', 'bets', 'overbets'] as const;
/** As shares of the pot, a bet is small below the first of these, and an overbet above the second. */
const SIZE_BORDERS = { small: 0.45, over: 1.2 };

export function sizeOf({ cost, reward }: Wager): (typeof BET_SIZES)[number] {
  if (cost < SIZE_BORDERS.small * reward) return 'smallBets';
  return cost > SIZE_BORDERS.over * reward ? 'overbets' : 'bets';
}

/** Before the flop, the worst hand still wins about this share of a pot that is called all in. */
const WORST_EQUITY = { holdem: 0.3, omaha: 0.36 };
/** It collects only this much of that share if there are bets to come. */
const COLLECTED = 0.65;

/** By street, a bluff that raises a bet still wins about this share of the pot when it is called. */
const RAISE_SALVAGE = [0, 0.13, 0.07, 0];

/** The share of their range that each defender must keep, so that a bluff with the worst hand only breaks even. */
export function defenceAgainst({ game, street }: Situation, wager: Wager): number {
  const { cost, reward, calledPot, isAllIn, isRaise, defenders } = wager;
  // A first bet has outs too, but it would have had them after a check, so they are no reason to bluff.
  const afterFlop = isRaise ? (RAISE_SALVAGE[street] as number) : 0;
  const salvage = calledPot * (street === 0 ? WORST_EQUITY[game] * (isAllIn ? 1 : COLLECTED) : afterFlop);
  const loss = Math.max(0, cost - salvage);
  return 1 - (loss / (loss + reward)) ** (1 / defenders);
}

export function wagerTo({ actor, rivals, pot, currentBet, reach }: Situation, to: Chips): Wager {
  const called = Math.min(to, reach);
  const cost = called - actor.bet;
  const defenders = Math.max(1, rivals.filter(({ hasActed }) => hasActed).length);
  return {
    cost,
    reward: pot,
    calledPot: pot + cost + called - currentBet,
    isAllIn: to >= reach,
    isRaise: currentBet > 0,
    defenders,
  };
}

/** The bet or raise that the actor faces, cut down to what their stack could call. */
export function wagerFaced({ actor, rivals, pot, currentBet, toCall, reach, raises, lastRaise }: Situation): Wager {
  const uncallable = currentBet - actor.bet - toCall;
  const cost = Math.max(toCall, (lastRaise?.cost ?? 0) - uncallable);
  const isAllIn = currentBet >= reach || rivals.some((rival) => rival.bet === currentBet && rival.bet === rival.reach);
  return {
    cost,
    reward: Math.max(1, pot - cost),
    calledPot: pot + toCall,
    isAllIn,
    isRaise: raises > 1,
    defenders: lastRaise?.defenders ?? 1,
  };
}
