import { WHEEL } from '../../src/games/roulette/wheel.ts';
import { CATALOGUE } from '../../src/tables/catalogue.ts';

/** The real games, with packs whose first cards a test can choose. Rigged rounds do not match their proofs. */
export function riggable() {
  const tops = new Map();

  const rigged = (context) => ({
    ...context,
    pack(label, size) {
      const top = tops.get(label) ?? [];
      return [...top, ...context.pack(label, size).filter((number) => !top.includes(number))];
    },
  });
  const wrap = (game) => ({
    ...game,
    act: (state, by, action, context) => game.act(state, by, action, rigged(context)),
    expire: (state, key, context) => game.expire(state, key, rigged(context)),
    reconfigure: (state, context) => game.reconfigure(state, rigged(context)),
    close: (state, context) => game.close(state, rigged(context)),
  });

  return {
    catalogue: CATALOGUE.map((listing) => ({ ...listing, game: wrap(listing.game) })),
    /** Every pack with this label begins with these numbers, until the test ends. */
    stack: (label, numbers) => void tops.set(label, numbers),
    rig: (pocket) => void tops.set('wheel', [WHEEL.indexOf(pocket)]),
    clear: () => tops.clear(),
  };
}
