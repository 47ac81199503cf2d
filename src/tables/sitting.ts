import { shuffledPack } from '../fair/pack.ts';
import type { AnyGame, Context } from '../games/game.ts';
import { METER_SEEDS } from '../games/jackpots.ts';
import type { Settings } from '../settings/registry.ts';
import { type Catalogue, listingOf } from './catalogue.ts';
import { type Table, type TableRow, tableFrom } from './table.ts';

/** A locked row with everything that its rules need. */
export interface Sitting {
  row: TableRow;
  game: AnyGame;
  state: unknown;
  settings: Settings;
  context: Context<unknown>;
}

/** The game, not the database, has failed: trying again would fail again, so the table must close. */
export class TableFault extends Error {}

export function runRules<T>(rules: () => T): T {
  try {
    return rules();
  } catch (cause) {
    throw new TableFault('The rules threw', { cause });
  }
}

/** A row with `seq` 0 is a table about to be opened, which has no state yet. */
export function sitDown(catalogue: Catalogue, row: TableRow, settings: Settings): Sitting {
  return runRules(() => {
    const { game, configFrom } = listingOf(catalogue, row.game);
    const context: Context<unknown> = {
      config: configFrom(settings, row.stakes),
      roundId: `${row.roundId}`,
      pack: (label, size) => shuffledPack(row.roundSecret, label, size),
      mayStartRound: true,
      standingOf: () => ({ bar: null, allowance: Number.POSITIVE_INFINITY, isNewAccount: false }),
      housePlayers: 'welcome',
      chance: Math.random,
      meters: METER_SEEDS,
    };
    const state = row.seq === 0 ? game.open(context) : game.load(row.state, row.stateVersion);
    return { row, game, state, settings, context };
  });
}

export function tableAt(sitting: Sitting): Table {
  return runRules(() => tableFrom(sitting.row, sitting));
}
