import type { Entropy } from '../db/schema/tables.ts';
import { DEFAULT_SEED } from '../fair/draw.ts';
import { type Context, METER_SEEDS, type Rules, SEAT_COUNT } from '../games/game.ts';
import type { Time } from '../platform/time.ts';
import type { Settings } from '../settings/registry.ts';
import { settingsFrom } from '../settings/store.ts';
import { holdAt, housePlayersAt, standingAt } from './access.ts';
import { type Catalogue, listingOf } from './catalogue.ts';
import { type Dealer, dealerAt } from './rounds.ts';
import type { Locked } from './storage.ts';
import { type Hold, type Table, tableFrom } from './table.ts';

export interface LoadingNeeds {
  time: Time;
  catalogue: Catalogue;
  /** Whether commits fill the outbox. */
  hasFeed?: boolean;
  /** House players' luck. It decides no card, so it need not be secret. */
  chance?: () => number;
}

/** A locked table with everything that its rules need. */
export interface LoadedTable extends Locked {
  game: Rules;
  state: unknown;
  settings: Settings;
  hold: Hold | null;
  context: Context<unknown>;
  dealer: Dealer;
  hasFeed: boolean;
  now: number;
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
export function loadTable(
  { time, catalogue, hasFeed = false, chance = Math.random }: LoadingNeeds,
  locked: Locked,
): LoadedTable {
  const { row } = locked;
  const now = time.now();
  const settings = settingsFrom(locked.overrides ?? [], row.homeChannelId);
  const hold = holdAt(locked, settings, now);
  return runRules(() => {
    const { game, configFrom } = listingOf(catalogue, row.game);
    const dealer = dealerAt(row, game, () => seedsAt(locked, game, state));
    const context: Context<unknown> = {
      config: configFrom(settings, row.stakes),
      roundId: `${row.roundId}`,
      pack: dealer.pack,
      mayStartRound: hold === null && row.status === 'open',
      standingOf: (playerId) => standingAt(locked, settings, now, playerId),
      housePlayers: housePlayersAt(locked, settings, now),
      chance,
      meters: { ...METER_SEEDS, ...locked.meters },
    };
    const state: unknown = row.seq === 0 ? game.open(context) : game.load(row.state, row.stateVersion);
    return { ...locked, game, state, settings, hold, context, dealer, hasFeed, now };
  });
}

export function tableAt(loaded: LoadedTable): Table {
  return runRules(() => tableFrom(loaded.row, loaded));
}

function seedsAt({ members }: Locked, game: Rules, state: unknown): Entropy['seeds'] {
  const seated = game.seats(state).filter(({ index }) => index < SEAT_COUNT);
  return seated
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, playerId }) => {
      const member = members?.find(({ memberId }) => memberId === playerId);
      return member ? [{ seat: index, seed: member.seed ?? DEFAULT_SEED }] : [];
    });
}
