import type { Translator } from '../../i18n/translator.ts';

const MILLION = 1_000_000;
const UNITS = [
  ['trillions', 1e12],
  ['billions', 1e9],
  ['millions', MILLION],
  ['thousands', 1000],
] as const;

const DATE_PARTS = {
  time: { hour: '2-digit', minute: '2-digit' },
  day: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
  date: { day: 'numeric', month: 'short', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/**
 * An amount of zero or more, to four significant digits: 1.235M. The units are messages, because Intl's compact
 * notation for British English writes `m` and `bn`, where the pictures use `M` and `B`.
 */
export function compact(t: Translator, amount: number): string {
  const rounded = Number(amount.toPrecision(4));
  const [unit, size] = UNITS.find(([, least]) => rounded >= least) ?? [];
  if (!unit) return t.number(rounded);
  const count = rounded / size;
  // Formatting with options is slow, and only a count of four digits needs them, to leave out its comma.
  const isFourDigits = count >= 1000 && count <= 9999;
  const written = isFourDigits ? count.toLocaleString(t.formatLocale, { useGrouping: false }) : t.number(count);
  return t(`standings.compact.${unit}`, { count: written });
}

/** An amount in full if that fits a column, and compact otherwise. */
export const brief = (t: Translator, amount: number): string =>
  amount < MILLION ? t.number(amount) : compact(t, amount);

export const briefSigned = (t: Translator, amount: number): string =>
  Math.abs(amount) < MILLION ? t.signed(amount) : `${amount > 0 ? '+' : '−'}${compact(t, Math.abs(amount))}`;

/** For pictures and menus, where Discord cannot show a time in the reader's own zone. */
export function inUtc(t: Translator, epochMs: number, unit: keyof typeof DATE_PARTS): string {
  const written = new Date(epochMs).toLocaleString(t.formatLocale, { ...DATE_PARTS[unit], timeZone: 'UTC' });
  return unit === 'time' ? t('standings.chart.utcTime', { time: written }) : written;
}
