import {
  type Checks,
  setting,
  someChips,
  toggle,
  type ValuesOf,
  type ValueType,
  wholeNumber,
} from '../shared/settings.ts';
import { findSideBet, offeredSideBets, SIDE_BETS } from './side-bets/catalogue.ts';
import { oddsOf } from './side-bets/odds.ts';
import { defaultPays, type PayTable, type SideBet } from './side-bets/side-bet.ts';
import type { BlackjackConfig } from './views.ts';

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
  const outcomes = Object.keys(defaultPays(bet));
  const format = (pays: PayTable): string => outcomes.map((outcome) => pays[outcome]).join(', ');
  return {
    takes: `${outcomes.length} numbers from 0.01 to ${HIGHEST_PAY}, with commas between them: the pay to 1 for ${outcomes.join(', ')}`,
    examples: [format(defaultPays(bet))],
    parse(typed) {
      const pays = itemsOf(typed).map((item) => Number(/^(\d{1,5}(?:\.\d{1,2})?)(?::1)?$/.exec(item)?.[1]));
      if (pays.length !== outcomes.length || !pays.every((pay) => pay > 0 && pay <= HIGHEST_PAY)) return undefined;
      return Object.fromEntries(outcomes.map((outcome, index) => [outcome, pays[index] as number]));
    },
    format,
  };
}

type PaysKey = `blackjack.pays.${string}`;
const paysKey = ({ id }: SideBet): PaysKey => `blackjack.pays.${id}`;

const RULE_KEYS = {
  'blackjack.enabled': setting(toggle, true, 'Whether blackjack can be played'),
  'blackjack.decks': setting(wholeNumber(4, 8, [4, 6, 8]), 6, 'Decks in the shoe, shuffled afresh each round'),
  'blackjack.hit_soft_17': setting(toggle, false, 'Whether the dealer hits a soft 17'),
  'blackjack.natural_pays': setting(naturalPay, '3:2', 'What a blackjack pays, rounded down to a chip'),
  'blackjack.double_after_split': setting(toggle, true, 'Whether a split hand can be doubled'),
  'blackjack.surrender': setting(toggle, true, 'Whether a hand can be given up for half its bet, after the peek'),
  'blackjack.min_bet': setting(someChips(1, 10, 100), 10, 'The smallest main bet'),
  'blackjack.max_bet': setting(someChips(1000, 10_000, 100_000), 10_000, 'The largest main bet'),
  'blackjack.max_side_bet': setting(someChips(100, 1000, 5000), 1000, 'The most on one side bet'),
  'blackjack.betting_seconds': setting(wholeNumber(5, 300, [10, 15, 30]), 15, 'Time to bet after the first bet'),
  'blackjack.action_seconds': setting(wholeNumber(5, 300, [15, 20, 45]), 20, 'Time for each decision'),
  'blackjack.side_bets': setting(sideBetIds, ['PP', '21+3', 'SEVENS'], 'The side bets on offer, in display order'),
};

const PAYS_KEYS = Object.fromEntries(
  SIDE_BETS.map((bet) => [paysKey(bet), setting(payTable(bet), defaultPays(bet), `What ${bet.name} pays, to 1`)]),
);

/** The pay tables' keys come from the list of side bets, so only `paysOf` knows them. */
export const BLACKJACK_KEYS: typeof RULE_KEYS = { ...RULE_KEYS, ...PAYS_KEYS };

type BlackjackSettings = ValuesOf<typeof BLACKJACK_KEYS>;

function paysOf(bet: SideBet, settings: BlackjackSettings): PayTable {
  return (settings as BlackjackSettings & Record<PaysKey, PayTable>)[paysKey(bet)] ?? defaultPays(bet);
}

function edgeOf(bet: SideBet, settings: BlackjackSettings): number {
  const shoe = { decks: settings['blackjack.decks'], hitsSoft17: settings['blackjack.hit_soft_17'] };
  return oddsOf(bet, paysOf(bet, settings), shoe).edge;
}

const percent = (share: number): string => `${(share * 100).toFixed(2)} %`;

/** The standard pay tables favour the house with any shoe, so most servers never wait for the odds. */
function isStandard(bet: SideBet, settings: BlackjackSettings): boolean {
  return Object.entries(defaultPays(bet)).every(([outcome, pay]) => paysOf(bet, settings)[outcome] === pay);
}

export const BLACKJACK_CHECKS: Checks<BlackjackSettings> = {
  neighbours: [['blackjack.min_bet', 'blackjack.max_bet']],
  objection(settings) {
    const bet = SIDE_BETS.find((other) => !isStandard(other, settings) && edgeOf(other, settings) < 0);
    if (!bet) return undefined;
    return `${bet.name} would favour the player by ${percent(-edgeOf(bet, settings))}. Keep \`${paysKey(bet)}\` low enough to leave the house an edge.`;
  },
  remark(key, settings) {
    const ids = settings['blackjack.side_bets'];
    if (key === 'blackjack.side_bets') {
      const unknown = ids.filter((id) => !findSideBet(id)).map((id) => `\`${id}\``);
      if (unknown.length === 0) return undefined;
      return `Warning: unknown to this version, and so not offered to members: ${unknown.join(', ')}. It knows ${SIDE_BETS.map(({ id }) => id).join(', ')}.`;
    }
    const changed = key === 'blackjack.decks' ? offeredSideBets(ids) : SIDE_BETS.filter((bet) => paysKey(bet) === key);
    const edges = changed.map((bet) => `${bet.name} ${percent(edgeOf(bet, settings))}`);
    return edges.length > 0 ? `The house edge is now: ${edges.join(', ')}.` : undefined;
  },
};

export function blackjackConfig(settings: BlackjackSettings): BlackjackConfig {
  const sideBets = settings['blackjack.side_bets'];
  return {
    decks: settings['blackjack.decks'],
    hitsSoft17: settings['blackjack.hit_soft_17'],
    naturalPays: settings['blackjack.natural_pays'],
    doubleAfterSplit: settings['blackjack.double_after_split'],
    surrender: settings['blackjack.surrender'],
    minBet: settings['blackjack.min_bet'],
    maxBet: settings['blackjack.max_bet'],
    maxSideBet: settings['blackjack.max_side_bet'],
    bettingSeconds: settings['blackjack.betting_seconds'],
    actionSeconds: settings['blackjack.action_seconds'],
    sideBets,
    pays: Object.fromEntries(offeredSideBets(sideBets).map((bet) => [bet.id, paysOf(bet, settings)])),
  };
}
