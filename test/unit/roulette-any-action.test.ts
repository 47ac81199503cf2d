import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rouletteAction } from '../../src/games/roulette/actions.ts';
import { roulette } from '../../src/games/roulette/rules.ts';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { anyAction, tryAnyActions, typesIn } from '../support/any-action.ts';
import { bet, DEFAULT_CONFIG } from '../support/roulette.ts';

const HIGH_LIMITS = { minChip: 1, maxInside: 10 ** 9, maxOutside: 10 ** 9, maxRound: 10 ** 9, houseEdge: 777 };

it('answers any action that parses with a sound step or a refusal, in every phase', () => {
  const { phases, accepted } = tryAnyActions({
    rules: roulette,
    actions: anyAction(rouletteAction, fc.constantFrom(...SPOTS.map(({ id }) => id))),
    configs: [DEFAULT_CONFIG, { ...DEFAULT_CONFIG, ...HIGH_LIMITS }],
    sensible: (_, chance) => (chance() < 0.6 ? bet('red', 10) : { type: 'ready' }),
    phaseOf: ({ phase }) => (phase.isPayingOut ? 'payingOut' : phase.name),
    runs: 20,
  });
  expect(phases).toEqual(['betting', 'noMoreBets', 'payingOut', 'rolling']);
  expect(accepted).toEqual(typesIn(rouletteAction));
});

it.each([[[]], [['37']], [['constructor']]])('does not parse a bet on the spots %j', (spots) => {
  expect(rouletteAction.safeParse({ type: 'bet', spots }).success).toBe(false);
});
