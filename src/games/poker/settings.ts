import type { GameSettings, HouseLimits } from '../definition.ts';
import { SEAT_COUNT } from '../game.ts';
import { parseChips } from '../shared/amount.ts';
import {
  chipsFrom,
  chipsOrNone,
  decimal,
  limitsOf,
  line,
  MOST_CHIPS,
  oneOf,
  type Setting,
  type SettingsSpec,
  setting,
  someChips,
  toggle,
  type ValuesOf,
  type ValueType,
  wholeNumber,
} from '../shared/settings.ts';
import { tidied } from '../shared/typed-text.ts';
import { type CashLevel, LEVELS, type Level, type PokerConfig, readStakesId } from './config.ts';
import { SKILLS, type Skill, STYLES, type Style } from './house/styles.ts';

/** Returns undefined unless there are from one to `most` parts, and each can be read. */
function readAll<Item>(parts: string[], most: number, read: (part: string) => Item | undefined): Item[] | undefined {
  const items = parts.filter((part) => part.trim() !== '').map(read);
  return items.length >= 1 && items.length <= most && items.every((item) => item !== undefined) ? items : undefined;
}

const betAmounts: ValueType<number[]> = {
  takes: (t) => t('poker.settings.takesBetAmounts'),
  examples: ['100, 250, 500', '100, 200', '500, 1000, 2500'],
  parse(typed, currency, languages) {
    const text = tidied(typed);
    const read = (part: string): number | undefined => {
      const amount = /^0(?![.,])|\d \d/.test(part) ? undefined : parseChips(part, currency, languages);
      return amount && amount <= MOST_CHIPS ? amount : undefined;
    };
    // If spaces separate the amounts, a comma inside one groups thousands, as in "500, 1,000". If not, commas separate.
    const separator = text.includes(' ') ? /,? |;/ : /[,;]/;
    // An amount may itself hold a space, as in "100 chips, 2 k".
    const amounts = readAll(text.split(separator), 5, read) ?? readAll(text.split(/, |;/), 5, read);
    return amounts && [...new Set(amounts)].sort((a, b) => a - b);
  },
  format: (amounts) => amounts.join(', '),
};

const levels: ValueType<CashLevel[]> = {
  takes: (t) => t('poker.settings.takesLevels', { levels: LEVELS.join(', ') }),
  examples: ['low, medium, high', 'low', 'low, medium', 'high'],
  parse(typed) {
    const named = readAll(typed.toLowerCase().split(/[,;\s]/), 20, (part) => LEVELS.find((level) => level === part));
    return named && LEVELS.filter((level) => named.includes(level));
  },
  format: (offered) => offered.join(', '),
};

const houseStyles: ValueType<Style[]> = {
  takes: (t) => t('poker.settings.takesStyles', { styles: STYLES.join(', ') }),
  examples: ['rock, regular, regular, gambler, drunk', 'regular', 'gambler, drunk'],
  parse: (typed) => readAll(typed.toLowerCase().split(/[,;\s]/), 20, (part) => STYLES.find((style) => style === part)),
  format: (styles) => styles.join(', '),
};

const houseSkill = oneOf(['auto', ...SKILLS], (t) => t('poker.settings.takesSkill'));

const houseNames: ValueType<string[]> = {
  takes: (t) => t('poker.settings.takesNames'),
  examples: [],
  parse: (typed) => readAll(typed.split(/[,;]/), 32, line(20).parse),
  format: (names) => names.join(', '),
};

/** The names are in the same order as the portraits, so that each name suits its face. */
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
  setting(chipsFrom(2, [chips, chips * 2]), chips, (t) => t('poker.settings.bigBlind'));
const minBuyIn = (chips: number): Setting<number> =>
  setting(someChips(chips, chips * 2), chips, (t) => t('poker.settings.minBuyIn'));
const maxBuyIn = (chips: number): Setting<number> =>
  setting(someChips(chips, chips * 2), chips, (t) => t('poker.settings.maxBuyIn'));

const KEYS = {
  'poker.enabled': setting(toggle, true, (t) => t('poker.settings.enabled')),
  'poker.stakes': setting(levels, [...LEVELS], (t) => t('poker.settings.stakes')),
  'poker.action_seconds': setting(wholeNumber(5, 300, [15, 20, 30]), 20, (t) => t('poker.settings.actionSeconds')),
  'poker.result_seconds': setting(wholeNumber(1, 60, [5, 8, 12]), 8, (t) => t('poker.settings.resultSeconds')),
  'poker.max_timeouts': setting(wholeNumber(0, 20, [0, 2, 3]), 3, (t) => t('poker.settings.maxTimeouts')),
  'poker.low.big_blind': bigBlind(50),
  'poker.low.min_buyin': minBuyIn(1000),
  'poker.low.max_buyin': maxBuyIn(5000),
  'poker.medium.big_blind': bigBlind(200),
  'poker.medium.min_buyin': minBuyIn(4000),
  'poker.medium.max_buyin': maxBuyIn(20_000),
  'poker.high.big_blind': bigBlind(1000),
  'poker.high.min_buyin': minBuyIn(20_000),
  'poker.high.max_buyin': maxBuyIn(100_000),

  'choice.ante': setting(someChips(25, 50, 100), 50, (t) => t('poker.settings.choiceAnte')),
  'choice.bring_in': setting(someChips(25, 50), 50, (t) => t('poker.settings.choiceBringIn')),
  'choice.bet_amounts': setting(betAmounts, [100, 250, 500], (t) => t('poker.settings.choiceBetAmounts')),
  'choice.max_raises': setting(wholeNumber(0, 20, [3, 4]), 3, (t) => t('poker.settings.choiceMaxRaises')),
  'choice.max_discards': setting(wholeNumber(1, 5, [3, 4, 5]), 5, (t) => t('poker.settings.choiceMaxDiscards')),
  'choice.free_complete': setting(toggle, true, (t) => t('poker.settings.choiceFreeComplete')),
  'choice.dealer_seconds': setting(wholeNumber(5, 300, [15, 30, 60]), 30, (t) =>
    t('poker.settings.choiceDealerSeconds'),
  ),
  'choice.min_buyin': minBuyIn(2000),
  'choice.max_buyin': maxBuyIn(20_000),

  'house.enabled': setting(toggle, true, (t) => t('poker.settings.houseEnabled')),
  'house.fill_to': setting(wholeNumber(2, SEAT_COUNT, [2, 4, 6]), 4, (t) => t('poker.settings.houseFillTo')),
  'house.max': setting(wholeNumber(0, SEAT_COUNT - 1, [1, 3, 5]), 3, (t) => t('poker.settings.houseMax')),
  'house.stack_share': setting(decimal(0.01, 1, [0.4, 0.6, 1]), 0.6, (t) => t('poker.settings.houseStackShare')),
  'house.skill': setting(houseSkill, 'auto', (t) => t('poker.settings.houseSkill')),
  'house.samples': setting(wholeNumber(1, 2000, [70, 140, 300]), 140, (t) => t('poker.settings.houseSamples')),
  'house.think_scale': setting(decimal(0, 10, [0.5, 1, 2]), 1, (t) => t('poker.settings.houseThinkScale')),
  'house.styles': setting(houseStyles, ['rock', 'regular', 'regular', 'gambler', 'drunk'], (t) =>
    t('poker.settings.houseStyles'),
  ),
  'house.names': setting(houseNames, HOUSE_NAMES, (t) => t('poker.settings.houseNames')),
  'house.daily_budget': setting(chipsOrNone(0, 250_000), 250_000, (t) => t('poker.settings.houseDailyBudget')),
  'house.member_daily_max': setting(chipsOrNone(0, 50_000), 50_000, (t) => t('poker.settings.houseMemberDailyMax')),
};

export type PokerSettings = ValuesOf<typeof KEYS>;

export const POKER_SETTINGS: GameSettings<PokerSettings, PokerConfig> = {
  keys: KEYS,
  areas: [
    { prefixes: ['poker'], title: (t) => t('poker.title') },
    { prefixes: ['choice'], title: (t) => t('poker.settings.choiceArea') },
    { prefixes: ['house'], title: (t) => t('poker.settings.houseArea') },
  ],
  enabledKey: 'poker.enabled',
  configFor: pokerConfig,
  offers(settings, id) {
    const kind = readStakesId(id);
    return !kind || kind.game === 'dealers-choice' || settings['poker.stakes'].some((level) => level === kind.level);
  },
  limits: [
    ...LEVELS.map((level): NonNullable<SettingsSpec<PokerSettings>['limits']>[number] => ({
      title: (t) => t('poker.settings.levelLimits', { level }),
      keys: [`poker.${level}.big_blind`, `poker.${level}.min_buyin`, `poker.${level}.max_buyin`],
    })),
    {
      title: limitsOf((t) => t('poker.settings.choiceArea')),
      keys: ['choice.ante', 'choice.bring_in', 'choice.bet_amounts', 'choice.min_buyin', 'choice.max_buyin'],
    },
  ],
  presets: {
    casual: { 'poker.stakes': ['low'] },
    high: {
      'poker.stakes': ['high'],
      'choice.ante': 250,
      'choice.bring_in': 250,
      'choice.bet_amounts': [500, 1000, 2500],
      'choice.min_buyin': 10_000,
      'choice.max_buyin': 100_000,
    },
    summary: (settings) => (t) => {
      const blinds = settings['poker.stakes'].map((level) => t.number(settings[`poker.${level}.big_blind`]));
      return t('poker.settings.summary', { blinds: t.list(blinds, 'or') });
    },
  },
  orderedPairs: [
    ...LEVELS.flatMap(
      (level): NonNullable<SettingsSpec<PokerSettings>['orderedPairs']> => [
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
    return (t) => t('poker.settings.nothingToComplete', { bringIn: `${bringIn}`, smallest: `${smallest}` });
  },
};

/** `id` is the table's `stakes`. */
export function pokerConfig(settings: PokerSettings, id: string): PokerConfig {
  const kind = readStakesId(id);
  if (!kind) throw new Error(`Poker has no stakes called ${id}`);
  const { game, level } = kind;
  // A tournament's table has no use for these amounts, because its orders set the blinds and the stacks.
  const amounts = `poker.${level === 'tournament' ? 'low' : level}` as const;
  const prefix = game === 'dealers-choice' ? 'choice' : amounts;
  const [blind, maxBuyIn] = [settings[`${amounts}.big_blind`], settings[`${prefix}.max_buyin`]];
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
      skill: game === 'dealers-choice' ? 'casual' : skillAt(settings['house.skill'], level),
      samples: settings['house.samples'],
      thinkScale: settings['house.think_scale'],
      styles: settings['house.styles'],
      names: settings['house.names'],
    },
  };
}

function skillAt(skill: Skill | 'auto', level: Level): Skill {
  if (skill !== 'auto') return skill;
  return level === 'low' ? 'casual' : 'sharp';
}

/** Higher stakes and tournaments stop at this share of the budget, so that they leave some for everyone else. */
const HIGHER_STAKES_SHARE = 0.8;

export function houseLimitsAt(settings: PokerSettings, stakes: string): HouseLimits {
  const share = readStakesId(stakes)?.level === 'low' ? 1 : HIGHER_STAKES_SHARE;
  return { toAll: Math.ceil(settings['house.daily_budget'] * share), toOneMember: settings['house.member_daily_max'] };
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
