import { SEAT_COUNT } from '../game.ts';
import { parseChips } from '../shared/amount.ts';
import {
  type Checks,
  chipsOrNone,
  line,
  MOST_CHIPS,
  type Setting,
  setting,
  someChips,
  toggle,
  type ValuesOf,
  type ValueType,
  wholeNumber,
} from '../shared/settings.ts';
import { LEVELS, type PokerConfig, readStakesId } from './config.ts';
import { STYLES, type Style } from './house/styles.ts';

export function decimal(least: number, most: number, examples: number[]): ValueType<number> {
  return {
    takes: `a number from ${least} to ${most}, with at most two decimals`,
    examples: examples.map(String),
    parse(typed) {
      if (!/^(\d{1,3}|\d{0,3}[.,]\d{1,2})$/.test(typed.trim())) return undefined;
      const value = Number(typed.replace(',', '.'));
      return value >= least && value <= most ? value : undefined;
    },
    format: String,
  };
}

/** Undefined unless there are from one to `most` parts, and each can be read. */
function readAll<Item>(parts: string[], most: number, read: (part: string) => Item | undefined): Item[] | undefined {
  const items = parts.filter((part) => part.trim() !== '').map(read);
  return items.length >= 1 && items.length <= most && items.every((item) => item !== undefined) ? items : undefined;
}

export const betAmounts: ValueType<number[]> = {
  takes: '1 to 5 amounts, such as 100, 250, 500',
  examples: ['100, 250, 500', '100, 200', '500, 1000, 2500'],
  parse(typed) {
    // Where spaces part the amounts, a bare comma groups thousands, as in "500, 1,000". Otherwise it parts them.
    const separator = /\s/.test(typed.trim()) ? /,?\s+|;/ : /[,;]/;
    const amounts = readAll(typed.split(separator), 5, (part) => {
      const amount = part.startsWith('0') ? undefined : parseChips(part);
      return amount && amount <= MOST_CHIPS ? amount : undefined;
    });
    return amounts && [...new Set(amounts)].sort((a, b) => a - b);
  },
  format: (amounts) => amounts.join(', '),
};

export const houseStyles: ValueType<Style[]> = {
  takes: `1 to 20 of ${STYLES.join(', ')}, separated by commas`,
  examples: ['rock, regular, regular, gambler, drunk', 'regular', 'gambler, drunk'],
  parse: (typed) => readAll(typed.toLowerCase().split(/[,;\s]/), 20, (part) => STYLES.find((style) => style === part)),
  format: (styles) => styles.join(', '),
};

export const houseNames: ValueType<string[]> = {
  takes: '1 to 32 names of up to 20 characters, separated by commas',
  examples: [],
  parse: (typed) => readAll(typed.split(/[,;]/), 32, line(20).parse),
  format: (names) => names.join(', '),
};

/** In the order of the portraits. */
const HOUSE_NAMES = [
  'Ambrose',
  'Beatrix',
  'Cornelius',
  'Dorothea',
  'Ezekiel',
  'Florence',
  'Gideon',
  'Henrietta',
  'Ignatius',
  'Josephine',
  'Leopold',
  'Millicent',
  'Obadiah',
  'Prudence',
  'Thaddeus',
  'Winifred',
];

const bigBlind = (chips: number): Setting<number> =>
  setting(wholeNumber(2, MOST_CHIPS, [chips, chips * 2]), chips, 'The big blind; the small blind is half of it');
const minBuyIn = (chips: number): Setting<number> => setting(someChips(chips, chips * 2), chips, 'The smallest buy-in');
const maxBuyIn = (chips: number): Setting<number> =>
  setting(someChips(chips, chips * 2), chips, 'The largest buy-in, and the most that a top-up brings a stack to');

export const POKER_KEYS = {
  'poker.enabled': setting(toggle, true, 'Whether poker can be played'),
  'poker.action_seconds': setting(wholeNumber(5, 300, [15, 20, 30]), 20, 'Time to act'),
  'poker.result_seconds': setting(wholeNumber(1, 60, [5, 8, 12]), 8, 'How long the result of a hand stays'),
  'poker.max_timeouts': setting(wholeNumber(0, 20, [0, 2, 3]), 3, 'Time-outs in a row that cost the seat; 0 is never'),
  'poker.low.big_blind': bigBlind(50),
  'poker.low.min_buyin': minBuyIn(1000),
  'poker.low.max_buyin': maxBuyIn(5000),
  'poker.medium.big_blind': bigBlind(200),
  'poker.medium.min_buyin': minBuyIn(4000),
  'poker.medium.max_buyin': maxBuyIn(20_000),
  'poker.high.big_blind': bigBlind(1000),
  'poker.high.min_buyin': minBuyIn(20_000),
  'poker.high.max_buyin': maxBuyIn(100_000),

  'choice.ante': setting(someChips(25, 50, 100), 50, "What everyone puts in before a hand of dealer's choice"),
  'choice.bring_in': setting(someChips(25, 50), 50, 'What the lowest up card must bet in stud'),
  'choice.bet_amounts': setting(betAmounts, [100, 250, 500], 'The sizes of a bet or raise'),
  'choice.max_raises': setting(wholeNumber(0, 20, [3, 4]), 3, 'Raises in a betting round, after the bet'),
  'choice.max_discards': setting(wholeNumber(1, 5, [3, 4, 5]), 5, 'The most cards that a player may draw at once'),
  'choice.free_complete': setting(toggle, true, 'Whether a bring-in that was only called completes for nothing'),
  'choice.dealer_seconds': setting(wholeNumber(5, 300, [15, 30, 60]), 30, 'Time for the dealer to pick a game'),
  'choice.min_buyin': minBuyIn(2000),
  'choice.max_buyin': maxBuyIn(20_000),

  'house.enabled': setting(toggle, true, 'Whether house players sit at poker tables'),
  'house.fill_to': setting(wholeNumber(2, SEAT_COUNT, [2, 4, 6]), 4, 'House players sit until a table has this many'),
  'house.max': setting(wholeNumber(0, SEAT_COUNT - 1, [1, 3, 5]), 3, 'The most house players at a table'),
  'house.stack_share': setting(decimal(0.01, 1, [0.4, 0.6, 1]), 0.6, 'Their stack, as a share of the largest buy-in'),
  'house.samples': setting(wholeNumber(1, 2000, [70, 140, 300]), 140, 'Deals that they try out for each decision'),
  'house.think_scale': setting(decimal(0, 10, [0.5, 1, 2]), 1, 'Multiplies the 1 to 3 s that they think'),
  'house.styles': setting(
    houseStyles,
    ['rock', 'regular', 'regular', 'gambler', 'drunk'],
    'How they play; a repeat comes up more often',
  ),
  'house.names': setting(houseNames, HOUSE_NAMES, 'What they are called'),
  'house.daily_budget': setting(
    chipsOrNone(0, 250_000),
    250_000,
    'The most that house players lose, net, in a UTC day; 0 is no limit',
  ),
};

type PokerSettings = ValuesOf<typeof POKER_KEYS>;

export const POKER_CHECKS: Checks<PokerSettings> = {
  neighbours: [
    ...LEVELS.flatMap(
      (level): NonNullable<Checks<PokerSettings>['neighbours']> => [
        [`poker.${level}.big_blind`, `poker.${level}.min_buyin`],
        [`poker.${level}.min_buyin`, `poker.${level}.max_buyin`],
      ],
    ),
    ['choice.ante', 'choice.min_buyin'],
    ['choice.min_buyin', 'choice.max_buyin'],
  ],
  objection(settings) {
    const [bringIn, smallest] = [settings['choice.bring_in'], Math.min(...settings['choice.bet_amounts'])];
    if (bringIn < smallest) return undefined;
    return (
      `\`choice.bring_in\` (${bringIn}) must be less than the smallest of \`choice.bet_amounts\` (${smallest}), ` +
      'or there would be nothing to complete. Change the other one first.'
    );
  },
};

/** `id` is the table's `stakes`. */
export function pokerConfig(settings: PokerSettings, id: string): PokerConfig {
  const kind = readStakesId(id);
  if (!kind) throw new Error(`Poker has no stakes called ${id}`);
  const { game, level } = kind;
  const prefix = game === 'dealers-choice' ? 'choice' : (`poker.${level}` as const);
  const [blind, maxBuyIn] = [settings[`poker.${level}.big_blind`], settings[`${prefix}.max_buyin`]];
  return {
    stakes:
      game === 'dealers-choice'
        ? choiceStakes(settings)
        : { game, level, smallBlind: Math.floor(blind / 2), bigBlind: blind },
    minBuyIn: settings[`${prefix}.min_buyin`],
    maxBuyIn,
    actionSeconds: settings['poker.action_seconds'],
    resultSeconds: settings['poker.result_seconds'],
    maxTimeouts: settings['poker.max_timeouts'],
    house: {
      isEnabled: settings['house.enabled'],
      fillTo: settings['house.fill_to'],
      max: settings['house.max'],
      stack: Math.max(1, Math.round(maxBuyIn * settings['house.stack_share'])),
      samples: settings['house.samples'],
      thinkScale: settings['house.think_scale'],
      styles: settings['house.styles'],
      names: settings['house.names'],
    },
  };
}

function choiceStakes(settings: PokerSettings): PokerConfig['stakes'] {
  return {
    game: 'dealers-choice',
    ante: settings['choice.ante'],
    bringIn: settings['choice.bring_in'],
    betAmounts: settings['choice.bet_amounts'],
    maxRaises: settings['choice.max_raises'],
    maxDiscards: settings['choice.max_discards'],
    isCompletionFree: settings['choice.free_complete'],
    dealerSeconds: settings['choice.dealer_seconds'],
  };
}
