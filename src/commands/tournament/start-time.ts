import type { ParsedComponents, ParsedResult } from 'chrono-node';
import { DateTime, FixedOffsetZone } from 'luxon';
import { parseDuration } from '../../games/shared/duration.ts';
import { folded } from '../../games/shared/typed-text.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { startWordsIn } from './start-words.ts';

export type StartReading = { startsAt: number } | { problem: 'unreadable' | 'noTimeOfDay' | 'bareHour' | 'past' };

const DISCORD_TIMESTAMP = /^<t:(\d{1,12})(?::[a-z])?>$/i;
/** It ends in an hour that comes twice a day, as `friday at 8` does. */
const BARE_HOUR = /^(?:[a-z]+ )*(?:[1-9]|1[0-2])$/i;

/**
 * Reads a start such as `30m`, `20:00` or `friday 8pm` on the wall clock of `zone`, or a Discord timestamp. A time or a
 * weekday that has passed means the next one. The casino decides how far ahead a start may be.
 */
export async function readStart(
  typed: string,
  now: number,
  zone: string,
  languages: Languages = [],
): Promise<StartReading> {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const [, seconds] = DISCORD_TIMESTAMP.exec(text) ?? [];
  if (seconds) return ifAhead(Number(seconds) * SECOND_MS, now);

  const plain = folded(text);
  const vocabularies = languages.map(startWordsIn);
  const [own] = vocabularies;
  const waits = [plain.replace(/^in /, ''), ...vocabularies.map(({ asWait }) => asWait(plain))];
  const waitMs = waits.map((wait) => parseDuration(wait, languages)).find(Boolean);
  if (waitMs && !own?.isTimeOfDay(plain)) return { startsAt: now + waitMs };

  // The parser reads a zone's name only in capitals, which the folded text has lost.
  const [zoneName = ''] = / [A-Z]{2,5}$/.exec(text) ?? [];
  const bare = plain.slice(0, plain.length - zoneName.length);
  const attempts = [
    ...vocabularies.map(({ toEnglish, isDayFirst }) => ({ english: toEnglish(bare) + zoneName, isDayFirst })),
    { english: text, isDayFirst: own?.isDayFirst ?? false },
  ];
  for (const { english, isDayFirst } of attempts) {
    const reading = await readEnglish(english, now, zone, isDayFirst);
    if ('startsAt' in reading || reading.problem !== 'unreadable') return reading;
  }
  return { problem: 'unreadable' };
}

const ifAhead = (startsAt: number, now: number): StartReading => (startsAt > now ? { startsAt } : { problem: 'past' });

async function readEnglish(text: string, now: number, zone: string, isDayFirst: boolean): Promise<StartReading> {
  // Few servers schedule a tournament, so the others do not pay for the parser's memory.
  const { casual, GB } = await import('chrono-node/en');
  // The parser knows only fixed offsets, so it reads the wall clock, and Luxon finds the offset on that day.
  const reference = { instant: new Date(now), timezone: DateTime.fromMillis(now, { zone }).offset };
  const [found] = (isDayFirst ? GB : casual).parse(text, reference);
  // The parser would take it for the morning, and most tournaments are in the evening.
  if (found && BARE_HOUR.test(text) && isHalfOfDayOpen(found, text)) return { problem: 'bareHour' };
  // The parser picks what it can out of any text, and a part that it left out might have changed the time.
  if (found?.text !== text || found.end) return { problem: 'unreadable' };
  if (!found.start.isCertain('hour')) return { problem: 'noTimeOfDay' };
  return ifAhead(nextInstantOf(found.start, now, zone), now);
}

/** In `april 2` the number is the day, and `tonight at 8` says which half of the day it means. */
const isHalfOfDayOpen = ({ text: read, start }: ParsedResult, text: string): boolean =>
  read !== text ||
  (start.isCertain('hour') && !start.isCertain('meridiem') && start.get('hour') === Number(text.split(' ').at(-1)));

/** The parser's own `forwardDate` is not used, because its answer depends on the host's time zone. */
function nextInstantOf(start: ParsedComponents, now: number, serverZone: string): number {
  const namedOffset = start.isCertain('timezoneOffset') ? start.get('timezoneOffset') : null;
  const zone = namedOffset === null ? serverZone : FixedOffsetZone.instance(namedOffset);
  const units = (['year', 'month', 'day', 'hour', 'minute'] as const).map((unit) => [unit, start.get(unit)]);
  const wallClock = DateTime.fromObject(Object.fromEntries(units), { zone: 'utc' });
  const after = (days: number): number => wallClock.plus({ days }).setZone(zone, { keepLocalTime: true }).toMillis();
  if (start.isCertain('day')) return after(0);
  // In a zone that the member names, it may be a day earlier or later than on the server.
  const days = start.isCertain('weekday') ? [0, 7] : [-1, 0, 1, 2];
  return days.map(after).find((instant) => instant > now) ?? after(0);
}
