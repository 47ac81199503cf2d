import { SIDE_BETS } from '../games/blackjack/side-bets/catalogue.ts';
import { type PayTable, type SideBet, standardPays } from '../games/blackjack/side-bets/side-bet.ts';
import type { BlackjackConfig } from '../games/blackjack/views.ts';
import type { ValueType } from './value-types.ts';

const MOST_SIDE_BETS = 12;
const HIGHEST_PAY = 10_000;

const itemsOf = (typed: string): string[] => typed.split(/[\s,;/]+/).filter((item) => item !== '');

export const naturalPay: ValueType<BlackjackConfig['naturalPays']> = {
  takes: '3:2 or 6:5',
  examples: ['3:2', '6:5'],
  parse(typed) {
    const ratio = typed.trim().replace(/\s*(?:[:/-]|to)\s*/i, ':');
    return ratio === '3:2' || ratio === '6:5' ? ratio : undefined;
  },
  format: (value) => value,
};

const KNOWN_IDS = SIDE_BETS.map(({ id }) => id).join(', ');

/** An id that this version does not know is kept, for the sake of a version that does. */
export const sideBetIds: ValueType<string[]> = {
  takes: `none, or up to ${MOST_SIDE_BETS} different ids with commas between them, from ${KNOWN_IDS}`,
  examples: ['PP, 21+3, SEVENS', KNOWN_IDS, 'none'],
  parse(typed) {
    if (/^(none|off)$/i.test(typed.trim())) return [];
    const ids = itemsOf(typed.toUpperCase());
    const isWellFormed = ids.every((id) => /^[A-Z0-9][A-Z0-9+_-]{0,23}$/.test(id) && !/^(NONE|OFF)$/.test(id));
    const fits = ids.length > 0 && ids.length <= MOST_SIDE_BETS && new Set(ids).size === ids.length;
    return isWellFormed && fits ? ids : undefined;
  },
  format: (ids) => ids.join(', ') || 'none',
};

export function payTable(bet: SideBet): ValueType<PayTable> {
  const outcomes = Object.keys(standardPays(bet));
  const format = (pays: PayTable): string => outcomes.map((outcome) => pays[outcome]).join(', ');
  return {
    takes: `${outcomes.length} numbers from 0.01 to ${HIGHEST_PAY}, with commas between them: the pay to 1 for ${outcomes.join(', ')}`,
    examples: [format(standardPays(bet))],
    parse(typed) {
      const pays = itemsOf(typed).map((item) => Number(/^(\d{1,5}(?:\.\d{1,2})?)(?::1)?$/.exec(item)?.[1]));
      if (pays.length !== outcomes.length || !pays.every((pay) => pay > 0 && pay <= HIGHEST_PAY)) return undefined;
      return Object.fromEntries(outcomes.map((outcome, index) => [outcome, pays[index] as number]));
    },
    format,
  };
}
