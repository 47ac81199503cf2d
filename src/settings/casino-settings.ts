import {
  type Checks,
  chipsOrNone,
  line,
  setting,
  toggle,
  type ValuesOf,
  wholeNumber,
} from '../games/shared/settings.ts';
import { channelId, channelIds, roleId } from './discord-ids.ts';

export const CASINO_KEYS = {
  'tables.name': setting(line(40), 'Baize', 'The name at the top of each table'),
  'tables.per_channel': setting(wholeNumber(1, 10, [1, 3, 5]), 3, 'The most tables in one channel or thread'),
  'tables.threads': setting(toggle, false, 'Open every table in a thread of its own'),
  'economy.currency': setting(line(20), 'chips', 'What the play money is called', 'server'),
  'economy.starting_chips': setting(chipsOrNone(5000, 20_000, 100_000), 20_000, 'Given once, on first use', 'server'),
  'economy.daily_chips': setting(chipsOrNone(0, 2000, 10_000), 2000, 'Paid by /daily; 0 turns it off', 'server'),
  'economy.give_daily_max': setting(
    chipsOrNone(0, 10_000, 100_000),
    10_000,
    'The most a member can /give in a UTC day; 0 turns it off',
    'server',
  ),
  'economy.min_account_days': setting(
    wholeNumber(0, 3650, [0, 7, 30]),
    7,
    'How old an account must be for gifts, and for poker with other members',
    'server',
  ),
  'economy.loss_limit': setting(
    chipsOrNone(0, 10_000, 50_000),
    0,
    'The most anyone can lose in a UTC day; 0 is no limit',
    'server',
  ),
  'access.channels': setting(channelIds, [], 'The channels where games can be played', 'server'),
  'access.role': setting(roleId, '', 'The role that a member needs to play'),
  'roles.moderator': setting(roleId, '', 'A role that may use /floor and /pokeradmin', 'server'),
  'log.channel': setting(channelId, '', 'Where every staff action is posted', 'server'),
};

export const CASINO_CHECKS: Checks<ValuesOf<typeof CASINO_KEYS>> = {
  remark(key, values) {
    if (key !== 'roles.moderator' || !values[key]) return undefined;
    return (
      'Discord still hides `/floor` and `/pokeradmin` from that role. Allow both for it under ' +
      '**Server Settings → Integrations → Baize**.'
    );
  },
};

export const HISTORY_KEYS = {
  'history.days': setting(
    wholeNumber(1, 3650, [30, 90, 365]),
    90,
    'How long rounds can be retold and verified',
    'server',
  ),
};
