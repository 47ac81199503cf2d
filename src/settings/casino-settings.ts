import {
  chipsOrNone,
  line,
  oneOf,
  type SettingsSpec,
  setting,
  someChips,
  toggle,
  type ValuesOf,
  wholeNumber,
} from '../games/shared/settings.ts';
import { currency, DEFAULT_CURRENCY } from './currency.ts';
import { channelId, channelIds, roleId } from './discord-ids.ts';
import { AUTO, language } from './language.ts';
import { timeZone } from './time-zone.ts';

const hosts = oneOf(['anyone', 'staff'], (t) => t('settings.takes.hosts'));

const KEYS = {
  'casino.language': setting(language, AUTO, (t) => t('settings.help.casinoLanguage'), 'server'),
  'casino.timezone': setting(timeZone, 'UTC', (t) => t('settings.help.casinoTimezone'), 'server'),
  'tables.name': setting(line(40), 'Baize', (t) => t('settings.help.tablesName')),
  'tables.per_channel': setting(wholeNumber(1, 10, [1, 3, 5]), 3, (t) => t('settings.help.tablesPerChannel')),
  'tables.threads': setting(toggle, false, (t) => t('settings.help.tablesThreads')),
  'economy.currency': setting(currency, DEFAULT_CURRENCY, (t) => t('settings.help.economyCurrency'), 'server'),
  'economy.starting_chips': setting(
    chipsOrNone(5000, 20_000, 100_000),
    20_000,
    (t) => t('settings.help.economyStartingChips'),
    'server',
  ),
  'economy.daily_chips': setting(
    chipsOrNone(0, 2000, 10_000),
    2000,
    (t) => t('settings.help.economyDailyChips'),
    'server',
  ),
  'economy.streak_percent': setting(
    wholeNumber(0, 100, [0, 10, 25]),
    10,
    (t) => t('settings.help.economyStreakPercent'),
    'server',
  ),
  'economy.streak_days': setting(
    wholeNumber(1, 365, [3, 7, 30]),
    7,
    (t) => t('settings.help.economyStreakDays'),
    'server',
  ),
  'economy.top_up': setting(chipsOrNone(0, 500, 2000), 500, (t) => t('settings.help.economyTopUp'), 'server'),
  'economy.give_daily_max': setting(
    chipsOrNone(0, 10_000, 100_000),
    10_000,
    (t) => t('settings.help.economyGiveDailyMax'),
    'server',
  ),
  'economy.min_account_days': setting(
    wholeNumber(0, 3650, [0, 7, 30]),
    7,
    (t) => t('settings.help.economyMinAccountDays'),
    'server',
  ),
  'economy.loss_limit': setting(
    chipsOrNone(0, 10_000, 50_000),
    0,
    (t) => t('settings.help.economyLossLimit'),
    'server',
  ),
  'tournament.hosts': setting(hosts, 'anyone', (t) => t('settings.help.tournamentHosts')),
  'tournament.max_buyin': setting(chipsOrNone(0, 5000, 20_000), 20_000, (t) => t('settings.help.tournamentMaxBuyin')),
  'access.channels': setting(channelIds, [], (t) => t('settings.help.accessChannels'), 'server'),
  'access.role': setting(roleId, '', (t) => t('settings.help.accessRole')),
  'roles.moderator': setting(roleId, '', (t) => t('settings.help.rolesModerator'), 'server'),
  'log.channel': setting(channelId, '', (t) => t('settings.help.logChannel'), 'server'),
  'announce.channel': setting(channelId, '', (t) => t('announcements.settings.channel'), 'server'),
  'announce.min_win': setting(
    someChips(1000, 10_000, 100_000),
    10_000,
    (t) => t('announcements.settings.minWin'),
    'server',
  ),
  'sound.volume': setting(wholeNumber(0, 100, [0, 50, 100]), 70, (t) => t('settings.help.soundVolume'), 'server'),
  'history.days': setting(wholeNumber(1, 3650, [30, 90, 365]), 90, (t) => t('settings.help.historyDays'), 'server'),
};

/** The settings that belong to no one game. */
export type Settings = ValuesOf<typeof KEYS>;

export const CASINO_SETTINGS: SettingsSpec<Settings> = {
  keys: KEYS,
  areas: [
    {
      prefixes: ['casino', 'tables', 'access', 'roles', 'log', 'announce', 'sound', 'history'],
      title: (t) => t('settings.areas.general'),
    },
    { prefixes: ['economy'], title: (t) => t('settings.areas.economy') },
    { prefixes: ['tournament'], title: (t) => t('settings.areas.tournaments') },
  ],
  remark: (key, values) =>
    key === 'roles.moderator' && values[key] ? (t) => t('settings.commandsStillHidden') : undefined,
};
