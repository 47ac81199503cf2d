import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blackjackAction } from '../../../src/games/blackjack/actions.ts';
import { blackjack } from '../../../src/games/blackjack/rules.ts';
import { anyAction, tryAnyActions, typesIn } from '../../support/any-action.ts';
import { ALL_SIDE_BETS, bet, configWith } from '../../support/blackjack.ts';

const SIDE_BET_IDS = fc.constantFrom(...ALL_SIDE_BETS.split(', '), 'HOT3', '__proto__', 'constructor');

function sensible(view, chance) {
  if (!view || view.moves.includes('bet')) return bet(100);
  if (view.moves.includes('insure')) return { type: 'insure', isTaken: chance() < 0.5 };
  return { type: view.moves.includes('split') ? 'split' : chance() < 0.3 ? 'hit' : 'stand' };
}

it('answers any action that parses with a sound step or a refusal, in every phase', () => {
  const { phases, accepted } = tryAnyActions({
    rules: blackjack,
    actions: anyAction(blackjackAction, fc.oneof({ arbitrary: SIDE_BET_IDS, weight: 4 }, fc.string())),
    configs: [
      configWith(),
      configWith({
        side_bets: `${ALL_SIDE_BETS}, HOT3`,
        decks: 4,
        min_bet: 1,
        max_bet: 10 ** 9,
        max_side_bet: 10 ** 9,
      }),
    ],
    sensible,
    phaseOf: ({ phase, isPayingOut }) => (isPayingOut ? 'payingOut' : phase),
    runs: 14,
  });
  expect(phases).toEqual(['betting', 'dealer', 'insurance', 'payingOut', 'playing']);
  expect(accepted).toEqual(typesIn(blackjackAction));
});
