import { folded } from './typed-text.ts';
import { type Languages, meaning, perLanguage, rewording } from './vocabulary.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** A lone `m` is minutes, as it is in Discord's own time-outs. */
const UNITS: [names: RegExp, ms: number][] = [
  [/^(m|mins?|minutes?)$/, MINUTE_MS],
  [/^(h|hrs?|hours?)$/, 60 * MINUTE_MS],
  [/^(d|days?)$/, DAY_MS],
  [/^(w|wks?|weeks?)$/, 7 * DAY_MS],
  [/^(mos?|months?)$/, 30 * DAY_MS],
  [/^(y|yrs?|years?)$/, 365 * DAY_MS],
];
const LONGEST = 60;
const PART = /(\d{1,6}(?:[.,]\d{1,2})? ?|an? |one )([a-z]+),? ?(?:and )?/gy;

const toEnglish = perLanguage((t) =>
  rewording([
    ...(['minute', 'hour', 'day', 'week', 'month', 'year', 'one', 'and'] as const).flatMap((word) =>
      meaning(t(`typed.durations.${word}`), word),
    ),
    ...meaning(t('typed.durations.halfAnHour'), '30 minutes'),
  ]),
);

/**
 * Reads a length of time such as `2h`, `1h 30m`, `1.5 days` or `a week`, in milliseconds. It rejects a bare number and
 * anything under a minute. The caller sets its own upper limit.
 */
export function parseDuration(typed: string, languages: Languages = []): number | undefined {
  const text = folded(typed);
  // Russian has no article, so a whole word for a unit means one of it. Another language's `2 Std.` ends in a dot.
  const count = /^\p{L}{3,}$/u.test(text) ? ['', '1 '] : [''];
  const readings = languages.flatMap((t) => count.map((one) => one + toEnglish(t)(text).replace(/(?<=[a-z])\./g, '')));
  return [...readings, text].map(readEnglish).find(Boolean);
}

function readEnglish(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
  const parts = [...text.matchAll(PART)];
  if (parts.map(([part]) => part).join('') !== text) return undefined;

  let totalMs = 0;
  for (const [, count = '', unit = ''] of parts) {
    const [, unitMs] = UNITS.find(([names]) => names.test(unit)) ?? [];
    if (!unitMs) return undefined;
    totalMs += Math.round((/^\d/.test(count) ? Number(count.replace(',', '.')) : 1) * unitMs);
  }
  return totalMs >= MINUTE_MS && Number.isSafeInteger(totalMs) ? totalMs : undefined;
}
