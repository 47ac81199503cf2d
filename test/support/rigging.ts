import { WHEEL } from '../../src/games/roulette/wheel.ts';
import { CATALOGUE } from '../../src/tables/catalogue.ts';

/** The same games, dealt from `packOf(context, label, size)`. Their rounds do not match their proofs. */
export function withPacks(catalogue, packOf) {
  const dealt = (context) => ({ ...context, pack: (label, size) => packOf(context, label, size) });
  const wrap = (game) => ({
    ...game,
    act: (state, by, action, context) => game.act(state, by, action, dealt(context)),
    expire: (state, key, context) => game.expire(state, key, dealt(context)),
    reconfigure: (state, context) => game.reconfigure(state, dealt(context)),
    close: (state, context) => game.close(state, dealt(context)),
  });
  return catalogue.map((listing) => ({ ...listing, game: wrap(listing.game) }));
}

/** The real games, with packs whose first cards a test can choose. */
export function riggable() {
  const tops = new Map();
  return {
    catalogue: withPacks(CATALOGUE, (context, label, size) => {
      const top = tops.get(label) ?? [];
      return [...top, ...context.pack(label, size).filter((number) => !top.includes(number))];
    }),
    /** Every pack with this label begins with these numbers, until the test ends. */
    stack: (label, numbers) => void tops.set(label, numbers),
    rig: (pocket) => void tops.set('wheel', [WHEEL.indexOf(pocket)]),
    clear: () => tops.clear(),
  };
}
