import * as z from 'zod';
import type { PlayerId } from '../../game.ts';
import { type Card, RANKS } from '../../shared/cards.ts';
import { cardSchema, counter } from '../../shared/state.ts';
import type { PokerEvent } from '../events.ts';
import { FACES, VARIANT_IDS, VARIANTS, type Variant } from '../variants.ts';
import { MOVE_KINDS } from '../views.ts';

const rules = z.object({
  variant: z.enum(VARIANT_IDS),
  isWild: z.boolean(),
  betting: z.discriminatedUnion('limit', [
    z.object({ limit: z.enum(['noLimit', 'potLimit']), minBet: counter }),
    z.object({ limit: z.literal('fixedLimit'), minBet: counter, bigBet: counter }),
    z.object({ limit: z.literal('listed'), minBet: counter, amounts: z.array(counter), maxRaises: counter }),
  ]),
  /**
   * `option` says what the player who brought it in may do if nobody raised: complete for free, pay to complete, or
   * nothing.
   */
  bringIn: z.object({ amount: counter, option: z.enum(['free', 'paid', 'none']) }).nullable(),
  maxDiscards: counter,
});

const player = z.object({
  id: z.string(),
  startingStack: counter,
  stack: counter,
  /** Their total in this betting round, `credit` included. */
  bet: counter,
  /** The part of `bet` that came from a free completion, and so is not backed by chips. */
  credit: counter,
  /** The chips that they have in the pots, or in front of them. Dead antes do not count. */
  paid: counter,
  returned: counter,
  status: z.enum(['live', 'folded', 'out']),
  /** The bet to match just after they last acted. It is null if they have not acted since the last full raise. */
  actedAt: counter.nullable(),
  cards: z.array(z.object({ card: cardSchema, pack: z.string(), position: counter, face: z.enum(FACES) })).readonly(),
  isShown: z.boolean(),
});

const move = z.object({
  playerId: z.string(),
  street: counter,
  kind: z.enum(MOVE_KINDS),
  amount: counter,
  to: counter,
  isAllIn: z.boolean(),
  timedOut: z.boolean(),
});

const pot = z.object({
  amount: counter,
  winners: z.array(z.object({ playerId: z.string(), amount: counter })),
  kicker: z.enum(RANKS).optional(),
});

const result = z.object({
  isShowdown: z.boolean(),
  pots: z.array(pot),
  players: z.array(z.object({ playerId: z.string(), won: counter, returned: counter, net: z.int() })),
});

export const handSchema = z.object({
  rules,
  /** The players are listed clockwise from the button's left. */
  players: z.array(player).min(2),
  /** What the hand waits for. */
  stage: z.enum(['deal', 'bringIn', 'bet', 'draw', 'turnOver', 'showdown', 'over']),
  /** The index in `players` of the player whose turn it is. Before the deal, it is the player who will open. */
  turn: counter,
  /** An index into the variant's streets. It is -1 until the first cards are dealt. */
  street: z.int().min(-1),
  board: z.array(cardSchema).readonly(),
  /** Antes that go to the main pot, whoever paid them. */
  deadChips: counter,
  currentBet: counter,
  /** The size of this betting round's last full bet or raise, and how many there have been. */
  lastRaise: counter,
  fullBets: counter,
  /** In no peek, the index in `players` of the last player to turn a card. */
  lastTurner: counter,
  /** Where the next card comes from. After a reshuffle, only the cards in `only` are in the pack. */
  stock: z.object({ pack: counter, position: counter, only: z.array(cardSchema).nullable() }).readonly(),
  /** Discards and folded hands, since the last reshuffle. */
  muck: z.array(cardSchema).readonly(),
  moves: z.array(move).readonly(),
  result: result.nullable(),
});

export type Hand = z.infer<typeof handSchema>;
export type HandRules = Hand['rules'];
export type HandPlayer = Hand['players'][number];

/** A hand in progress and its events. The engine changes the hand in place, so pass it a copy made with `copyOf`. */
export interface Play {
  hand: Hand;
  events: PokerEvent[];
}

/** The engine assigns only to fields of the hand and of its players, so the copy can share everything deeper. */
export const copyOf = (hand: Hand): Hand => ({ ...hand, players: hand.players.map((player) => ({ ...player })) });

export const variantOf = (hand: Hand): Variant => VARIANTS[hand.rules.variant];
export const isLive = (player: HandPlayer): boolean => player.status === 'live';
export const canBet = (player: HandPlayer): boolean => isLive(player) && player.stack > 0;
export const actorOf = (hand: Hand): HandPlayer => hand.players[hand.turn] as HandPlayer;

export function playerIn(hand: Hand, id: PlayerId): HandPlayer | undefined {
  return hand.players.find((player) => player.id === id);
}

export function upCardsOf(player: HandPlayer): Card[] {
  return player.cards.filter(({ face }) => face === 'up').map(({ card }) => card);
}

/** Gives the turn to the first player who fits, clockwise from place `from`. Returns false if nobody fits. */
export function giveTurn(hand: Hand, stage: Hand['stage'], from: number, fits: (p: HandPlayer) => boolean): boolean {
  for (let offset = 0; offset < hand.players.length; offset += 1) {
    const place = (from + offset) % hand.players.length;
    if (fits(hand.players[place] as HandPlayer)) {
      hand.stage = stage;
      hand.turn = place;
      return true;
    }
  }
  return false;
}
