import { plain } from '../../discord/markdown.ts';
import { chips } from '../format.ts';

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });
const utc = (parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...parts, timeZone: 'UTC' });
const MOMENTS = {
  time: utc({ hour: '2-digit', minute: '2-digit' }),
  day: utc({ day: 'numeric', month: 'short' }),
  month: utc({ month: 'short', year: 'numeric' }),
  date: utc({ day: 'numeric', month: 'short', year: 'numeric' }),
};

export const SPAN_NAMES = {
  day: 'Today',
  week: 'This week',
  month: 'This month',
  season: 'This season',
  all: 'All time',
};

export const compact = (amount: number): string => COMPACT.format(amount);

/** In full while that fits a column. */
export const brief = (amount: number): string => (Math.abs(amount) < 1_000_000 ? chips(amount) : compact(amount));

export function signed(amount: number, format = chips): string {
  return `${amount > 0 ? '+' : amount < 0 ? '−' : ''}${format(Math.abs(amount))}`;
}

export const moment = (epochMs: number, unit: keyof typeof MOMENTS): string =>
  `${MOMENTS[unit].format(epochMs)}${unit === 'time' ? ' UTC' : ''}`;

/** Discord shows it in the reader's own zone. */
export const dateAndTime = (epochMs: number): string => `<t:${Math.floor(epochMs / 1000)}:f>`;

export const money = (amount: number, currency: string): string => `${chips(amount)} ${plain(currency)}`;

/** Discord knows the name of an imported member whom the bot has not seen. Nobody knows an erased one's. */
export function nameOrMention({ memberId, name }: { memberId: string; name: string | null }): string {
  if (name !== null) return plain(name);
  return /^\d+$/.test(memberId) ? `<@${memberId}>` : 'a former member';
}

export const chartText = { now: 'Now' };
