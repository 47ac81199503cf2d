import type { Routine } from './routines.ts';

/** Tight, with no bluffs: it bets top pair or better, and calls with it. */
export const TIGHT: Routine = {
  opens: 0.2,
  limps: 0,
  calls: 0.15,
  reraises: 0.04,
  commits: 0.03,
  widens: 1,
  wariness: 0,
  limpTraps: 0,
  openSize: 1,
  reraiseSize: 1,
  judges: 'topPair',
  betsFrom: 0.8,
  raisesFrom: 0.9,
  callsFrom: 0.8,
  caution: 0,
  traps: 0,
  bluffsFlop: 0,
  bluffsTurn: 0,
  bluffsRiver: 0,
  bluffRaises: 0,
  floats: 0,
  valueSize: 0.75,
  bluffSize: 0.5,
  riverValueSize: 0.75,
  riverBluffSize: 0.75,
};
export const BY_EQUITY: Routine = {
  ...TIGHT,
  opens: 0.3,
  limps: 0.5,
  calls: 0.3,
  judges: 'equity',
  betsFrom: 0.7,
  callsFrom: 0.62,
  caution: 0.2,
};
export const OMAHA_BY_EQUITY: Routine = BY_EQUITY;
const BARRELS = { bluffsFlop: 1, bluffsTurn: 1, bluffsRiver: 1 };
const sized = (size: number): Partial<Routine> => ({
  valueSize: size,
  bluffSize: size,
  riverValueSize: size,
  riverBluffSize: size,
});
const ALL_IN = 100;
const shoving = (share: number): Routine => ({
  ...BY_EQUITY,
  opens: share,
  limps: 0,
  calls: 0,
  reraises: share / 2,
  commits: Math.min(0.06, share / 2),
  openSize: ALL_IN,
  reraiseSize: ALL_IN,
});

/** Raises any two cards and bets half the pot twice. On the river it bets four pots with nothing, and half with top pair. */
export const BULLY: Routine = { ...TIGHT, ...BARRELS, ...sized(0.5), opens: 1, raisesFrom: 1, riverBluffSize: 4 };

export const OTHER_ROUTINES = {
  'all in with the best 5 %': shoving(0.05),
  'all in with the best 20 %': shoving(0.2),
  'all in with the best 50 %': shoving(0.5),
  'play only the best 8 %': { ...BY_EQUITY, opens: 0.08, limps: 0, calls: 0.08 },
  'limp every hand': { ...BY_EQUITY, opens: 0, limps: 1, reraises: 0 },
  'call down with any pair': { ...TIGHT, opens: 0.4, limps: 1, calls: 0.6, callsFrom: 0.5 },
  'raise the least with any two': { ...BY_EQUITY, opens: 1, openSize: 0, calls: 0.5 },
  're-raise every raise': { ...BY_EQUITY, reraises: 1, bluffsFlop: 1, commits: 0.06 },
  'bet the least on every street': { ...BY_EQUITY, ...BARRELS, opens: 0.6, bluffSize: 0, riverBluffSize: 0 },
  'bet a third of the pot on every flop': { ...BY_EQUITY, opens: 0.6, bluffsFlop: 1, bluffSize: 0.33 },
  'bet twice the pot on every street': { ...BY_EQUITY, ...BARRELS, ...sized(2) },
  'bet twice the pot, for value only': { ...BY_EQUITY, ...sized(2), betsFrom: 0.85, raisesFrom: 0.93 },
  'all in after the flop, for value only': { ...BY_EQUITY, ...sized(ALL_IN), betsFrom: 0.9, raisesFrom: 0.93 },
  'bluff small, and bet big for value': { ...BY_EQUITY, ...BARRELS, ...sized(0.33), valueSize: 1, riverValueSize: 1.5 },
  'check, and raise every bet': { ...BY_EQUITY, traps: 1, bluffRaises: 1, bluffSize: 0.75, raisesFrom: 0.85 },
} satisfies Record<string, Routine>;

/** The best that `--only search` has found at hold'em, by the number of players. */
const HOLDEM_FINDS: Record<2 | 4, Routine> = {
  2: {
    opens: 0.5,
    limps: 1,
    calls: 0.45,
    reraises: 0.08,
    commits: 0.035,
    widens: 1,
    wariness: 0,
    limpTraps: 0,
    openSize: 0,
    reraiseSize: 1,
    judges: 'equity',
    betsFrom: 0.8,
    raisesFrom: 0.88,
    callsFrom: 0.55,
    caution: 0.05,
    traps: 0.4,
    bluffsFlop: 0.4,
    bluffsTurn: 1,
    bluffsRiver: 0,
    bluffRaises: 0,
    floats: 0,
    valueSize: 0.4,
    bluffSize: 0.25,
    riverValueSize: 2,
    riverBluffSize: 0.33,
  },
  4: {
    opens: 0.3,
    limps: 0.5,
    calls: 0.25,
    reraises: 0.35,
    commits: 0.035,
    widens: 1,
    wariness: 0,
    limpTraps: 0,
    openSize: 2,
    reraiseSize: 0.6,
    judges: 'equity',
    betsFrom: 0.6,
    raisesFrom: 0.8,
    callsFrom: 0.65,
    caution: 0.2,
    traps: 0.4,
    bluffsFlop: 1,
    bluffsTurn: 1,
    bluffsRiver: 0.4,
    bluffRaises: 0.1,
    floats: 0,
    valueSize: 0.75,
    bluffSize: 0.5,
    riverValueSize: 0.5,
    riverBluffSize: 4,
  },
};
export const FOUND = { holdem: HOLDEM_FINDS, omaha: HOLDEM_FINDS };
