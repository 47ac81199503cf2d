import type { OrderKind } from '../db/schema/settings.ts';
import { accountMadeAt, allowanceOf, stopOn } from '../economy/limits.ts';
import type { Context, PlayerId, Standing } from '../games/game.ts';
import { DAY_MS, dayOf } from '../platform/time.ts';
import { isSettingKey, type Settings } from '../settings/registry.ts';
import type { Locked } from './storage.ts';
import type { Hold } from './table.ts';

// What the casino around a table allows there.

const isOrdered = ({ orders }: Locked, kind: OrderKind, now: number): boolean =>
  orders?.some((order) => order.kind === kind && (order.until === null || order.until > now)) ?? false;

export function holdAt(locked: Locked, settings: Settings, now: number): Hold | null {
  const { game, channelId, homeChannelId } = locked.row;
  const [switchKey, channels] = [`${game}.enabled`, settings['access.channels']];
  if (isSettingKey(switchKey) && !settings[switchKey]) return 'gameOff';
  if (channels.length > 0 && !channels.includes(channelId) && !channels.includes(homeChannelId)) return 'wrongChannel';
  if (isOrdered(locked, 'season', now)) return 'season';
  return isOrdered(locked, 'pause', now) ? 'paused' : null;
}

export function housePlayersAt(locked: Locked, settings: Settings, now: number): Context<unknown>['housePlayers'] {
  if (isOrdered(locked, 'housePlayersOff', now)) return 'off';
  const budget = settings['house.daily_budget'];
  const lost = locked.houseDay?.countedOn === dayOf(now) ? -locked.houseDay.net : 0;
  return budget > 0 && lost >= budget ? 'overBudget' : 'welcome';
}

export function standingAt({ members }: Locked, settings: Settings, now: number, playerId: PlayerId): Standing {
  const member = members?.find(({ memberId }) => memberId === playerId);
  if (!member) return { bar: null, allowance: Number.POSITIVE_INFINITY, isNewAccount: false };
  const allowance = allowanceOf(member, member.onTables, settings['economy.loss_limit'], now);
  const stop = stopOn(member, now)?.refused;
  return {
    bar: stop === 'onBreak' ? 'break' : (stop ?? (allowance < 0 ? 'lossLimit' : null)),
    allowance: Math.max(0, allowance),
    isNewAccount: now - accountMadeAt(playerId) < settings['economy.min_account_days'] * DAY_MS,
  };
}
