import * as z from 'zod';
import type { GameDefinition } from '../definition.ts';
import { type BetSettings, betSettings } from '../shared/bet-limits.ts';
import type { Card } from '../shared/cards.ts';
import { cardField, type OpenProofSpec } from '../shared/proofs.ts';
import type { SoloRulesTypes } from '../shared/solo.ts';
import { HAND_SIZE } from './hands.ts';
import { deckOf, type VideoPokerParts, videoPoker, videoPokerAction } from './rules.ts';

export interface VideoPokerTypes extends SoloRulesTypes<VideoPokerParts> {
  settings: BetSettings<'videopoker'>;
  /** Every card that left the deck: the deal, and then the draw. */
  outcome: { cards: Card[] };
  move: 'draw';
}

/** This is what `baize odds` computes. It takes seconds, which is too long to spend on each `/rules`. */
export const BEST_RETURN_PERCENT = 99.543904;

const proof: OpenProofSpec<VideoPokerTypes['event'], VideoPokerTypes['outcome']> = {
  kind: 'open',
  fields: { cards: z.array(cardField).max(2 * HAND_SIZE) },
  outcomeOf: (events) => ({ cards: events.flatMap((event) => ('cards' in event ? event.cards : [])) }),
  checksumLines: ({ cards }) => cards,
  flawIn({ cards }, shuffle) {
    const deck = deckOf(shuffle);
    const wrong = cards.findIndex((card, position) => card !== deck[position]);
    if (wrong < 0) return undefined;
    return { field: `cards[${wrong}]`, problem: (t, field) => t('videopoker.proof.wrongCard', { field }) };
  },
  summary: ({ cards }) => [
    `Dealt: ${cards.slice(0, HAND_SIZE).join(' ') || 'none'}`,
    `Drawn: ${cards.slice(HAND_SIZE).join(' ') || 'none'}`,
  ],
};

export const VIDEO_POKER: GameDefinition<VideoPokerTypes> = {
  id: 'videopoker',
  rules: videoPoker,
  action: videoPokerAction,
  stakes: [''],
  seating: () => 'solo',
  settings: betSettings('videopoker', (t) => t('videopoker.title')),
  proof,
  opponent: 'house',
  housePlayers: null,
  tournaments: null,
  expectedEdge: () => 100 - BEST_RETURN_PERCENT,
  isEdgeExact: false,
  playersIn: (event) => ('playerId' in event ? [{ playerId: event.playerId }] : []),
  moveIn: (event) =>
    event.type === 'decided' ? { playerId: event.playerId, move: 'draw', timedOut: event.timedOut } : null,
  feed: null,
};
