import { type Db, lockName, type Tx } from '../../db/database.ts';
import type { OrderKind } from '../../db/schema/settings.ts';
import { findGame, type Games } from '../../games/definition.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import { DAY_MS } from '../../platform/time.ts';
import { type Override, overridesIn, SERVER, valuesIn } from '../../settings/values.ts';
import type { Moderator } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { isWithin } from './floor.ts';
import { giveOrder, liftOrder, type Order, ordersInForce } from './orders.ts';
import {
  actionBy,
  type ModeratorAction,
  recordAction,
  recordedState,
  type StaffRecord,
  type Worded,
} from './record.ts';

/** `channel` is the caller's channel, with its threads. */
export type PauseScope = 'channel' | 'server';

/** The record is null if things were that way already, in which case nothing is stored. */
interface MaybeRecorded {
  record: StaffRecord | null;
}

export interface Resumption extends MaybeRecorded {
  /** The channels in which play stays paused. `SERVER` stands for the whole server. */
  pausedIn: string[];
  /** One of those pauses covers the caller's channel. */
  isStillPausedHere: boolean;
}

/** A setting by which an admin keeps house players away, and the channels (or `SERVER`) in which it does. */
export interface DisabledBy {
  key: string;
  channelIds: string[];
}

/** The house players' methods take the name of the command for the record, because a game chooses that name. */
export interface StoppageTools {
  pause(who: Moderator, scope: PauseScope): Promise<MaybeRecorded>;
  /** Resuming the whole server lifts the channels' own pauses too. */
  resume(who: Moderator, scope: PauseScope): Promise<Resumption>;
  /** Without a duration they stay off until they are turned on. */
  turnHousePlayersOff(
    who: Moderator,
    command: string,
    typedDuration: string | null,
  ): Promise<(MaybeRecorded & { until: Date | null }) | { refused: 'badDuration'; typed: string }>;
  turnHousePlayersOn(who: Moderator, command: string): Promise<MaybeRecorded & { disabledBy: DisabledBy[] }>;
}

const LONGEST_OFF_MS = 365 * DAY_MS;

/** Reads how long the house players are to be off. It returns undefined unless that is from a minute to a year. */
export function parseOffDuration(typed: string, languages?: Languages): number | undefined {
  const durationMs = parseDuration(typed, languages);
  return durationMs !== undefined && durationMs <= LONGEST_OFF_MS ? durationMs : undefined;
}

export function createStoppageTools({ db, games, time, reconfigureTables }: UseCaseNeeds): StoppageTools {
  async function setPaused(who: Moderator, scope: PauseScope, isPaused: boolean): Promise<StaffRecord | null> {
    const { guildId } = who;
    const channelId = scope === 'server' ? SERVER : who.channelId;
    const action = actionBy(who, isPaused ? '/floor pause' : '/floor resume', time);
    const record = await withOrders(db, action, 'pause', async (tx, pauses) => {
      if (isPaused) {
        if (pauses.some((pause) => pause.channelId === channelId)) return null;
        await giveOrder(tx, { guildId, kind: 'pause', channelId });
      } else {
        const lifted = pauses.filter((pause) => channelId === SERVER || pause.channelId === channelId);
        if (lifted.length === 0) return null;
        for (const pause of lifted) await liftOrder(tx, pause);
      }
      return recordAction(tx, {
        ...action,
        channelId: channelId || undefined,
        before: recordedState(isPaused ? 'playing' : 'paused'),
        after: recordedState(isPaused ? 'paused' : 'playing'),
      });
    });
    if (record) await reconfigureTables(guildId, (table) => isWithin(table, channelId));
    return record;
  }

  /** A null `off` lets them back. */
  async function orderHousePlayers(
    action: ModeratorAction,
    off: Pick<Order, 'until'> | null,
  ): Promise<StaffRecord | null> {
    const key = { guildId: action.guildId, kind: 'housePlayersOff' } as const;
    const record = await withOrders(db, action, key.kind, async (tx, [inForce = null]) => {
      const [before, after] = [housePlayersState(inForce), housePlayersState(off)];
      if (before.code === after.code) return null;
      await (off ? giveOrder(tx, key, off.until) : liftOrder(tx, key));
      return recordAction(tx, { ...action, before, after });
    });
    if (record) await reconfigureTables(key.guildId, ({ game }) => Boolean(findGame(games, game)?.housePlayers));
    return record;
  }

  return {
    pause: async (who, scope) => ({ record: await setPaused(who, scope, true) }),

    async resume(who, scope) {
      const record = await setPaused(who, scope, false);
      const pauses = await ordersInForce(db, who.guildId, 'pause', new Date(time.now()));
      const pausedIn = pauses.map(({ channelId }) => channelId);
      return { record, pausedIn, isStillPausedHere: pausedIn.some((channelId) => isWithin(who, channelId)) };
    },

    async turnHousePlayersOff(who, command, typed) {
      const action = actionBy(who, command, time);
      let until: Date | null = null;
      if (typed !== null) {
        const durationMs = parseOffDuration(typed, who.languages);
        if (durationMs === undefined) return { refused: 'badDuration', typed };
        until = new Date(action.at.getTime() + durationMs);
      }
      return { record: await orderHousePlayers(action, { until }), until };
    },

    async turnHousePlayersOn(who, command) {
      const record = await orderHousePlayers(actionBy(who, command, time), null);
      return { record, disabledBy: disablingSettings(games, await overridesIn(db, who.guildId)) };
    },
  };
}

function disablingSettings(games: Games, overrides: Override[]): DisabledBy[] {
  return games.flatMap(({ housePlayers, settings }) => {
    if (!housePlayers) return [];
    const key = housePlayers.enabledKey;
    const places = new Set([SERVER, ...overrides.flatMap((set) => (set.key === key ? set.channelId : []))]);
    const channelIds = [...places].filter((channelId) => !valuesIn(settings, overrides, channelId)[key]);
    return channelIds.length > 0 ? { key, channelIds } : [];
  });
}

function housePlayersState(off: Pick<Order, 'until'> | null): Worded {
  if (!off?.until) return recordedState(off ? 'off' : 'on');
  const time = off.until.toISOString().slice(0, 19).replace('T', ' ');
  return { code: `off until ${time} UTC`, words: (t) => t('staff.states.offUntil', { time }) };
}

/** It locks by name, because two moderators may act at once and an order that does not exist has no row to lock. */
function withOrders<T>(
  db: Db,
  { guildId, at }: ModeratorAction,
  kind: OrderKind,
  change: (tx: Tx, inForce: Order[]) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    await lockName(tx, `orders:${guildId}`);
    return change(tx, await ordersInForce(tx, guildId, kind, at));
  });
}
