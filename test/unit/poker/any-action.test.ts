import { expect, it } from 'vitest';
import { pokerAction } from '../../../src/games/poker/actions.ts';
import { poker } from '../../../src/games/poker/rules.ts';
import { anyAction, tryAnyActions, typesIn } from '../../support/any-action.ts';
import { buyIn, pokerTable, randomDecision } from '../../support/poker.ts';

const WITH_HOUSE = { 'house.enabled': true, 'house.samples': 2, 'house.fill_to': 6 };
const STAKES = ['holdem-low', 'omaha-low', 'dealers-choice', 'dealers-choice', 'dealers-choice'];

function sensible(view, chance) {
  if (view?.options || view?.menu || view?.draw?.isTurn) return randomDecision(view, chance);
  return view?.seat.stack > 0 || chance() < 0.5 ? undefined : buyIn('min');
}

it('answers any action that parses with a sound step or a refusal, in every phase', () => {
  const { phases, accepted } = tryAnyActions({
    rules: poker,
    actions: anyAction(pokerAction),
    configs: STAKES.flatMap((stakes) =>
      [{}, WITH_HOUSE].map((settings) => pokerTable(stakes, settings).context.config),
    ),
    sensible,
    phaseOf: ({ phase, round }) => (phase === 'playing' ? round.hand.stage : phase),
    runs: 24,
  });
  expect(phases).toEqual(['bet', 'choosing', 'deal', 'draw', 'result', 'turnOver', 'waiting']);
  expect(accepted).toEqual(typesIn(pokerAction));
});
