import { randomInt } from 'node:crypto';
import type { Entropy } from '../db/schema/tables.ts';
import { DEFAULT_SEED } from '../fair/draw.ts';
import { type GameDefinition, type Games, gameOf } from '../games/definition.ts';
import { type Context, isHousePlayer, METER_SEEDS, SEAT_COUNT, type Seat } from '../games/game.ts';
import type { Time } from '../platform/time.ts';
import { CASINO_SETTINGS } from '../settings/casino-settings.ts';
import { publicVoice, valuesIn } from '../settings/values.ts';
import { holdAt, housePlayersAt, type Surroundings, standingAt } from './access.ts';
import { type Dealer, dealerAt } from './rounds.ts';
import type { StoredTable } from './storage.ts';
import type { Hold, Table, TableRow } from './table.ts';

export interface LoadingNeeds {
  time: Time;
  games: Games;
  /** Whether commits fill the outbox. */
  hasFeed?: boolean;
  /** House players' luck. It decides no card, so it need not be secret. */
  chance?: () => number;
  lot?: Context<unknown>['lot'];
}

/** A table with everything that its rules need. */
export interface LoadedTable extends Surroundings {
  game: GameDefinition;
  state: unknown;
  seats: Seat[];
  hold: Hold | null;
  context: Context<unknown>;
  dealer: Dealer;
  hasFeed: boolean;
  /** A step may rely on what was read around the row, because it is tried again if that turns out to have changed. */
  isOptimistic: boolean;
}

/** What an optimistic step relied on has changed. */
export class Outdated extends Error {}

/** The game has failed, and not the database. Trying again would fail again, so the table must close. */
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
  { time, games, hasFeed = false, chance = Math.random, lot = randomInt }: LoadingNeeds,
  stored: StoredTable,
): LoadedTable {
  const { row } = stored;
  const overrides = stored.overrides ?? [];
  const around = { settings: valuesIn(CASINO_SETTINGS, overrides, row.homeChannelId), now: time.now(), ...stored };
  return runRules(() => {
    const game = gameOf(games, row.game);
    const values = valuesIn(game.settings, overrides, row.homeChannelId);
    const stakesHold = game.settings.offers?.(values, row.stakes) === false ? 'stakesOff' : null;
    // A tournament holds its own tables up, by withholding orders.
    const hold = row.tournamentId ? null : (holdAt(around, values[game.settings.enabledKey] === true) ?? stakesHold);
    const dealer = dealerAt(row, game, () => seedsOf(seats, stored));
    const houseLimits = game.housePlayers?.limitsAt(values, row.stakes);
    const context: Context<unknown> = {
      config: game.settings.configFor(values, row.stakes),
      roundId: `${row.roundId}`,
      pack: dealer.pack,
      mayStartRound: hold === null && row.status === 'open',
      standingOf: (playerId) => standingAt(around, playerId, houseLimits?.toOneMember ?? 0),
      housePlayers: houseLimits ? housePlayersAt(around, houseLimits.toAll) : 'off',
      chance,
      lot,
      meters: { ...METER_SEEDS, ...stored.meters },
    };
    const state = row.seq === 0 ? game.rules.open(context) : stateIn(stored, game);
    const seats: Seat[] = game.rules.seats(state);
    return { game, state, seats, hold, context, dealer, hasFeed, isOptimistic: false, ...around };
  });
}

/** A state that this process wrote came straight from the rules, so it needs neither checking nor upgrading. */
function stateIn({ row, isRemembered }: StoredTable, { rules }: GameDefinition): unknown {
  return isRemembered ? row.state : rules.load(row.state, row.stateVersion);
}

/** The table with the views of its state. */
export function openTableFrom(loaded: LoadedTable): Table {
  const { row, game, state, seats, hold } = loaded;
  const seated = seats.map(({ playerId }) => playerId).filter((playerId) => !isHousePlayer(playerId));
  const viewers = row.seating === 'solo' && row.ownerId !== null ? [row.ownerId] : seated;
  return runRules(() => {
    const view = game.rules.tableView(state);
    const seatViews = new Map(viewers.map((playerId) => [playerId, game.rules.seatView(state, playerId, view)]));
    return Object.assign(closedTableFrom(loaded), { hold, seats, progress: progressOf(loaded), view, seatViews });
  });
}

export function progressOf({ row, game, state }: Pick<LoadedTable, 'row' | 'game' | 'state'>): Table['progress'] {
  if (!row.tournamentId || !game.tournaments) return null;
  return { lastOrder: game.tournaments.lastOrder(state), report: game.tournaments.report(state) };
}

/** The table as its row alone gives it, with no seats and no views. */
export function closedTableFrom({ row, locale, overrides }: Pick<StoredTable, 'row' | 'locale' | 'overrides'>): Table {
  return {
    id: row.id,
    guildId: row.guildId,
    channelId: row.channelId,
    homeChannelId: row.homeChannelId,
    game: row.game,
    stakes: row.stakes,
    seating: row.seating,
    ownerId: row.ownerId,
    tournamentId: row.tournamentId,
    name: row.name,
    ...publicVoice(overrides ?? [], locale),
    volume: valuesIn(CASINO_SETTINGS, overrides ?? [], row.homeChannelId)['sound.volume'],
    status: row.status,
    closeReason: row.closeReason,
    seq: row.seq,
    roundId: `${row.roundId}`,
    commitments: commitmentsAt(row),
    hold: null,
    messageId: row.messageId,
    clocks: row.clocks,
    seats: [],
    view: undefined,
    seatViews: new Map(),
    departures: row.departures,
    progress: null,
  };
}

/** A member's own table shows only the round to be played, and a challenge that is over has none. */
function commitmentsAt({ roundId, draws, seating, escrow }: TableRow): Table['commitments'] {
  const shown = { shared: 2, tournament: 2, solo: 1, challenge: escrow > 0 ? 1 : 0 }[seating];
  const rounds = draws ? [{ roundId, commitment: draws.commitment }, draws.next].slice(0, shown) : [];
  return rounds.map((round) => ({ roundId: `${round.roundId}`, commitment: round.commitment }));
}

function seedsOf(seats: Seat[], { row, members }: StoredTable): Entropy['seeds'] {
  // At a member's own table, whoever stakes may do so in the very step that draws, and so has no seat yet.
  const staking = (row.ownerId === null ? [] : (members ?? []))
    .filter(({ memberId }) => seats.every(({ playerId }) => playerId !== memberId))
    .map(({ memberId }) => ({ index: seats.length, playerId: memberId }));
  return [...seats, ...staking]
    .filter(({ index }) => index < SEAT_COUNT)
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, playerId }) => {
      const member = members?.find(({ memberId }) => memberId === playerId);
      return member ? [{ seat: index, seed: member.seed ?? DEFAULT_SEED }] : [];
    });
}
