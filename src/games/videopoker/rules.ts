import * as z from 'zod';
import type { Context, PlayerId } from '../game.ts';
import { type Card, cardAt, DECK } from '../shared/cards.ts';
import type { Shuffle } from '../shared/proofs.ts';
import { betAction, playAction, type Settled, type SoloParts, type Stake, soloRules } from '../shared/solo.ts';
import { cardSchema, counter } from '../shared/state.ts';
import { HAND_SIZE, PAYING_HANDS, PAYS, payingHandOf } from './hands.ts';

export const DRAW_WITHIN_MS = 5 * 60 * 1000;

const hand = z.object({
  cards: z.array(cardSchema).length(HAND_SIZE),
  /** One flag for each of the cards. */
  held: z.array(z.boolean()).length(HAND_SIZE),
});

const outcome = hand.extend({
  made: z.enum(PAYING_HANDS).nullable(),
  /** What brought on the draw: the member's own press, or else what ended the hand for them. */
  cause: z.enum(['press', 'clock', 'leave', 'close']),
});

const move = z.discriminatedUnion('type', [
  // It says which way, so that two taps on one button cannot undo each other.
  z.object({ type: z.literal('hold'), place: counter.max(HAND_SIZE - 1), isHeld: z.boolean() }),
  z.object({ type: z.literal('draw') }),
]);

export const videoPokerAction = z.discriminatedUnion('type', [playAction, betAction, move]);

export type Hand = z.infer<typeof hand>;
export type Outcome = z.infer<typeof outcome>;

/** The cards of `dealt` and `drawn` are those that left the deck, in order. */
export type HandEvent = { audience: 'everyone' } & (
  | { type: 'dealt' | 'drawn'; cards: Card[] }
  | { type: 'decided'; playerId: PlayerId; held: Card[]; timedOut: boolean }
);

export interface VideoPokerParts extends SoloParts {
  choice: never;
  outcome: Outcome;
  round: Hand;
  roundView: Hand;
  move: z.infer<typeof move>;
  event: HandEvent;
  refusal: never;
}

export const deckOf = (shuffle: Shuffle): Card[] => shuffle('deck', DECK.length).map(cardAt);
export const heldCards = ({ cards, held }: Hand): Card[] => cards.filter((_, place) => held[place]);

export const videoPoker = soloRules<VideoPokerParts>({
  outcome,
  start(_stake, context) {
    const cards = deckOf(context.pack).slice(0, HAND_SIZE);
    return {
      round: { cards, held: cards.map(() => false) },
      events: [{ type: 'dealt', audience: 'everyone', cards }],
    };
  },
  decisions: {
    round: hand,
    limitMs: DRAW_WITHIN_MS,
    move: (round, action, stake, context) =>
      action.type === 'draw'
        ? draw(round, 'press', stake, context)
        : { round: { ...round, held: round.held.with(action.place, action.isHeld) } },
    finish: draw,
    view: ({ cards, held }) => ({ cards, held }),
  },
});

/** The rest of the deck is never stored. The round's pack is the same each time that it is asked for. */
function draw(
  dealt: Hand,
  cause: Outcome['cause'],
  { playerId, bet }: Stake,
  context: Context<unknown>,
): Settled<VideoPokerParts> {
  const { held } = dealt;
  const stock = deckOf(context.pack).slice(HAND_SIZE);
  const cards = dealt.cards.map((card, place) => (held[place] ? card : (stock.shift() as Card)));
  const made = payingHandOf(cards);
  return {
    outcome: { cards, held, made, cause },
    returned: made ? bet * PAYS[made] : 0,
    events: [
      { type: 'decided', audience: 'everyone', playerId, held: heldCards(dealt), timedOut: cause === 'clock' },
      { type: 'drawn', audience: 'everyone', cards: cards.filter((_, place) => !held[place]) },
    ],
  };
}
