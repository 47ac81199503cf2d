import * as z from 'zod';
import type { GameDefinition } from '../definition.ts';
import { type BetSettings, betSettings } from '../shared/bet-limits.ts';
import type { OpenProofSpec } from '../shared/proofs.ts';
import {
  betAction,
  type InstantParts,
  playAction,
  type SoloEvent,
  type SoloRulesTypes,
  soloRules,
} from '../shared/solo.ts';
import { counter } from '../shared/state.ts';
import { LINES, REEL_LENGTH, REELS, returnOf, type Stops, stopsDrawnBy, symbolAt } from './machine.ts';
import { slotsOdds } from './odds.ts';

export interface Spin {
  stops: Stops;
}

export type SlotsParts = InstantParts<Spin>;

export interface SlotsTypes extends SoloRulesTypes<SlotsParts> {
  settings: BetSettings<'slots'>;
  outcome: Spin;
  move: 'spun';
}

const stopsSchema = z.array(counter.max(REEL_LENGTH - 1)).length(REELS.length);

const rules = soloRules<SlotsParts>({
  outcome: z.object({ stops: stopsSchema }),
  start({ bet }, context) {
    const stops = stopsDrawnBy(context.pack);
    return { outcome: { stops }, returned: returnOf(stops, bet) };
  },
});

const proof: OpenProofSpec<SoloEvent<Spin>, Spin> = {
  kind: 'open',
  fields: { stops: stopsSchema },
  outcomeOf: (events) => ({ stops: events.find((event) => event.type === 'roundEnded')?.outcome.stops ?? [] }),
  checksumLines: ({ stops }) => stops,
  flawIn({ stops }, shuffle) {
    const drawn = stopsDrawnBy(shuffle).join(', ');
    if (stops.join(', ') === drawn) return undefined;
    return { field: 'stops', problem: (t, field) => t('slots.proof.wrongStops', { field, drawn }) };
  },
  summary: ({ stops }) => [
    `Stops: ${stops.join(', ')}`,
    ...['Top', 'Middle', 'Bottom'].map(
      (name, row) => `${name} row: ${stops.map((stop, reel) => symbolAt(reel, stop, row)).join(' ')}`,
    ),
  ],
};

export const SLOTS: GameDefinition<SlotsTypes> = {
  id: 'slots',
  rules,
  action: z.discriminatedUnion('type', [playAction, betAction]),
  stakes: [''],
  seating: () => 'solo',
  settings: betSettings('slots', (t) => t('slots.title'), LINES.length),
  proof,
  opponent: 'house',
  housePlayers: null,
  tournaments: null,
  expectedEdge: () => 100 - slotsOdds().returnPercent,
  isEdgeExact: true,
  playersIn: (event) => ('playerId' in event ? [{ playerId: event.playerId }] : []),
  moveIn: (event) => ('playerId' in event ? { playerId: event.playerId, move: 'spun', timedOut: false } : null),
  feed: null,
};
