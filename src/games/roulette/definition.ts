import * as z from 'zod';
import type { GameDefinition } from '../definition.ts';
import type { OpenProofSpec, Shuffle } from '../shared/proofs.ts';
import { rouletteAction } from './actions.ts';
import type { RouletteEvent } from './events.ts';
import { type RouletteRulesTypes, roulette } from './rules.ts';
import { ROULETTE_SETTINGS, type RouletteSettings } from './settings.ts';
import { type Pocket, WHEEL } from './wheel.ts';

export interface RouletteTypes extends RouletteRulesTypes {
  settings: RouletteSettings;
  /** The pocket is null for a round that was not paid. */
  outcome: { pocket: string | null };
  move: 'betsPlaced' | 'betsTakenBack';
}

/** A number pays 35 to 1 on a wheel of 38. */
const STANDARD_EDGE_PERCENT = (100 * 2) / 38;

export const pocketDrawnBy = (shuffle: Shuffle): Pocket => WHEEL[shuffle('wheel', WHEEL.length)[0] as number] as Pocket;

const proof: OpenProofSpec<RouletteEvent, RouletteTypes['outcome']> = {
  kind: 'open',
  fields: { pocket: z.string().nullable() },
  outcomeOf: (events) => ({ pocket: events.find((event) => event.type === 'roundEnded')?.pocket ?? null }),
  checksumLines: ({ pocket }) => (pocket === null ? [] : [pocket]),
  flawIn({ pocket }, shuffle) {
    const drawn = pocketDrawnBy(shuffle);
    if (pocket === null || pocket === drawn) return undefined;
    return { field: 'pocket', problem: (t, field) => t('roulette.proof.wrongPocket', { field, drawn }) };
  },
  summary: ({ pocket }) => [`Pocket: ${pocket ?? 'none was paid'}`],
};

export const ROULETTE: GameDefinition<RouletteTypes> = {
  id: 'roulette',
  rules: roulette,
  action: rouletteAction,
  stakes: [''],
  seating: () => 'shared',
  settings: ROULETTE_SETTINGS,
  proof,
  opponent: 'house',
  housePlayers: null,
  tournaments: null,
  expectedEdge: ({ houseEdge }) => Math.max(STANDARD_EDGE_PERCENT, houseEdge === 'standard' ? 0 : houseEdge / 100),
  isEdgeExact: true,
  playersIn: (event) => ('playerId' in event ? [{ playerId: event.playerId }] : []),
  moveIn: (event) => ('playerId' in event ? { playerId: event.playerId, move: event.type, timedOut: false } : null),
  feed: null,
};
