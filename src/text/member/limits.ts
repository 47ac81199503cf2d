import { countdown, timestamp } from '../../discord/markdown.ts';
import { lines } from '../../platform/text.ts';
import { chips, listOf, plural, quoted } from '../format.ts';

const UNITS = [
  ['day', 1440],
  ['hour', 60],
  ['minute', 1],
] as const;

function lengthOf(ms: number): string {
  let minutes = Math.round(ms / 60_000);
  return listOf(
    UNITS.flatMap(([unit, size]) => {
      const count = Math.floor(minutes / size);
      minutes %= size;
      return count > 0 ? [plural(count, unit)] : [];
    }),
  );
}

const moment = (epochMs: number): string => `${timestamp(epochMs, 'f')} (${countdown(epochMs)})`;

export const confirmText = {
  confirm: 'Confirm',
  cancel: 'Cancel',
  cancelled: 'Cancelled. Nothing was changed.',
  expired: (command: string): string => `This has expired, and nothing was changed. Use \`/${command}\` again.`,
};

export const breakText = {
  description: 'Shut yourself out of the games for a while. It cannot be undone',
  duration: 'How long: 12h, 7d, 3 months; up to a year',
  badDuration: (typed: string): string =>
    `${quoted(typed)} is not a length of time. Try \`12h\`, \`7d\` or \`3 months\`.`,
  tooLong: 'A break lasts a year at most. Try `1y`; you can lengthen it at any time.',
  ask: (durationMs: number, now: number): string =>
    lines(
      `### Take a break for ${lengthOf(durationMs)}?`,
      `Until ${moment(now + durationMs)} you will not be able to stake anything or be dealt in, in this server. ` +
        'You keep your chips, and can finish a hand that is under way.',
      '**Nobody can lift or shorten a break, not even an admin.**',
    ),
  alreadyLonger: (until: number): string =>
    `You are already on a break until ${moment(until)}. It can be lengthened, but not shortened.`,
  begun: (until: number): string => `You are on a break until ${moment(until)}. Take care of yourself.`,
  standing: (until: number): string => `On a break until ${moment(until)}`,
};

interface LossLimit {
  limit: number | null;
  next: { limit: number | null; at: number } | null;
}

const change = (next: NonNullable<LossLimit['next']>): string =>
  `${next.limit === null ? 'ends' : `rises to ${chips(next.limit)}`} ${countdown(next.at)}`;

export const lossLimitText = {
  description: 'Set the most that you can lose in a day',
  amount: 'Such as 5000 or 5k; off removes it. Lowering applies at once, raising after 24 hours',
  off: ['off', 'none', 'no', 'remove'],
  badAmount: (typed: string): string =>
    `${quoted(typed)} is not a limit. Try \`5000\` or \`5k\`, or \`off\` for none. To stake nothing at all, use \`/break\`.`,
  set: ({ limit, next }: LossLimit, serverLimit: number): string =>
    lines(
      limit === null && 'You have no loss limit of your own.',
      limit !== null &&
        (next
          ? `Your loss limit ${change(next)}. Until then it stays at ${chips(limit)} a day; \`/losslimit ${limit}\` keeps it there.`
          : `Your loss limit is now ${chips(limit)} a day, counting your chips on tables. A day ends at midnight UTC.`),
      serverLimit > 0 &&
        serverLimit < ((next ? next.limit : limit) ?? Number.POSITIVE_INFINITY) &&
        `This server's own limit of ${chips(serverLimit)} a day holds for everyone.`,
    ),
  standing: (limit: number, allowance: number): string =>
    `Loss limit: ${chips(limit)} a day, with ${chips(allowance)} left to stake today`,
  waiting: (next: NonNullable<LossLimit['next']>): string => `-# Your own limit ${change(next)}.`,
  frozen: 'Frozen by a moderator',
};
