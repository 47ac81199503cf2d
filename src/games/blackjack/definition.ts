import * as z from 'zod';
import type { GameDefinition } from '../definition.ts';
import { type Card, cardAt, DECK } from '../shared/cards.ts';
import { cardField, type OpenProofSpec } from '../shared/proofs.ts';
import { blackjackAction } from './actions.ts';
import type { BlackjackEvent } from './events.ts';
import { blackjackMessages } from './feed.ts';
import type { Decision } from './moves.ts';
import { type BlackjackRulesTypes, blackjack } from './rules.ts';
import { BLACKJACK_SETTINGS, type BlackjackSettings } from './settings.ts';
import type { BlackjackConfig } from './state.ts';

export interface BlackjackTypes extends BlackjackRulesTypes {
  settings: BlackjackSettings;
  outcome: { decks: number; cards: Card[] };
  move: Decision | 'betsChanged' | 'insuranceDecided' | 'left';
}

/** No table uses nearly so many. It bounds the work that a file can ask of the verifier. */
const MOST_DECKS = 100;

/** This is the edge with six decks, standing on soft 17, late surrender, doubling after a split, and 3:2. */
const BASE_EDGE_PERCENT = 0.334;
/** This is the share of hands that are a blackjack which the dealer does not match. */
const PAID_NATURALS_PERCENT = 4.53;

/** For main bets played by basic strategy. It adds up each rule's usual effect, which is good to about a tenth. */
function expectedEdge({ naturalPays, decks, hitsSoft17, surrender, doubleAfterSplit }: BlackjackConfig): number {
  const [win = 3, per = 2] = naturalPays.split(':').map(Number);
  return (
    BASE_EDGE_PERCENT +
    0.55 * (1 / 6 - 1 / decks) +
    (hitsSoft17 ? 0.197 : 0) +
    (surrender ? 0 : 0.072) +
    (doubleAfterSplit ? 0 : 0.14) +
    PAID_NATURALS_PERCENT * (3 / 2 - win / per)
  );
}

const proof: OpenProofSpec<BlackjackEvent, BlackjackTypes['outcome']> = {
  kind: 'open',
  fields: { decks: z.int().min(0).max(MOST_DECKS), cards: z.array(cardField) },
  outcomeOf(events) {
    const decks = events.find((event) => event.type === 'bettingClosed')?.config.decks ?? 0;
    // The hole card is recorded twice, and counts as it was turned over.
    const dealt = new Map(events.flatMap((event) => ('card' in event ? [[event.position, event.card]] : [])));
    return { decks, cards: [...dealt.values()] };
  },
  checksumLines: ({ decks, cards }) => [decks, ...cards],
  flawIn({ decks, cards }, shuffle) {
    const shoe = shuffle('shoe', decks * DECK.length).map(cardAt);
    const wrong = cards.findIndex((card, position) => card !== shoe[position]);
    if (wrong < 0) return undefined;
    return { field: `cards[${wrong}]`, problem: (t, field) => t('blackjack.proof.wrongCard', { field, decks }) };
  },
  summary: ({ decks, cards }) => [cards.length > 0 ? `Cards, from ${decks} decks: ${cards.join(' ')}` : 'Cards: none'],
};

export const BLACKJACK: GameDefinition<BlackjackTypes> = {
  id: 'blackjack',
  rules: blackjack,
  action: blackjackAction,
  stakes: [''],
  seating: () => 'shared',
  settings: BLACKJACK_SETTINGS,
  proof,
  opponent: 'house',
  housePlayers: null,
  tournaments: null,
  expectedEdge,
  isEdgeExact: false,
  playersIn: (event) => ('playerId' in event ? [{ playerId: event.playerId }] : []),
  moveIn(event) {
    if (!('playerId' in event) || event.type === 'cardDealt') return null;
    const move = event.type === 'decided' ? event.decision : event.type;
    return { playerId: event.playerId, move, timedOut: 'timedOut' in event && event.timedOut };
  },
  feed: blackjackMessages,
};
