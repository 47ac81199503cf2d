import * as z from 'zod';
import type { GameDefinition } from '../definition.ts';
import { type BetSettings, betSettings } from '../shared/bet-limits.ts';
import { type Card, cardsText } from '../shared/cards.ts';
import { cardField, type OpenProofSpec } from '../shared/proofs.ts';
import { setting, wholeNumber } from '../shared/settings.ts';
import { EDGE_PERCENTS } from './bets.ts';
import { baccaratAction } from './betting.ts';
import { coupDealtBy, dealCoup, inOrderDealt, SIDES, totalOf } from './coup.ts';
import type { BaccaratEvent } from './events.ts';
import { type BaccaratRulesTypes, baccarat } from './rules.ts';

export interface BaccaratTypes extends BaccaratRulesTypes {
  settings: BetSettings<'baccarat'> & { 'baccarat.betting_seconds': number };
  /** The cards in the order dealt. There are none for a round that was not paid. */
  outcome: { cards: Card[] };
  move: 'betsPlaced' | 'betsTakenBack';
}

const limits = betSettings('baccarat', (t) => t('baccarat.title'));

const settings: GameDefinition<BaccaratTypes>['settings'] = {
  ...limits,
  keys: {
    ...limits.keys,
    'baccarat.betting_seconds': setting(wholeNumber(5, 300, [15, 30, 60]), 30, (t) => t('baccarat.bettingSeconds')),
  },
  configFor(values, stakes) {
    const { least, most } = limits.configFor(values, stakes);
    return { minBet: least, maxBet: most, bettingSeconds: values['baccarat.betting_seconds'] };
  },
};

const proof: OpenProofSpec<BaccaratEvent, BaccaratTypes['outcome']> = {
  kind: 'open',
  fields: { cards: z.array(cardField) },
  outcomeOf: (events) => ({
    cards: events.flatMap((event) => (event.type === 'roundEnded' ? inOrderDealt(event.coup) : [])),
  }),
  checksumLines: ({ cards }) => cards,
  // Nobody chooses whether to draw, so the proof also shows that no card was added or withheld.
  flawIn({ cards }, shuffle) {
    const dealt = cardsText(inOrderDealt(coupDealtBy(shuffle)));
    if (cards.length === 0 || cardsText(cards) === dealt) return undefined;
    return { field: 'cards', problem: (t, field) => t('baccarat.proof.wrongCards', { field, dealt }) };
  },
  summary({ cards }) {
    if (cards.length === 0) return ['Cards: none were paid'];
    const coup = dealCoup(cards);
    return SIDES.map((side) => `The ${side}'s hand: ${coup[side].join(' ')}, a total of ${totalOf(coup[side])}`);
  },
};

export const BACCARAT: GameDefinition<BaccaratTypes> = {
  id: 'baccarat',
  rules: baccarat,
  action: baccaratAction,
  stakes: [''],
  seating: () => 'shared',
  settings,
  proof,
  opponent: 'house',
  housePlayers: null,
  tournaments: null,
  // The true edge depends on which bets members choose, and this is the lowest.
  expectedEdge: () => EDGE_PERCENTS.banker,
  isEdgeExact: false,
  playersIn: (event) => ('playerId' in event ? [{ playerId: event.playerId }] : []),
  moveIn: (event) => ('playerId' in event ? { playerId: event.playerId, move: event.type, timedOut: false } : null),
  feed: null,
};
