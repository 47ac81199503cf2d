import { type Checks, setting, type ValuesOf } from '../setting.ts';
import { toggle } from '../value-types.ts';

export const BLACKJACK_KEYS = {
  'blackjack.enabled': setting(toggle, true, 'Whether blackjack can be played'),
};

type BlackjackSettings = ValuesOf<typeof BLACKJACK_KEYS>;

export const BLACKJACK_CHECKS: Checks<BlackjackSettings> = {};
