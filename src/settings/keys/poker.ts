import { type Checks, chipsOrNone, setting, type ValuesOf } from '../setting.ts';
import { toggle } from '../value-types.ts';

export const POKER_KEYS = {
  'poker.enabled': setting(toggle, true, 'Whether poker can be played'),
  'house.daily_budget': setting(
    chipsOrNone(0, 250_000),
    250_000,
    'The most that house players lose, net, in a UTC day; 0 is no limit',
  ),
};

type PokerSettings = ValuesOf<typeof POKER_KEYS>;

export const POKER_CHECKS: Checks<PokerSettings> = {};
