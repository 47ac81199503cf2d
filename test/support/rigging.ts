import { WHEEL } from '../../src/games/roulette/wheel.ts';
import { GAME_MODULES, GAMES } from '../../src/registry.ts';
import { frozen } from './frozen.ts';

/** The runtime keeps a state for the next step, so neither the rules nor whoever gets a view may change it. */
const sealed = (step) => (step?.state ? { ...step, state: frozen(step.state) } : step);

/** The same games, dealt from `packOf(context, label, size)`. Their rounds do not match their proofs. */
export function withPacks(games, packOf, moreContext = {}) {
  const dealt = (context) => ({ ...context, ...moreContext, pack: (label, size) => packOf(context, label, size) });
  const wrap = (rules) => ({
    ...rules,
    act: (state, by, action, context) => sealed(rules.act(state, by, action, dealt(context))),
    expire: (state, key, context) => sealed(rules.expire(state, key, dealt(context))),
    reconfigure: (state, context) => sealed(rules.reconfigure(state, dealt(context))),
    close: (state, context) => sealed(rules.close(state, dealt(context))),
  });
  const wrapOrders = (rules) => ({
    ...rules,
    obey: (state, order, context) => sealed(rules.obey(state, order, dealt(context))),
  });
  return games.map((game) => ({
    ...game,
    rules: wrap(game.rules),
    tournaments: game.tournaments && wrapOrders(game.tournaments),
  }));
}

/** The registry's games with these definitions. */
export const gameModules = (games) => GAME_MODULES.map((module, index) => ({ ...module, definition: games[index] }));

/** "No more bets" lasts a second, in which a busy machine cannot be sure to paint it and let a test act. */
export const NO_MORE_BETS_IN_TESTS_MS = 4000;

function withLongerClosing(game) {
  const longer = (clock) => (clock.key === 'noMoreBets' ? { ...clock, durationMs: NO_MORE_BETS_IN_TESTS_MS } : clock);
  return { ...game, rules: { ...game.rules, clocks: (state) => game.rules.clocks(state).map(longer) } };
}

/** The real games, with packs whose first cards a test can choose. */
export function riggable() {
  const tops = new Map();
  return {
    games: withPacks(GAMES.map(withLongerClosing), (context, label, size) => {
      const top = tops.get(label) ?? [];
      return [...top, ...context.pack(label, size).filter((number) => !top.includes(number))];
    }),
    /** Every pack with this label begins with these numbers, until the test ends. */
    stack: (label, numbers) => void tops.set(label, numbers),
    rig: (pocket) => void tops.set('wheel', [WHEEL.indexOf(pocket)]),
    clear: () => tops.clear(),
  };
}
